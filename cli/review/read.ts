import { findGame } from '../../shared/games/registry.ts';
import { secretHitler } from '../../shared/games/secret-hitler/index.ts';
import { type Review, review } from '../../shared/games/secret-hitler/review/index.ts';
import type { State } from '../../shared/games/secret-hitler/state.ts';
import type { Reading } from '../../shared/records/read.ts';
import { playRecord } from '../../shared/records/referee.ts';
import type { Fault } from '../../shared/records/verdict.ts';
import { must } from '../../shared/result.ts';
import { clip } from '../../shared/schema-issues.ts';
import { trustingLexicon } from '../../shared/words/lexicon.ts';

export interface Reviewed extends Review {
  readonly players: readonly string[];
}

export function reviewReading(reading: Reading): Reviewed | Fault {
  if ('fault' in reading) return reading.fault;
  const { record } = reading;
  if (record.game !== secretHitler.id) {
    const hint = findGame(record.game) ? ' Open this game in the browser to review it.' : '';
    return { error: `This command reviews ${secretHitler.id} only, not "${clip(record.game)}".${hint}` };
  }
  const play = playRecord(secretHitler, record, trustingLexicon);
  let last: State | undefined;
  let step = play.next();
  for (; !step.done; step = play.next()) last = step.value;
  const verdict = step.value;
  if ('error' in verdict || !verdict.legal) return verdict;
  return { ...review(must(last, 'state')), players: record.players };
}

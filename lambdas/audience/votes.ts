import type { Scalar } from '../../shared/offers.ts';
import type { Ballot } from '../../shared/protocol/audience.ts';
import { shardOf } from '../hash.ts';
import type { Item, Key, Services } from '../ports.ts';
import { keyOf, read, stamp } from '../store/items.ts';
import { TABLE } from '../topology.ts';
import { seal, unseal } from './seals.ts';
import { SHARDS } from './show.ts';
import { VIEWER_LIFE_MS } from './viewers.ts';

/** A vote is taken until this long after its poll's end, for slow links. */
export const LATE_MS = 2000;
/** Time for the last of those to be written. */
export const COUNT_AFTER_MS = 5000;
const PAGE = 5000;

/** A poll takes one vote from each viewer. A prediction and the crowd's vote can be changed. */
export type BallotKind = 'poll' | 'prediction' | 'crowd';

export interface BallotTerms {
  readonly kind: BallotKind;
  /** The poll's id, or the game's number. */
  readonly box: string;
  readonly question: string;
  readonly endsAtMs?: number;
}

export async function ballotFor(
  services: Services,
  watch: string,
  terms: BallotTerms,
  choices: readonly Scalar[],
): Promise<Ballot> {
  const text = [terms.kind, terms.box, terms.question, choices.length, terms.endsAtMs ?? ''].join('.');
  return { id: terms.question, choices, ballot: await seal(services, 'ballot', watch, text) };
}

export function ballotBox(kind: string, watch: string, box: string | number, shard: number): string {
  return `votes#${watch}#${kind}#${box}#${shard}`;
}

export type Cast = 'counted' | 'already-voted' | 'too-late' | 'bad-ballot';

/** Its time decides its worth, so the same choice again, a resend or a second tap, must not move that. */
async function predict(services: Services, key: Key, question: string, choice: number): Promise<void> {
  const name = `choice:${question}`;
  const nowMs = services.nowMs();
  const set = { [name]: choice, [`atMs:${question}`]: nowMs, ...stamp(nowMs + VIEWER_LIFE_MS) };
  if (await services.table.update(key, { set }, [{ name, is: 'absent' }])) return;
  if ((await read(services, key))?.[name] !== choice) await services.table.update(key, { set });
}

export async function castVote(
  services: Services,
  watch: string,
  viewer: string,
  ballot: string,
  choice: number,
): Promise<Cast> {
  const [kind = '', box = '', question = '', choices, endsAt] =
    (await unseal(services, 'ballot', watch, ballot))?.split('.') ?? [];
  if (!(choice < Number(choices))) return 'bad-ballot';
  const nowMs = services.nowMs();
  const endsAtMs = endsAt ? Number(endsAt) : Infinity;
  if (nowMs > endsAtMs + LATE_MS) return 'too-late';

  const key = { pk: ballotBox(kind, watch, box, shardOf(viewer, SHARDS)), sk: viewer };
  if (kind === 'prediction') {
    await predict(services, key, question, choice);
    return 'counted';
  }
  // The same choice again is a resend, and is told what the first copy was.
  const isFirst = [
    { name: TABLE.partitionKey, is: 'absent' } as const,
    { name: 'choice', is: '=', value: choice } as const,
  ];
  const vote = { choice, ...stamp(nowMs + VIEWER_LIFE_MS) };
  if (!(await services.table.put(key, vote, kind === 'poll' ? isFirst : undefined))) return 'already-voted';
  return kind === 'poll' && (await read(services, keyOf('closed', key.pk))) ? 'too-late' : 'counted';
}

/** Before the count. A vote looks for this once it is written, so none is called counted and left out, whatever the clock does. */
export async function closeBallotBox(services: Services, partition: string): Promise<void> {
  await services.table.put(keyOf('closed', partition), stamp(services.nowMs() + VIEWER_LIFE_MS));
}

export async function countVotes(services: Services, partition: string, choices: number): Promise<number[]> {
  const counts = Array<number>(choices).fill(0);
  let page: Item[] = [];
  do {
    page = await services.table.query({
      partition,
      limit: PAGE,
      beyond: page.at(-1)?.[TABLE.sortKey]?.toString(),
    });
    for (const { choice } of page) counts[Number(choice)] = (counts[Number(choice)] ?? 0) + 1;
  } while (page.length === PAGE);
  return counts;
}

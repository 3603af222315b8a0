import { type Command, type Move, matchOffer } from '../../offers.ts';
import { ok, type Result } from '../../result.ts';
import { isMoveType, type MoveType, offerOf } from './offers.ts';
import { type RefusalCode, refuse } from './refusals.ts';
import type { PlayerView, Situation } from './types.ts';

export type CheckedMove = Move & { readonly type: MoveType };

const AIMED_AT_WORD: readonly MoveType[] = ['scout', 'guess'];

function targetOf(view: Situation, { target }: Command): PlayerView | undefined {
  return typeof target === 'number' ? view.players[target] : undefined;
}

function badField(view: Situation, command: Command, field: string): RefusalCode {
  if (field === 'letter') return 'bad-letter';
  if (field === 'points') return command.type === 'gift' ? 'bad-gift' : 'bad-pass-until';
  if (field === 'target') {
    if (targetOf(view, command)?.defeat) return 'target-defeated';
    const ownBet = view.you?.ghost?.bet;
    return typeof ownBet === 'number' && command.target === ownBet ? 'same-bet' : 'bad-target';
  }
  if (command.type === 'guess') return 'bad-guess';
  return typeof command.word === 'string' ? 'word-too-long' : 'word-not-letters';
}

/** Sees only the sender's own view, so no refusal can depend on a secret. */
export function checkCommand(view: Situation, command: Command): Result<CheckedMove> {
  const { type } = command;
  if (!isMoveType(type)) return refuse('unknown-move');
  const target = AIMED_AT_WORD.includes(type) ? targetOf(view, command) : undefined;
  // Whoever loses the race to a word is told that, not about the face-off that it may have started.
  if (target?.defeat && view.phase !== 'over' && !view.you?.ghost) return refuse('target-defeated');

  const offer = offerOf(view, type);
  if (typeof offer === 'string') return refuse(offer);

  // The pin counts every swap at the table, but only the target's own spoils the command.
  const { swaps } = command;
  const isBehind = typeof swaps === 'number' && swaps >= 0 && swaps < view.swaps;
  if (isBehind && target && target.swappedAt > swaps) return refuse('word-swapped');

  const check = matchOffer([offer], isBehind ? { ...command, swaps: view.swaps } : command);
  if (check.kind === 'taken') return ok({ ...check.move, type });
  return refuse(check.kind === 'bad-field' ? badField(view, command, check.field) : 'stale');
}

import { BadDeal } from '../games/bad-deal.ts';
import type { Game } from '../games/game.ts';
import { readOptions } from '../options.ts';
import { clip } from '../schema-issues.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { UncheckedRecord } from './record.ts';
import type { Verdict } from './verdict.ts';

/** Yields the opening state and then the state after each legal move, and returns the verdict. */
export function* playRecord<State>(
  game: Game<State>,
  record: UncheckedRecord,
  lexicon: Lexicon,
): Generator<State, Verdict> {
  const seatCount = record.players.length;
  const { min, max } = game.seats;
  if (seatCount < min || seatCount > max) {
    return { error: `${game.id} takes ${min} to ${max} players, not ${seatCount}.` };
  }
  const options = readOptions(game.options, record.options);
  if (!options.ok) return { error: options.refusal.message };
  const dealt = game.readDeal(record.deal, seatCount, options.value);
  if (!dealt.ok) return { error: dealt.refusal.message };

  const { deal, random } = dealt.value;
  let state = game.setup(deal, options.value, { random, lexicon });
  yield state;
  for (const [move, { seat, forced, standIn, ...command }] of record.moves.entries()) {
    if (!Number.isInteger(seat) || seat < 0 || seat >= seatCount) {
      return {
        legal: false,
        move,
        message: `There is no seat ${seat}: seats run from 0 to ${seatCount - 1}.`,
      };
    }
    try {
      const context = { random, lexicon, forced: forced === true, standIn: standIn === true };
      const result = game.apply(state, seat, command, context);
      if (!result.ok) {
        return { legal: false, move, message: refusedMove(seat, command.type, result.refusal.message) };
      }
      state = result.value;
    } catch (error) {
      if (error instanceof BadDeal) return { error: `At move ${move}: ${error.message}` };
      throw error;
    }
    yield state;
  }
  const outcome = game.outcome(state);
  if (!outcome) return { legal: true, over: false };
  // Field by field, since this is printed as it is and programs compare it.
  const { winners, ending, carry } = outcome;
  return { legal: true, over: true, winners, ending, ...(carry && { carry }) };
}

/** A refusal speaks to the player, so a reader needs to be told whose it was. */
export function refusedMove(seat: number, type: string, refusal: string): string {
  return `Seat ${seat}'s move "${clip(type)}" was refused: ${refusal}`;
}

export function referee(record: UncheckedRecord, games: readonly Game[], lexicon: Lexicon): Verdict {
  const game = games.find(({ id }) => id === record.game);
  if (!game) {
    const known = games.map(({ id }) => id).join(' and ');
    return { error: `We do not play "${clip(record.game)}", only ${known}.` };
  }
  const play = playRecord(game, record, lexicon);
  let step = play.next();
  while (!step.done) step = play.next();
  return step.value;
}

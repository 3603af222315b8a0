import type { Command } from '../../offers.ts';
import { refuse } from '../../refusals.ts';
import type { Result } from '../../result.ts';
import { ok } from '../../result.ts';
import type { StepContext } from '../core/context.ts';
import type { Human } from '../core/member.ts';
import { isTicketCurrent } from '../core/receipts.ts';
import type { Room } from '../core/room.ts';
import { applyMove } from './moves.ts';
import { checkCommand, isSideCommand, ruleOf } from './table.ts';

/** A refused command leaves the room as it was. The value says whether anything changed. */
export function applyCommand(
  room: Room,
  member: Human,
  given: Command,
  context: StepContext,
): Result<boolean> {
  const { ticket, ...command } = given;
  if (!isTicketCurrent(ticket, member.id, room.gameNumber, member.receipts)) return refuse('stale');
  const rule = ruleOf(given);
  if (!rule) return applyMove(room, member, command, context);
  if (isSideCommand(rule)) throw new TypeError('A side command is not applied to the room');
  const move = checkCommand(room, member, rule, command);
  return move.ok ? (rule.run(room, member, move.value, context) ?? ok(true)) : move;
}

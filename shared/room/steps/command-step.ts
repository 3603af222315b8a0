import type { Command } from '../../offers.ts';
import type { Status } from '../../protocol/view.ts';
import { refuse } from '../../refusals.ts';
import type { Result } from '../../result.ts';
import { ok } from '../../result.ts';
import { applyCommand } from '../commands/apply.ts';
import { belongsTo, ruleOf } from '../commands/table.ts';
import type { StepContext, StepInputs } from '../core/context.ts';
import { findByToken } from '../core/lookups.ts';
import type { MemberSocket } from '../core/member.ts';
import type { Recipients } from '../core/receipts.ts';
import { findReceipt, withIdleReceipt, withReceipt } from '../core/receipts.ts';
import type { Room } from '../core/room.ts';
import { departureOf, noteDeparture } from '../members/departures.ts';
import { isOutranked } from '../members/presence.ts';
import type { Step } from './step.ts';
import { stepAfterDeadlines } from './step.ts';

/** A command, with who sent it and on which socket. */
export interface SentCommand {
  readonly tokenHash: string;
  readonly socket: MemberSocket;
  readonly frameHash: string;
  readonly command: Command;
}

/** For a resend, `changed` is whom the first copy changed: it may have died before telling them. */
export type Applied =
  { readonly kind: 'done' | 'idle' } | { readonly kind: 'resent'; readonly changed: Recipients };

function applyOnce(room: Room, sent: SentCommand, seen: Status, context: StepContext): Result<Applied> {
  const { tokenHash, frameHash, socket, command } = sent;
  if (departureOf(room, tokenHash, frameHash)) return ok({ kind: 'resent', changed: 'everyone' });
  const member = findByToken(room, tokenHash);
  if (!member) return refuse('not-joined');
  const changed = findReceipt(member.receipts, frameHash);
  if (changed) return ok({ kind: 'resent', changed });
  // Each socket has its own allowance of frames, so one player may not use many at once.
  // One newer than the room knows of must join first: taking it on here would show a secret move as a return.
  if (member.socket && member.socket.connectionId !== socket.connectionId)
    return refuse(isOutranked(socket, member.socket) ? 'replaced' : 'not-joined');
  // A deadline has just changed the phase. Nobody has seen that yet, so no command can be an answer to it.
  const rule = ruleOf(command);
  if (rule && seen !== room.phase.status && !belongsTo(rule, seen)) return refuse('stale');

  const applied = applyCommand(room, member, command, context);
  if (!applied.ok) return applied;
  const idle = applied.value ? undefined : withIdleReceipt(member.receipts, frameHash);
  if (idle) {
    member.receipts = idle;
    return ok({ kind: 'idle' });
  }
  member.receipts = { ...member.receipts, count: member.receipts.count + 1 };
  // The receipt of a command that took its sender out of the room has no member to be kept by.
  const isGone = !findByToken(room, tokenHash);
  if (isGone) noteDeparture(room, member, { frames: [...member.joinFrames, frameHash] }, context.nowMs);
  return ok({ kind: 'done' });
}

/** A command takes effect once, however often it arrives, since its receipt is stored with its result. */
export function commandStep(before: Room, sent: SentCommand, inputs: StepInputs): Step<Result<Applied>> {
  const stepped = stepAfterDeadlines(before, inputs, (room, context) =>
    applyOnce(room, sent, before.phase.status, context),
  );
  const member = findByToken(stepped.room, sent.tokenHash);
  if (member && stepped.value.ok && stepped.value.value.kind === 'done') {
    member.receipts = withReceipt(member.receipts, sent.frameHash, stepped.recipients);
  }
  return stepped;
}

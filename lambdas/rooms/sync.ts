import type { SyncFrame } from '../../shared/protocol/frames.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Result } from '../../shared/result.ts';
import { ok } from '../../shared/result.ts';
import { findByToken } from '../../shared/room/core/lookups.ts';
import type { Human } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { attachSocket } from '../../shared/room/members/presence.ts';
import { stepAfterDeadlines } from '../../shared/room/steps/step.ts';
import { seqOf } from '../../shared/room/views/publish.ts';
import type { Caller } from '../post.ts';
import { ackFrame, post } from '../post.ts';
import { socketOf } from './admission.ts';
import { chargeRead } from './allowances.ts';
import { changeRoom } from './change.ts';
import { deliver } from './deliver.ts';
import type { RoomServices } from './features.ts';

/** The heartbeat, which also repairs a lost view, a lost wake-up and a wrong "offline". */
export async function sync(
  services: RoomServices,
  caller: Caller,
  frame: SyncFrame,
  tokenHash: string,
): Promise<Result<{ room: Room; member: Human }>> {
  const { connectionId } = caller;
  const change = await changeRoom(services, frame.room, (before, inputs) =>
    stepAfterDeadlines(before, inputs, (room) => {
      const member = findByToken(room, tokenHash);
      if (member) attachSocket(member, socketOf(caller, caller.connection.patches));
    }),
  );
  if (!change) return refuse('no-such-room');

  const { room } = change;
  const member = findByToken(room, tokenHash);
  if (!member) {
    await deliver(services, change);
    return refuse('not-joined');
  }
  // One that has changed the room must go on to tell of it.
  if (room.version === change.before.version) await chargeRead(services, room, member);
  const behind = frame.seq < seqOf(room, member);
  const ack = frame.probe ? frame.id : undefined;
  await deliver(services, change, behind ? { connectionId, member, ack, whole: true } : undefined);

  if (member.socket?.connectionId !== connectionId)
    await post(services, connectionId, { type: 'replaced', room: room.id });
  if (ack && !behind) await post(services, connectionId, ackFrame(services, ack));
  return ok({ room, member });
}

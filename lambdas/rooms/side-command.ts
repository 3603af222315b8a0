import type { Move } from '../../shared/offers.ts';
import type { CommandFrame } from '../../shared/protocol/frames.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused, Result } from '../../shared/result.ts';
import type { SideCommand } from '../../shared/room/commands/rule.ts';
import { checkCommand } from '../../shared/room/commands/table.ts';
import { findByToken } from '../../shared/room/core/lookups.ts';
import type { Human } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import type { Caller } from '../post.ts';
import type { RoomServices } from './features.ts';
import { loadRoom } from './store.ts';

export interface SideRequest {
  readonly caller: Caller;
  readonly frame: CommandFrame;
  readonly room: Room;
  readonly member: Human;
  /** A refusal need not be the last word: the frame may be a resend of one that was on offer at the time. */
  readonly move: Result<Move>;
}

export type SideHandler = (services: RoomServices, request: SideRequest) => Promise<Refused | undefined>;

export async function runSideCommand(
  services: RoomServices,
  [rule, handle]: readonly [SideCommand, SideHandler],
  caller: Caller,
  frame: CommandFrame,
  tokenHash: string,
): Promise<Refused | undefined> {
  const room = await loadRoom(services, frame.room);
  if (!room) return refuse('no-such-room');
  const member = findByToken(room, tokenHash);
  if (!member) return refuse('not-joined');
  const move = checkCommand(room, member, rule, frame.command);
  return handle(services, { caller, frame, room, member, move });
}

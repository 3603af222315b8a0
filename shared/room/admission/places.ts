import type { Applicant, StepContext } from '../core/context.ts';
import { humansOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import { hashesOf, isOnline } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { leaveForAnotherTable } from '../match/leaving.ts';
import { leavingIsWalkOut } from '../match/walk-outs.ts';

/** Who in this room is the applicant, or speaks through the applicant's device. */
function sharingIdentity(room: Room, who: Applicant): Human[] {
  return humansOf(room).filter((member) => hashesOf(member).some((hash) => hashesOf(who).includes(hash)));
}

/** Whether somebody who asks for a seat at another public table has one here that asking does not give up. */
export function holdsSeat(room: Room, who: Applicant): boolean {
  return sharingIdentity(room, who).some((member) => {
    if (!room.seats.includes(member)) return false;
    // A device that has passed the seat on cannot take it away, and neither can a copy of the frame that took it.
    const isInOtherHands =
      member.tokenHash !== who.tokenHash && isOnline(member) && room.phase.status !== 'over';
    const isTwin = who.joinFrame !== undefined && member.joinFrames.includes(who.joinFrame);
    return isInOtherHands || isTwin || leavingIsWalkOut(room, member);
  });
}

/** False if they hold a seat here after all. The socket that asked for the other table needs no telling. */
export function giveUpPlace(
  room: Room,
  who: Applicant,
  asking: string | undefined,
  context: StepContext,
): boolean {
  if (holdsSeat(room, who)) return false;
  for (const member of sharingIdentity(room, who)) {
    if (member.socket?.connectionId === asking) delete member.socket;
    leaveForAnotherTable(room, member, context);
  }
  return true;
}

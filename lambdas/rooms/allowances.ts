import type { RateName } from '../../shared/limits.ts';
import { RATES } from '../../shared/limits.ts';
import type { Arrival } from '../../shared/room/admission/arrival.ts';
import { holderOfPass } from '../../shared/room/admission/passes.ts';
import { findByToken } from '../../shared/room/core/lookups.ts';
import type { Human } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { seatLeftBy } from '../../shared/room/match/leaving.ts';
import { isHost } from '../../shared/room/members/host.ts';
import { freeSeats } from '../../shared/room/members/seats.ts';
import { OverAllowance } from '../faults.ts';
import { hashSecret } from '../hash.ts';
import { allowFromAddress } from '../players/allowance.ts';
import type { Services } from '../ports.ts';
import { allow } from '../store/rates.ts';

/** Longer for what all watchers share, so that a crowd of them asks the table seldom. */
export const LONGEST_HOLD_MS = 5000;
const OWN_HOLD_MS = 1000;

export async function chargeMember(
  services: Services,
  allowance: RateName,
  roomId: string,
  who: string,
): Promise<void> {
  if (!(await allow(services, allowance, `${roomId}#${who}`)))
    throw new OverAllowance(Math.min(RATES[allowance].refillMs, OWN_HOLD_MS));
}

/** A host who has no seat is no mere watcher. Somebody who is not in the room is. */
function isOnlyWatching(room: Room, member: Human | undefined): boolean {
  return !member || !(room.seats.includes(member) || isHost(room, member));
}

/** However many watch, together they get only a sliver of the room's lock, its talk and its reads. */
export async function chargeWatchers(
  services: Services,
  allowance: RateName,
  room: Room,
  member?: Human,
): Promise<void> {
  if (isOnlyWatching(room, member) && !(await allow(services, allowance, room.id)))
    throw new OverAllowance(LONGEST_HOLD_MS);
}

export async function chargeRead(services: Services, room: Room, member: Human): Promise<void> {
  if (!isOnlyWatching(room, member)) return;
  await chargeMember(services, 'readsPerWatcher', room.id, member.tokenHash);
  await chargeWatchers(services, 'readsPerAudience', room);
}

/** A resend has the whole table told again, in case its first copy died. Past this, that is left to the heartbeats. */
export async function allowRetelling(services: Services, room: Room, tokenHash: string): Promise<boolean> {
  if (!(await allow(services, 'repeatsPerMember', `${room.id}#${tokenHash}`))) return false;
  return !isOnlyWatching(room, findByToken(room, tokenHash)) || allow(services, 'writesPerAudience', room.id);
}

/** Each allowance is smaller than the next, so that it takes many to use up what others share. */
export async function chargeArrival(services: Services, room: Room, arrival: Arrival): Promise<void> {
  const { tokenHash, address, socket, pass } = arrival;
  const member = (pass && holderOfPass(room, hashSecret(pass))) || findByToken(room, tokenHash);
  if (room.version === 0 || seatLeftBy(room, tokenHash) || !isOnlyWatching(room, member)) return;
  await chargeMember(services, 'presencePerMember', room.id, member?.tokenHash ?? socket.connectionId);
  if (
    !member &&
    !(await allowFromAddress(services, 'newcomersPerAddress', `${room.id}#${address}`, tokenHash))
  )
    throw new OverAllowance(OWN_HOLD_MS);
  if (member || freeSeats(room) === 0) await chargeWatchers(services, 'writesPerAudience', room);
}

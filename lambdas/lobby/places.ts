import { ROOM_LIFE_MS } from '../../shared/limits.ts';
import { randomId } from '../../shared/random.ts';
import { giveUpPlace, holdsSeat } from '../../shared/room/admission/places.ts';
import type { Applicant, Standing } from '../../shared/room/core/context.ts';
import { findByToken } from '../../shared/room/core/lookups.ts';
import { hashesOf } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import type { Condition, Services } from '../ports.ts';
import { editRoom } from '../rooms/deliver.ts';
import type { RoomServices } from '../rooms/features.ts';
import { loadRoom } from '../rooms/store.ts';
import { keyOf, stamp, vacant } from '../store/items.ts';
import type { Place } from '../store/places.ts';
import { loadPlace } from '../store/places.ts';
import { HANDLER_TIMEOUT_SECONDS } from '../topology.ts';

/** No write lands this long after the handler that sent it was stopped. */
const IN_FLIGHT_MS = (HANDLER_TIMEOUT_SECONDS + 5) * 1000;

/** The public room in which this person or device last took a seat. */
export async function lastTableOf(services: Services, hash: string): Promise<Room | null> {
  const place = await loadPlace(services, hash);
  return place && loadRoom(services, place.room);
}

/** Another public room in which they have a seat that is not simply given up by asking for one here. */
export async function findOtherSeat(
  services: Services,
  room: Room,
  who: Applicant,
): Promise<Standing['otherSeat']> {
  for (const hash of hashesOf(who)) {
    const place = await loadPlace(services, hash);
    const other = place && place.room !== room.id ? await loadRoom(services, place.room) : null;
    if (other && holdsSeat(other, who)) return { room: findByToken(other, who.tokenHash) && other.id };
  }
}

/** False if they are in a game there, or a write that seats them there may yet land. */
async function release(
  services: RoomServices,
  place: Place,
  who: Applicant,
  asking?: string,
): Promise<boolean> {
  const room = await loadRoom(services, place.room);
  const isRecent = Math.abs(services.nowMs() - place.claimedAtMs) < IN_FLIGHT_MS;
  if (isRecent && (room?.version ?? 0) < place.version) return false;
  if (!room) return true;
  return (
    (await editRoom(services, room, (draft, context) => giveUpPlace(draft, who, asking, context))) ?? true
  );
}

/** Of two frames that seat one person at two tables, one fails here and is decided again. */
export async function claimPlace(
  services: RoomServices,
  room: Room,
  who: Applicant,
  asking?: string,
): Promise<boolean> {
  for (const hash of hashesOf(who)) {
    const place = await loadPlace(services, hash);
    if (place && place.room !== room.id && !(await release(services, place, who, asking))) return false;

    const nowMs = services.nowMs();
    const claim = randomId(services.random, 8);
    const unchanged: Condition = place?.claim
      ? [{ name: 'claim', is: '=', value: place.claim }]
      : [{ name: 'claim', is: 'absent' }, ...vacant(nowMs)];
    const item = {
      room: room.id,
      version: room.version + 1,
      claimedAtMs: nowMs,
      claim,
      ...stamp(nowMs + ROOM_LIFE_MS),
    };
    // When a write's reply is lost the SDK sends it again, and it must not then conflict with itself.
    const condition: Condition = [...unchanged, { name: 'claim', is: '=', value: claim }];
    if (!(await services.table.put(keyOf('place', hash), item, condition))) return false;
  }
  return true;
}

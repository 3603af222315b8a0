import { LISTED_PER_ADDRESS, ROOM_LIFE_MS } from '../../shared/limits.ts';
import { seatedHumans } from '../../shared/room/core/lookups.ts';
import { UNKNOWN_ADDRESS } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { listingOf } from '../../shared/room/views/listing.ts';
import { hash } from '../hash.ts';
import type { Services } from '../ports.ts';
import { loadRoom } from '../rooms/store.ts';
import type { DocumentSpec } from '../store/documents.ts';
import { changeDocument, loadDocument } from '../store/documents.ts';
import { keyOf } from '../store/items.ts';

/** Whose tables count together: an address, or where that is not known a socket. */
export function listerOf(address: string, connectionId: string): string {
  return address === UNKNOWN_ADDRESS ? hash(11, connectionId) : address;
}

/** Unset for a table that has people from elsewhere too, since that is no one person's doing. */
function soleListerOf(room: Room): string | undefined {
  if (!listingOf(room)) return undefined;
  const listers = new Set(
    seatedHumans(room).flatMap(({ address, socket }) =>
      socket ? listerOf(address, socket.connectionId) : [],
    ),
  );
  return listers.size === 1 ? [...listers][0] : undefined;
}

function specOf(lister: string): DocumentSpec<readonly string[]> {
  return { key: keyOf('listed', lister), empty: [], lifeMs: ROOM_LIFE_MS };
}

/** Nothing gives a place back. When all are taken, each room is asked whether it still needs its own. */
async function stillListed(
  services: Services,
  lister: string,
  ids: readonly string[],
): Promise<readonly string[]> {
  if (ids.length < LISTED_PER_ADDRESS) return ids;
  const rooms = await Promise.all(ids.map((id) => loadRoom(services, id)));
  return rooms.flatMap((room) => (room && soleListerOf(room) === lister ? room.id : []));
}

export async function hasListedMost(services: Services, lister: string): Promise<boolean> {
  const { value } = await loadDocument<readonly string[]>(services, specOf(lister).key, []);
  return (await stillListed(services, lister, value)).length >= LISTED_PER_ADDRESS;
}

/** False if the lobby already shows as many tables of these people's as it may. */
export async function claimListing(services: Services, room: Room): Promise<boolean> {
  const lister = soleListerOf(room);
  if (!lister) return true;
  const { value } = await changeDocument(services, specOf(lister), async (ids) => {
    const kept = ids.includes(room.id) ? undefined : await stillListed(services, lister, ids);
    return kept && kept.length < LISTED_PER_ADDRESS ? [...kept, room.id] : ids;
  });
  return value.includes(room.id);
}

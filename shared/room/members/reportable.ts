import { humansOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import { UNKNOWN_ADDRESS } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { matchOf } from '../core/room.ts';

export type Reportable = Pick<Human, 'id' | 'name' | 'personId' | 'address'>;

/**
 * All who were dealt into the room's game, and the last few who left it, unless they are here under that name. The
 * name may be the offence, so coming back under another does not hide it.
 */
export function departedOf(room: Room): Reportable[] {
  const people: Reportable[] = humansOf(room);
  const present = people.length;
  const dealt = matchOf(room)?.roster.map(({ holder }) => holder) ?? [];
  for (const gone of [...dealt, ...room.departed.flatMap(({ was }) => was ?? [])]) {
    const { id, name, personId, address = UNKNOWN_ADDRESS } = gone;
    const isListed = people.some(
      (other) => other.id === id || (other.personId === personId && other.name === name),
    );
    if (personId !== undefined && !isListed) people.push({ id, name, personId, address });
  }
  return people.slice(present);
}

export function reportable(room: Room): Reportable[] {
  return [...humansOf(room), ...departedOf(room)];
}

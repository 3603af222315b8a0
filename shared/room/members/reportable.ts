import { humansOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { matchOf } from '../core/room.ts';

export type Reportable = Pick<Human, 'id' | 'name' | 'personId' | 'address'>;

/** The room's people, all who were dealt into its game, and the last few who left it and have not come back. */
export function reportable(room: Room): Reportable[] {
  const people: Reportable[] = humansOf(room);
  const dealt = matchOf(room)?.roster.map(({ holder }) => holder) ?? [];
  for (const gone of [...dealt, ...room.departed.flatMap(({ was }) => was ?? [])]) {
    const { id, name, personId, address = '' } = gone;
    if (personId !== undefined && !people.some((other) => other.id === id || other.personId === personId))
      people.push({ id, name, personId, address });
  }
  return people;
}

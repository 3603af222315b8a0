import type { PublicKind, QuickKind } from '../core/kind.ts';
import { seatedHumans } from '../core/lookups.ts';
import { TURN_MS } from '../core/options.ts';
import type { Policy, RoomOf, RoomOptions } from './policy.ts';

type StrangersKind = PublicKind | QuickKind;

function ratesSharedAddresses({ kind }: RoomOf<StrangersKind>): boolean {
  return kind.ratesSharedAddresses === true;
}

/** What the two kinds of public room have in common. */
export const AMONG_STRANGERS = {
  isPublic: true,
  // Long enough to outlast trouble with the network, and short enough that nobody escapes a loss by waiting.
  desertedAfterMs: 10 * 60_000,
  options: (): RoomOptions => ({
    public: { values: [true], initial: true, changes: 'never' },
    clock: { values: Object.keys(TURN_MS), initial: 'standard', changes: 'between-games' },
    filter: { values: ['standard', 'strict'], initial: 'standard', changes: 'always' },
    theme: { values: ['classic', 'neutral'], initial: 'classic', changes: 'always' },
  }),
  isModerated: (): boolean => true,
  isRated(room: RoomOf<StrangersKind>): boolean {
    const people = seatedHumans(room);
    const isApart = new Set(people.map(({ address }) => address)).size === people.length;
    return people.length === room.seats.length && (isApart || ratesSharedAddresses(room));
  },
  ratesSharedAddresses,
  refuseCode: (): undefined => undefined,
} satisfies Partial<Policy<StrangersKind>>;

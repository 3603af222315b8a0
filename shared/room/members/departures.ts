import type { Human } from '../core/member.ts';
import type { Departure, Room } from '../core/room.ts';
import { isModerated } from '../kinds/index.ts';

const DEPARTED_KEPT = 16;
const JOIN_FRAMES_KEPT = 3;
/** Long enough to write a report. */
const FRESH_MS = 10 * 60_000;
/** What makes several departures one person's. An address that is not known is shared by all who have none. */
const REPEAT_KEYS = [
  ({ tokenHash }: Departure): string => tokenHash,
  ({ was }: Departure): string | undefined => was && `at ${was.address}`,
];

/** The first is kept for good, since only a copy of that one carries the code. */
export function noteJoinFrame(member: Human, frameHash: string): void {
  if (member.joinFrames.includes(frameHash)) return;
  const [first = frameHash, ...later] = [...member.joinFrames, frameHash];
  member.joinFrames = [first, ...later.slice(1 - JOIN_FRAMES_KEPT)];
}

/** The index of the latest of those that have the most in common by this key, if any two do. */
function latestOfCrowd(
  departures: readonly Departure[],
  keyOf: (each: Departure) => string | undefined,
): number {
  const keys = departures.map(keyOf);
  const sizes = keys.map((key) => (key ? keys.filter((other) => other === key).length : 0));
  const most = Math.max(...sizes);
  return most > 1 ? sizes.lastIndexOf(most) : -1;
}

/** Whoever comes and goes again and again pushes out their own later visits: not their first, nor anybody else's. */
function addDeparture(room: Room, departure: Departure): void {
  const { departed } = room;
  if (departed.length < DEPARTED_KEPT) {
    room.departed = [...departed, departure];
    return;
  }
  const isStale = departure.atMs - (departed[0]?.atMs ?? 0) > FRESH_MS;
  const repeats = isStale ? [] : REPEAT_KEYS.map((keyOf) => latestOfCrowd(departed, keyOf));
  room.departed = [...departed.toSpliced(repeats.find((index) => index >= 0) ?? 0, 1), departure];
}

export function noteDeparture(
  room: Room,
  member: Human,
  how: Pick<Departure, 'atMs' | 'frames' | 'reason'>,
): void {
  const { id, name, personId, tokenHash, address } = member;
  addDeparture(room, {
    tokenHash,
    was: isModerated(room) ? { id, name, personId, address } : undefined,
    ...how,
  });
}

/** The old device is a stranger from now on, so a late copy of its join would bring the same person in again. */
export function changeDevice(room: Room, member: Human, tokenHash: string, atMs: number): void {
  if (member.tokenHash === tokenHash) return;
  addDeparture(room, {
    tokenHash: member.tokenHash,
    atMs,
    frames: member.joinFrames,
    reason: 'not-a-member',
  });
  member.tokenHash = tokenHash;
  member.joinFrames = [];
}

/** Set when this is a frame that the device first sent before it went. */
export function departureOf(room: Room, tokenHash: string, frameHash: string): Departure | undefined {
  return room.departed.find((gone) => gone.tokenHash === tokenHash && gone.frames.includes(frameHash));
}

import { humansOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import { UNKNOWN_ADDRESS } from '../core/member.ts';
import type { PastVisitor, Reportable, Room } from '../core/room.ts';
import { matchOf } from '../core/room.ts';
import { isModerated } from '../kinds/index.ts';

const VISITORS_KEPT = 16;
/** Long enough to write a report. */
const FRESH_MS = 10 * 60_000;

/** The index of the latest among those that most often share this key, if any two do. */
function latestRepeat(visitors: readonly PastVisitor[], key: 'personId' | 'address'): number | undefined {
  const counts = visitors.map((visitor) => visitors.filter((other) => other[key] === visitor[key]).length);
  const most = Math.max(...counts);
  return most > 1 ? counts.lastIndexOf(most) : undefined;
}

/** Whoever comes and goes again and again pushes out their own later visits: not their first, nor anybody else's. */
function leastNeeded(visitors: readonly PastVisitor[], nowMs: number): number {
  const isOldestStale = nowMs - (visitors[0]?.leftAtMs ?? 0) > FRESH_MS;
  return (
    latestRepeat(visitors, 'personId') ?? (isOldestStale ? undefined : latestRepeat(visitors, 'address')) ?? 0
  );
}

export function keepReportable(room: Room, { id, name, personId, address }: Human, nowMs: number): void {
  if (!isModerated(room)) return;
  const others = room.pastVisitors.filter((each) => each.personId !== personId || each.name !== name);
  const kept = others.length < VISITORS_KEPT ? others : others.toSpliced(leastNeeded(others, nowMs), 1);
  room.pastVisitors = [...kept, { id, name, personId, address, leftAtMs: nowMs }];
}

/**
 * All who were dealt into the room's game, and the last few who left it, unless they are here under that name. The
 * name may be the offence, so coming back under another does not hide it.
 */
export function departedOf(room: Room): Reportable[] {
  const people: Reportable[] = humansOf(room);
  const present = people.length;
  const dealt = matchOf(room)?.roster.map(({ holder }) => holder) ?? [];
  for (const gone of [...dealt, ...room.pastVisitors]) {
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

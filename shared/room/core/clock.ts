import type { Room } from './room.ts';

/** Game time is the server's, less all the time for which the room stood still. Deadlines are kept in it. */
export interface RoomClock {
  /** How far game time is behind. */
  readonly offsetMs: number;
  /** By the server's clock, as is the next. */
  readonly stoppedAtMs?: number;
  /** The room's last public change. An outage goes back to it: the last write could be a secret move's. */
  readonly shownAtMs: number;
}

/** Servers disagree on the time by far less. A stored time further ahead than this means that the clock went back. */
export const CLOCK_SKEW_MS = 2000;

export function gameTimeMs({ clock }: Room, nowMs: number): number {
  return (clock.stoppedAtMs ?? nowMs) - clock.offsetMs;
}

export function serverTimeMs({ clock }: Room, gameMs: number): number {
  return gameMs + clock.offsetMs;
}

export function isStopped({ clock }: Room): boolean {
  return clock.stoppedAtMs !== undefined;
}

/** Every deadline is then this much further off. */
export function putBack(room: Room, byMs: number): void {
  room.clock = { ...room.clock, offsetMs: room.clock.offsetMs + byMs };
}

export function stopClock(room: Room, nowMs: number): void {
  if (!isStopped(room)) room.clock = { ...room.clock, stoppedAtMs: nowMs };
}

export function startClock(room: Room, nowMs: number): void {
  const { stoppedAtMs, offsetMs, shownAtMs } = room.clock;
  if (stoppedAtMs !== undefined) room.clock = { offsetMs: offsetMs + nowMs - stoppedAtMs, shownAtMs };
}

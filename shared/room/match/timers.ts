import { gameTimeMs } from '../core/clock.ts';
import type { StepContext } from '../core/context.ts';
import { turnMs } from '../core/options.ts';
import type { Playing, Timer } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { waitsOf } from '../core/room.ts';
import { isPlayedByBot } from './roster.ts';

/** The queue counts in whole seconds. */
const BOT_DELAYS_MS = { least: 1000, spreadSeconds: 2 } as const;

/** One timer for each of the game's waits: kept while its key lasts, and new when the key is. */
export function reconcileTimers(room: Room, playing: Playing, nowMs: number): void {
  const turn = turnMs(room);
  playing.timers = waitsOf(room, playing).flatMap(({ key, length }): Timer[] => {
    const lengthMs = 'fixedMs' in length ? length.fixedMs : turn && Math.round(length.turns * turn);
    if (!lengthMs) return [];
    const running = playing.timers.find((timer) => timer.key === key && timer.lengthMs === lengthMs);
    return [running ?? { key, lengthMs, endsAtMs: gameTimeMs(room, nowMs) + lengthMs }];
  });
}

/** Only a public change calls this, and the delay is drawn blind, so its timing gives nothing away. */
export function scheduleBots(room: Room, playing: Playing, { nowMs, random }: StepContext): void {
  if (!playing.roster.some(isPlayedByBot)) return;
  playing.botsAtMs ??=
    gameTimeMs(room, nowMs) + BOT_DELAYS_MS.least + 1000 * random.int(BOT_DELAYS_MS.spreadSeconds);
}

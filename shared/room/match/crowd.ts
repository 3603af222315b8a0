import { gameTimeMs, isStopped } from '../core/clock.ts';
import type { StepContext } from '../core/context.ts';
import type { Playing } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { gameOf, livingOf, playingOf, publicGameView } from '../core/room.ts';
import { play } from './play.ts';

/** How often the room takes a new reading. This, and not the audience's size, sets what the table pays. */
const READING_MS = 20_000;

export function isCrowdDue(room: Room, nowMs: number): boolean {
  return !isStopped(room) && (playingOf(room)?.crowdAtMs ?? Infinity) <= gameTimeMs(room, nowMs);
}

/** Keeps shares and not counts, so that one more vote among thousands sends the table nothing. */
export function readCrowd(room: Room, playing: Playing, counts: readonly number[]): void {
  const alive = livingOf(room, playing);
  const votes = playing.roster.map((_, seat) => (alive.includes(seat) ? (counts[seat] ?? 0) : 0));
  const total = votes.reduce((sum, count) => sum + count, 0);
  playing.crowd = total > 0 ? votes.map((count) => Math.round((100 * count) / total)) : undefined;
}

/** The game acts on the last reading and never waits for the next. A tie favours nobody. */
export function reconcileCrowd(room: Room, playing: Playing, context: StepContext): void {
  if (!room.options.crowd) return;
  playing.crowdAtMs ??= gameTimeMs(room, context.nowMs) + READING_MS;
  const shares = playing.crowd ?? [];
  const [seat, ...tied] = shares.flatMap((share, each) => (share === Math.max(...shares) ? each : []));
  if (seat === undefined || tied.length > 0 || isStopped(room)) return;

  // Unlike a bot's, a move of the crowd's that fails needs no other in its place.
  try {
    const command = gameOf(room).audience.crowdMove?.(publicGameView(room, playing), seat);
    const played = command && play(room, playing, { seat, command, forced: true }, context);
    if (played && !played.ok) throw new RangeError('The move of the crowd was refused');
  } catch (cause) {
    context.effects.late.push({ kind: 'bot-failed', cause });
  }
}

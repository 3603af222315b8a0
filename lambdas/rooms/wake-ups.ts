import type { MemberId } from '../../shared/protocol/view.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { nextWakeMs } from '../../shared/room/steps/deadlines.ts';
import type { Services } from '../ports.ts';
import { LONGEST_DELAY_MS } from '../topology.ts';

/** Later than this, a wake-up is taken for lost. */
const OVERDUE_MS = 5000;

export type WakeUp =
  /** `version` is the one that the room was about to be stored as. */
  | { readonly kind: 'due'; readonly room: string; readonly atMs: number; readonly version: number }
  /** A view did not reach these members. */
  | { readonly kind: 'repair'; readonly room: string; readonly members: readonly MemberId[] };

export function queueWakeUp(services: Services, wakeUp: WakeUp, delayMs: number): Promise<void> {
  return services.queue.send(JSON.stringify(wakeUp), Math.ceil(delayMs / 1000));
}

/**
 * Makes sure that the room wakes by its next deadline. This comes before the write, since a spare wake-up is
 * harmless and a missing one would freeze the game.
 */
export async function arm(services: Services, room: Room, nextVersion: number): Promise<void> {
  const nowMs = services.nowMs();
  const dueMs = nextWakeMs(room);
  if (dueMs === Infinity) return;
  const atMs = Math.min(Math.max(dueMs, nowMs), nowMs + LONGEST_DELAY_MS);
  const pendingMs = room.wakeAtMs;
  if (pendingMs !== undefined && pendingMs <= atMs && pendingMs > nowMs - OVERDUE_MS) return;
  room.wakeAtMs = atMs;
  await queueWakeUp(services, { kind: 'due', room: room.id, atMs, version: nextVersion }, atMs - nowMs);
}

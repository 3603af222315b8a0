import { humansOf } from '../../shared/room/core/lookups.ts';
import type { Room } from '../../shared/room/core/room.ts';
import type { Services } from '../ports.ts';
import { loadConnection } from '../store/connections.ts';

/** How late a heartbeat may be, on a slow link or in a throttled tab. */
const BEAT_SLACK_MS = 45_000;

/** A socket that promised heartbeats is judged by them. Of any other, only the gateway can tell. */
async function isDead(services: Services, connectionId: string): Promise<boolean> {
  const { beatDueAtMs } = await loadConnection(services, connectionId);
  if (beatDueAtMs === undefined) return !(await services.gateway.isOpen(connectionId));
  if (services.nowMs() < beatDueAtMs + BEAT_SLACK_MS) return false;
  await services.gateway.close(connectionId);
  return true;
}

export async function findDeadSockets(services: Services, room: Room): Promise<string[]> {
  const sockets = humansOf(room).flatMap(({ socket }) => socket?.connectionId ?? []);
  // A socket that cannot be checked waits for the next sweep, and must not hold up the game's clock.
  const verdicts = await Promise.all(
    sockets.map((connectionId) => isDead(services, connectionId).catch(() => false)),
  );
  return sockets.filter((_, index) => verdicts[index]);
}

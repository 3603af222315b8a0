import { readCrowd } from '../../shared/room/crowd.ts';
import { listingOf } from '../../shared/room/listing.ts';
import { detach } from '../../shared/room/membership.ts';
import { isPublic } from '../../shared/room/options.ts';
import { membersOf, type Room } from '../../shared/room/room.ts';
import { timelyStep } from '../../shared/room/step.ts';
import { takeReading } from '../audience/crowd.ts';
import { delayOfMs, saveSnapshot } from '../audience/delay.ts';
import { describeError } from '../faults.ts';
import { relist } from '../lobby/listings.ts';
import { applyResult } from '../players/settle.ts';
import type { Services } from '../ports.ts';
import { loadConnection } from '../store/connections.ts';
import { changeRoom } from './change.ts';
import { deliver, postViews } from './deliver.ts';
import { loadRoom } from './store.ts';
import type { WakeUp } from './wake-ups.ts';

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

async function deadSockets(services: Services, room: Room): Promise<string[]> {
  const sockets = membersOf(room).flatMap(({ link }) => link?.connectionId ?? []);
  // A socket that cannot be checked waits for the next sweep, and must not hold up the game's clock.
  const verdicts = await Promise.all(
    sockets.map((connectionId) => isDead(services, connectionId).catch(() => false)),
  );
  return sockets.filter((_, index) => verdicts[index]);
}

/** The games that were settled. One that fails must not hold up the clock of the game after it. */
async function applyResults(services: Services, room: Room): Promise<string[]> {
  const settled: string[] = [];
  for (const record of room.unsettled ?? []) {
    try {
      await applyResult(services, record);
      settled.push(record);
    } catch (error) {
      services.log({ ...describeError(error), event: 'settle' });
    }
  }
  return settled;
}

/** Undefined when none is due, and null when it failed: the game goes on with the last one. */
async function crowdReading(services: Services, room: Room): Promise<number[] | null | undefined> {
  const isDue =
    (room.match?.crowdAtMs ?? Infinity) <= services.nowMs() && room.match?.stoppedAtMs === undefined;
  return isDue ? takeReading(services, room).catch(() => null) : undefined;
}

async function runDue(
  services: Services,
  found: Room,
  wakeUp: WakeUp & { kind: 'due' },
  again: boolean,
): Promise<void> {
  const sweeping = found.wakeAtMs === wakeUp.atMs && (found.sweepAtMs ?? Infinity) <= services.nowMs();
  const dead = sweeping ? await deadSockets(services, found) : [];

  const settled = await applyResults(services, found);
  const crowd = await crowdReading(services, found);

  const change = await changeRoom(services, found, (before, context) =>
    timelyStep(before, context, (room) => {
      // This has outrun the write that it was queued for. Forcing a write makes that one retry and queue afresh.
      room.version = Math.max(room.version, wakeUp.version);
      // Only the live wake-up makes way for another, so stale and repeated ones cannot multiply.
      if (room.wakeAtMs === wakeUp.atMs) delete room.wakeAtMs;
      if (sweeping) delete room.sweepAtMs;
      if (room.settleAtMs === found.settleAtMs) delete room.settleAtMs;
      const unsettled = room.unsettled?.filter((record) => !settled.includes(record));
      room.unsettled = unsettled?.length ? unsettled : undefined;
      detach(room, dead);
      if (crowd === undefined || room.gameNumber !== found.gameNumber) return;
      delete room.match?.crowdAtMs;
      if (crowd) readCrowd(room, crowd);
    }),
  );
  if (!change) return;
  const { room } = change;
  // An earlier delivery of this message may have stored its change and died before telling anybody.
  await deliver(services, again ? { room, audience: 'everyone' } : change);
  // A room with somebody in it always has a wake-up coming, so one that has emptied is sure to pass here.
  if (isPublic(room) && (sweeping || again || !listingOf(room))) await relist(services, room);
  if (sweeping && delayOfMs(room) > 0) await saveSnapshot(services, room);
  // The queue's own redelivery is the retry, and its limit the bound.
  if (settled.length < (found.unsettled?.length ?? 0)) throw new Error('A game could not be settled');
}

export async function wake(services: Services, wakeUp: WakeUp, again: boolean): Promise<void> {
  const room = await loadRoom(services, wakeUp.room);
  if (!room) return;
  if (wakeUp.kind === 'due') return runDue(services, room, wakeUp, again);

  const deliveries = await postViews(services, { room, audience: wakeUp.members });
  // The queue's own redelivery is the retry, and its limit the bound.
  if (deliveries.some(({ posted }) => posted === 'failed')) throw new Error('A view could not be posted');
}

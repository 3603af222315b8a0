import { HANDLER_TIMEOUT_SECONDS } from '../../../lambdas/topology.ts';
import { stageView } from '../../../shared/room/views/stage.ts';
import { publicView } from '../../../shared/room/views/view.ts';
import { findBack, sameJson } from '../world/archive.ts';
import type { Part } from '../world/simulation.ts';

/** A delayed feed shows a game only as it was at least the delay ago. */
export const delay: Part = {
  exercises: ['delayed feed checked'],
  start({ world, archive }) {
    /** By room: the real times at which its snapshots were stored, since its delay was last changed. */
    const snapshots = new Map<string, number[]>();
    let isClockSteady = true;
    world.events.on('tick', () => {
      isClockSteady &&= world.serverAheadMs === 0;
    });
    world.events.on('stored', ({ room, previous }) => {
      if (room.options.feedDelay !== previous?.room.options.feedDelay) snapshots.set(room.watch, []);
    });
    world.events.on('put', ({ pk }) =>
      snapshots.get(String(pk).replace('feed#', ''))?.push(world.clock.nowMs),
    );

    world.events.on('replied', (reply, { pathParameters }) => {
      const latest = [...archive.latest.values()].find(({ room }) => room.watch === pathParameters?.watch);
      const delayMs = Number(latest?.room.options.feedDelay ?? 0) * 1000;
      if (reply?.statusCode !== 200 || delayMs === 0 || !isClockSteady || world.serverAheadMs !== 0) return;
      // Until the delay has run once, the feed stands at the moment when it was set.
      const [firstMs = Infinity] = snapshots.get(latest.room.watch);
      if (firstMs > world.clock.nowMs - delayMs - HANDLER_TIMEOUT_SECONDS * 1000) return;

      const { view } = JSON.parse(reply.body);
      let old = latest;
      while (old.atMs > world.clock.nowMs - delayMs) old = old.previous;
      world.count('delayed feed checked');
      if (!findBack(old, (room) => sameJson(view.game, stageView(publicView(room)).game)))
        world.fail('leak', 'A delayed feed showed the game as it is, or as it never was');
    });
  },
};

import { chance } from '../../../shared/random.ts';
import type { Part } from '../world/simulation.ts';

/** The server is suspended, as under a laptop's lid, or its clock is set forward or back. */
export const outages: Part = {
  exercises: ['server suspended', 'clock set forward', 'clock set back'],
  start({ world }) {
    const spanMs = () => world.between(40_000, 150_000);
    if (world.has('suspension', 0.15)) {
      world.sometimes(1, 120_000, () => {
        if (world.clock.nowMs < world.suspendedUntilMs) return;
        world.count('server suspended');
        world.trace?.('THE SERVER IS SUSPENDED');
        world.suspendedUntilMs = world.clock.nowMs + spanMs();
      });
    }
    if (world.has('clock steps', 0.15)) {
      world.sometimes(1, 90_000, () => {
        // Never back twice running, so that what was set by the later time runs out before the run does.
        const stepMs = world.serverAheadMs < 0 || chance(world.random, 0.4) ? spanMs() : -spanMs();
        world.count(stepMs > 0 ? 'clock set forward' : 'clock set back');
        world.trace?.(`THE SERVER'S CLOCK MOVES BY ${stepMs}`);
        world.serverAheadMs += stepMs;
      });
    }
  },
};

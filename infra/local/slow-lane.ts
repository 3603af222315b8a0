/** More than one, so that a single slow handler does not stop the lane. */
const RUN_AT_ONCE = 2;

/** Runs a task when its turn comes, in the order of asking. */
export type SlowLane = (task: () => Promise<void>) => Promise<void>;

/** AWS spreads a flood over many machines. Here all floods share one narrow lane, so that they slow only each other. */
export function createSlowLane(): SlowLane {
  const waiting: (() => void)[] = [];
  let free = RUN_AT_ONCE;
  return async (task) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((enter) => waiting.push(enter));
    try {
      await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free += 1;
    }
  };
}

import { setImmediate } from 'node:timers/promises';
import { findGame } from '../../shared/games/registry.ts';
import { chance, pick } from '../../shared/random.ts';
import type { Lexicon } from '../../shared/words/lexicon.ts';
import { HEARTBEAT_MS } from '../../web/connection/entry.ts';
import { PARTS } from './parts.ts';
import type { Plant } from './world/cloud.ts';
import { createSimulation, type Simulation } from './world/simulation.ts';
import { createWorld, type Failure } from './world/world.ts';

const TICK_MS = 4000;
const LONGEST_STORM_MS = 20 * 60_000;
/** One heartbeat to find a dead socket or a lost wake-up, and one more to repair what that brings to light. */
const HEALING_MS = 2 * HEARTBEAT_MS + 60_000;
const LONGEST_CALM_MS = 3 * 60 * 60_000;
const LONGEST_STANDSTILL_MS = 15 * 60_000;
const LAST_FRAMES_MS = 8000;
const REST_MS = HEARTBEAT_MS + 10_000;
const REPLY_MS = 1000;
const EMPTY_MS = 30 * 60_000;

export interface Outcome {
  readonly seed: number;
  readonly counts: Record<string, number>;
  readonly failure?: Failure;
}

async function storm({ world, archive }: Simulation) {
  const { clock, events } = world;
  // Some storms end in the lobby, and some outlast the game.
  const writes = world.between(10, 250);
  let leftMs = LONGEST_STORM_MS;
  while (!world.failure && leftMs > 0) {
    const isLull = clock.nowMs < world.lullEndsAtMs;
    if (!isLull && (archive.writes >= writes || world.goals.every((goal) => goal()))) break;
    if (!isLull) leftMs -= TICK_MS;
    events.emit('tick');
    await clock.pass(isLull ? Math.min(world.lullEndsAtMs - clock.nowMs, 60_000) : TICK_MS);
  }
}

async function calm({ world, archive }: Simulation) {
  const { clock, events } = world;
  await clock.pass(Math.max(world.suspendedUntilMs - clock.nowMs, 0));
  world.suspendedUntilMs = 0;
  world.trace?.('THE FAULTS STOP');
  world.calmAtMs = clock.nowMs;
  events.emit('calm');
  clock.after(HEALING_MS, () => events.emit('healed'));

  let busyAtMs = clock.nowMs;
  let movedAtMs = clock.nowMs;
  events.on('stored', ({ room, previous }) => {
    if (room.publicChanges !== previous?.room.publicChanges) movedAtMs = clock.nowMs;
  });
  while (!world.failure && clock.nowMs < Math.max(world.calmAtMs + HEALING_MS, busyAtMs + LAST_FRAMES_MS)) {
    if (clock.nowMs > world.calmAtMs + LONGEST_CALM_MS) world.fail('frozen', 'A game never finished');
    if (clock.nowMs > movedAtMs + LONGEST_STANDSTILL_MS) world.fail('frozen', 'A game has come to a stand');
    const { writes } = archive;
    events.emit('tick');
    await clock.pass(TICK_MS);
    if (archive.writes > writes || !world.goals.every((goal) => goal())) busyAtMs = clock.nowMs;
  }
}

async function play(simulation: Simulation, focus: readonly string[]) {
  const { world } = simulation;
  const scene =
    PARTS.find(({ name }) => focus.includes(name)) ??
    pick(
      world.random,
      PARTS.flatMap((part) => Array(Math.round(100 * (part.share ?? 0))).fill(part)),
    );
  for (const part of PARTS) if (!part.share || part === scene) part.start(simulation);
  await storm(simulation);
  await calm(simulation);
  // Resting costs a heartbeat from everybody, and what it checks hardly depends on the seed.
  const rest = chance(world.random, 0.25)
    ? ([
        ['settled', REST_MS],
        ['rested', REPLY_MS],
      ] as const)
    : ([['settled', REPLY_MS]] as const);
  for (const [event, thenMs] of [...rest, ['leaving', EMPTY_MS], ['ended', REPLY_MS]] as const) {
    if (world.failure) return;
    world.events.emit(event);
    await world.clock.pass(thenMs);
  }
}

/** One room's life, from its first socket to its last wake-up. All of it follows from the seed. */
export async function runSeed(
  seed: number,
  lexicon: Lexicon,
  {
    plant,
    print,
    game,
    focus = [],
  }: { game?: string; focus?: readonly string[]; plant?: Plant; print?: (line: string) => void } = {},
): Promise<Outcome> {
  const world = createWorld(seed, lexicon, print, game ? [findGame(game)] : undefined, focus);
  const onError = (error) => world.fail('error', String(error?.stack ?? error));
  process.on('unhandledRejection', onError);
  await play(createSimulation(world, plant), focus).catch(onError);
  // Rejections are only reported between turns of the event loop, and a run takes none.
  await setImmediate();
  process.off('unhandledRejection', onError);
  return { seed, counts: world.counts, failure: world.failure };
}

import { EventEmitter } from 'node:events';
import { type Clock, createClock } from '../../../infra/memory/clock.ts';
import type { Item, LogEntry } from '../../../lambdas/ports.ts';
import type { HttpEvent, Reply } from '../../../lambdas/reply.ts';
import { GAMES } from '../../../shared/games/registry.ts';
import type { ServerFrame } from '../../../shared/protocol/frames.ts';
import { chance, type Random, seededRandom } from '../../../shared/random.ts';
import type { Lexicon } from '../../../shared/words/lexicon.ts';
import type { Stored } from './archive.ts';
import type { Invocation } from './cloud.ts';
import { drawStorm, type Fault } from './faults.ts';
import type { Wire } from './gateway.ts';
import type { Tab } from './people.ts';
import type { Message } from './queue.ts';

const START_MS = Date.UTC(2030, 0, 1);

export type FailureKind =
  'lost' | 'doubled' | 'barred' | 'spoiled' | 'frozen' | 'unstored' | 'leak' | 'stale' | 'restless' | 'error';

export interface Failure {
  readonly kind: FailureKind;
  readonly message: string;
}

/** All that actors and checks can listen for. */
export interface Events {
  /** A new version of a room is in the table. */
  stored: [stored: Stored, by: Invocation];
  /** Any other item has been put. */
  put: [item: Item, by: Invocation];
  /** A command changed its room. */
  effect: [stored: Stored, by: Invocation];
  posted: [frame: ServerFrame, text: string, to: Wire, by: Invocation];
  /** There is no reply if the handler crashed. */
  replied: [reply: Reply | undefined, request: HttpEvent];
  logged: [entry: LogEntry];
  queued: [message: Message];
  /** A wake-up was handled, and has left the queue. */
  woke: [message: Message];
  /** A frame is about to reach a tab's connection logic. */
  received: [frame: ServerFrame, tab: Tab];
  view: [tab: Tab];
  lines: [tab: Tab];
  state: [tab: Tab];
  /** Every few seconds. */
  tick: [];
  /** People have put their devices down for a long time. */
  lull: [];
  /** The faults have stopped. */
  calm: [];
  /** The faults stopped so long ago that heartbeats have repaired all that they broke. */
  healed: [];
  /** Every game is over, and the clients have had time to catch up. */
  settled: [];
  /** Nothing but heartbeats has happened for some minutes. Next, everybody goes. */
  rested: [];
  leaving: [];
  ended: [];
}

export interface World {
  readonly clock: Clock;
  readonly random: Random;
  readonly lexicon: Lexicon;
  /** Those that a room may open with. */
  readonly games: typeof GAMES;
  readonly events: EventEmitter<Events>;
  readonly counts: Record<string, number>;
  /** The run goes on until all of these hold. */
  readonly goals: (() => boolean)[];
  /** Undefined while the storm lasts. */
  calmAtMs?: number;
  /** Until then, nobody touches their device. */
  lullEndsAtMs: number;
  /** Until then, no handler runs. */
  suspendedUntilMs: number;
  /** How far the server's clock is from the real time. */
  serverAheadMs: number;
  serverNowMs(): number;
  /** Whether this seed has a feature that `share` of them have. All do where the run's focus names it. */
  has(name: string, share: number): boolean;
  failure?: Failure;
  /** Undefined unless somebody is reading, so `trace?.(...)` costs nothing. */
  readonly trace?: (line: string) => void;
  count(name: string): void;
  /** Whether to inject this fault now. */
  strikes(fault: Fault, boost?: number): boolean;
  between(least: number, most: number): number;
  /** In `share` of all seeds, runs now and then for as long as the storm lasts. */
  sometimes(share: number, meanGapMs: number, run: () => void): void;
  fail(kind: FailureKind, message: string): void;
}

export function createWorld(
  seed: number,
  lexicon: Lexicon,
  print?: (line: string) => void,
  games = GAMES,
  focus: readonly string[] = [],
): World {
  const clock = createClock(START_MS);
  const random = seededRandom(seed);
  const storm = drawStorm(random);
  const seconds = () => ((clock.nowMs - START_MS) / 1000).toFixed(3).padStart(9);

  const world: World = {
    clock,
    random,
    lexicon,
    games,
    events: new EventEmitter<Events>().setMaxListeners(0),
    counts: {},
    goals: [],
    calmAtMs: undefined,
    lullEndsAtMs: 0,
    suspendedUntilMs: 0,
    serverAheadMs: 0,
    serverNowMs: () => clock.nowMs + world.serverAheadMs,
    has: (name, share) => chance(random, share) || focus.includes(name),
    failure: undefined,
    trace: print && ((line) => print(`${seconds()}  ${line}`)),
    count(name) {
      world.counts[name] = (world.counts[name] ?? 0) + 1;
    },
    strikes(fault, boost = 1) {
      if (world.calmAtMs !== undefined || !chance(random, storm[fault] * boost)) return false;
      world.count(fault);
      world.trace?.(`FAULT ${fault}`);
      return true;
    },
    between: (least, most) => least + random.int(most - least + 1),
    sometimes(share, meanGapMs, run) {
      const again = () =>
        clock.after(random.int(2 * meanGapMs), () => {
          if (world.calmAtMs !== undefined) return;
          if (clock.nowMs >= world.lullEndsAtMs) run();
          again();
        });
      if (chance(random, share)) again();
    },
    fail(kind, message) {
      if (world.failure) return;
      world.failure = { kind, message: `${message} (at ${seconds().trim()} s)` };
      world.trace?.(`FAILED ${kind}: ${message}`);
      clock.halt();
    },
  };
  return world;
}

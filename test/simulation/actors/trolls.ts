import { LISTED_PER_ADDRESS, PEOPLE_PER_ROOM, RATES } from '../../../shared/limits.ts';
import { pick } from '../../../shared/random.ts';
import { seatedHumans } from '../../../shared/room/core/lookups.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { playingOf, waitingOf } from '../../../shared/room/core/room.ts';
import type { Part, Simulation } from '../world/simulation.ts';
import { createTroll, type Troll } from '../world/troll.ts';
import { take } from './choose.ts';

/** They outlast the faults, so that what they alone can do is seen. */
const AFTER_CALM_MS = 150_000;
const ADDRESS = '203.0.113.66';

interface Scene {
  readonly simulation: Simulation;
  readonly room: Room;
  spawn(address?: string): Troll;
  /** Until the trolls give up, or it has run this many times. */
  every(gapMs: number, run: (round: number) => void, times?: number): void;
}

const joining = ({ code }: Room) => ({ action: 'join', code });
const queueing = ({ gameId }: Room) => ({ action: 'quickPlay', game: gameId });
const hosting = ({ gameId }: Room) => ({ action: 'create', game: gameId, options: { public: true } });

function enter({ spawn }: Scene, frame: object, address?: string): Troll {
  const troll = spawn(address);
  troll.enter(frame);
  return troll;
}

/** Each starts at a public table that is waiting, unless it is `inPlay`. */
const TRICKS: Record<string, { readonly inPlay?: true; play(scene: Scene): void }> = {
  'starving the lock': {
    inPlay: true,
    play(scene) {
      const crowd = Array.from({ length: 12 }, (_, index) =>
        enter(scene, joining(scene.room), `203.0.113.${index}`),
      );
      const moveAll = (round: number) => {
        for (const troll of crowd)
          troll.command({ type: 'moveDevice', pass: `pass-${round}`.padEnd(22, '-') });
      };
      scene.every(1000, moveAll, 15);
    },
  },
  'many tokens on one socket': {
    play(scene) {
      const troll = enter(scene, joining(scene.room));
      scene.every(1000, () => troll.enter(joining(scene.room), true), 6);
    },
  },
  'many sockets at one address': {
    play: (scene) => scene.every(500, () => enter(scene, queueing(scene.room)), 5),
  },
  'filling the room with watchers': {
    play(scene) {
      const crowd: Troll[] = [];
      function addOne(round: number) {
        crowd.at(-1)?.command({ type: 'stand' });
        crowd.push(enter(scene, joining(scene.room), `203.0.113.${round}`));
      }
      scene.every(300, addOne, PEOPLE_PER_ROOM);
    },
  },
  'standing and sitting': {
    play(scene) {
      const troll = enter(scene, joining(scene.room));
      scene.every(4000, (round) => troll.command({ type: round % 2 ? 'sit' : 'stand' }), 40);
    },
  },
  'hosting idly': { play: (scene) => enter(scene, hosting(scene.room)) },
  'flooding the lobby': {
    play(scene) {
      const troll = scene.spawn(`203.0.113.99`);
      function openTable(round: number) {
        if (round % 2) troll.command({ type: 'addBot' });
        else troll.enter({ ...hosting(scene.room), options: { public: true, language: 'fr' } }, true);
      }
      scene.every(400, openTable, 2 * (LISTED_PER_ADDRESS + 2));
    },
  },
  'never answering': { play: (scene) => enter(scene, queueing(scene.room)) },
  'changing the options': {
    play(scene) {
      const troll = enter(scene, hosting(scene.room));
      const flip = (round: number) =>
        troll.command({ type: 'setOption', option: 'clock', value: round % 2 ? 'brisk' : 'standard' });
      scene.every(7000, flip, 20);
    },
  },
  'returning from a kick': {
    play(scene) {
      const { world, people } = scene.simulation;
      let troll = enter(scene, joining(scene.room));
      function kickOrReturn() {
        const room = troll.room();
        if (!room) {
          troll = enter(scene, joining(scene.room));
          return;
        }
        const member = seatedHumans(room).find(({ name }) => name.startsWith('Troll'))?.id;
        for (const tab of people.attentive().filter((each) => each.room === room.id && member)) {
          const kick = take(world.random, tab.view, 'kick', { member });
          if (kick) people.send(tab, kick);
        }
      }
      scene.every(3000, kickOrReturn, 8);
    },
  },
  'using up an honest address': {
    inPlay: true,
    play(scene) {
      const { burst } = RATES.wrongCodesPerSocket;
      for (let guesses = 0; guesses <= RATES.wrongCodesPerAddress.burst; guesses += burst) {
        const troll = scene.spawn('192.0.2.0');
        scene.every(100, () => troll.enter({ action: 'join', code: 'BCBCBC' }, true), burst);
      }
    },
  },
  'coming and going': {
    play(scene) {
      const troll = scene.spawn();
      scene.every(
        1500,
        () => (troll.room() ? troll.command({ type: 'leave' }) : troll.enter(joining(scene.room), true)),
        40,
      );
    },
  },
  'blocking everybody': {
    play(scene) {
      const troll = enter(scene, joining(scene.room));
      function blockAndSit(round: number) {
        troll.command({ type: 'block', member: round >> 1 });
        troll.command({ type: 'sit' });
      }
      scene.every(2000, blockAndSit, 12);
    },
  },
  'proposing to give up': {
    play(scene) {
      const troll = enter(scene, queueing(scene.room));
      function propose(round: number) {
        if (!troll.room() || waitingOf(troll.room())) troll.command({ type: 'ready' });
        else troll.command(round % 2 ? { type: 'withdraw' } : { type: 'support', motion: 'abandon' });
      }
      scene.every(2000, propose, 50);
    },
  },
};

/** Where strangers meet, somebody tries to spoil it. */
export const trolls: Part = {
  exercises: Object.keys(TRICKS).map((name) => `troll ${name}`),
  start(simulation) {
    const { world } = simulation;
    const { clock, events, random } = world;
    if (!world.has('trolls', 0.5)) return;
    const names = Object.keys(TRICKS);
    const drawn = [pick(random, names), pick(random, names)];
    const unplayed = new Set(names.filter((name) => world.has(name, 0) || drawn.includes(name)));
    const spawned: Troll[] = [];
    let hasGivenUp = false;

    function spawn(address = ADDRESS) {
      spawned.push(createTroll(simulation, address));
      return spawned.at(-1);
    }

    function every(gapMs: number, run: (round: number) => void, times = Infinity, round = 0) {
      clock.after(gapMs, () => {
        if (hasGivenUp || round >= times) return;
        run(round);
        every(gapMs, run, times, round + 1);
      });
    }

    events.on('stored', ({ room }) => {
      if (!room.options.public || hasGivenUp) return;
      for (const name of unplayed) {
        if (!(TRICKS[name].inPlay ? playingOf(room) : waitingOf(room))) continue;
        unplayed.delete(name);
        world.count(`troll ${name}`);
        world.trace?.(`A TROLL TRIES ${name}`);
        clock.after(
          random.int(3000),
          () => hasGivenUp || TRICKS[name].play({ simulation, room, spawn, every }),
        );
      }
    });

    events.on('calm', () =>
      clock.after(AFTER_CALM_MS, () => {
        hasGivenUp = true;
        for (const troll of spawned) troll.command({ type: 'leave' });
        clock.after(1000, () => spawned.map((troll) => troll.close()));
      }),
    );
  },
};

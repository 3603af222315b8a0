import { describe, expect, test } from 'vitest';
import { RECORD_LIFE_MS, ROOM_LIFE_MS } from '../../../../shared/limits.ts';
import { fill } from '../../../../shared/offers.ts';
import {
  DAY,
  defeat,
  elect,
  expectRefused,
  heardBy,
  hitlerGame,
  MINUTE,
  nominate,
  SECOND,
  seatShown,
  waitingRoom,
  watcherOf,
  wordGame,
} from '../../../support/scenes.ts';
import { HANG, HITLER, World } from '../../../support/world.ts';

const BRISK = { clock: 'brisk' };
const leftMs = ({ world, view }) => view.timers[0].endsAtMs - (view.stoppedAtMs ?? world.nowMs);

describe('a clock', () => {
  test('is off unless asked for, and then nothing moves by itself', async () => {
    const { world, people } = await hitlerGame();
    expect(await heardBy(people, () => world.advance(60 * MINUTE))).toEqual([]);
  });

  test('has presets from brisk to relaxed', async () => {
    const lengths = [];
    for (const clock of ['brisk', 'standard', 'relaxed']) {
      lengths.push(leftMs((await hitlerGame(5, { clock })).host));
    }
    expect(lengths[0]).toBeLessThan(lengths[1]);
    expect(lengths[1]).toBeLessThan(lengths[2]);
  });

  test('makes the move when it runs out and no sooner, and marks it as forced', async () => {
    const { world, host, president } = await hitlerGame(5, BRISK);
    expect(host.view.timers).toMatchObject([{ kind: 'nominate' }]);
    expect(host.view.game.waitingOn).toEqual([president.view.you]);
    await world.advance(leftMs(host) - 1);
    expect(host.view.game.phase).toBe('nominate');
    await world.advance(1);
    expect(host.view.game).toMatchObject({ phase: 'vote', turns: [{ forced: ['nominate'] }] });
  });

  test('runs on through the ballots of one election, and forces only those that are missing', async () => {
    const { world, people, host } = await hitlerGame(5, BRISK);
    await nominate(people);
    const { endsAtMs } = host.view.timers[0];
    await world.advance(5 * SECOND);
    for (const person of people.slice(0, 3)) await person.take('vote', { ja: false });
    expect(host.view.timers).toMatchObject([{ endsAtMs }]);
    expect(host.view.game.waitingOn).toEqual([3, 4]);
    await world.advance(leftMs(host));
    expect(host.view.game.turns[0].ballots).toMatch(/^NNN[jn]{2}$/);
  });

  test('comes with the server’s time, so a device whose own is wrong can still count down', async () => {
    const { world, host } = await hitlerGame(5, BRISK);
    await world.advance(7 * SECOND);
    const { nowMs, view } = await host.reload();
    expect(view.timers[0].endsAtMs - nowMs).toBe(view.timers[0].lengthMs - 7 * SECOND);
  });

  test('changes nothing after a move at its last second, even if its wake-up comes twice', async () => {
    const { world, people, host } = await hitlerGame(5, BRISK);
    await world.advance(leftMs(host) - SECOND);
    await nominate(people);
    world.queue.push(...world.queue);
    expect(await heardBy(people, () => world.advance(10 * SECOND))).toEqual([]);
    await world.advance(leftMs(host));
    expect(host.view.game.turns[0].ballots).toHaveLength(5);
  });

  test('does not multiply its wake-ups when every one is delivered twice', async () => {
    const { world } = await hitlerGame(5, { clock: 'relaxed' });
    for (let minutes = 0; minutes < 10; minutes++) {
      world.queue.push(...world.queue.filter(({ atMs }) => atMs <= world.nowMs + MINUTE));
      await world.advance(MINUTE);
      expect(world.queue.length).toBeLessThan(5);
    }
  });

  test('is checked on every frame: a late move is refused, and the forced one is kept', async () => {
    const { world, host, president } = await hitlerGame(5, BRISK);
    const offer = president.offer('nominate');
    world.queue = [];
    await world.advance(leftMs(host));
    expect((await president.command(fill(offer, { target: offer.target[0] }))).code).toBe('stale');
    expect(host.view.game.turns).toMatchObject([{ forced: ['nominate'] }]);
  });

  test('whose wake-ups were all lost is set going again by one heartbeat, at no cost to anybody', async () => {
    const { world, host } = await hitlerGame(5, BRISK);
    world.queue = [];
    await world.advance(60 * MINUTE);
    await host.sync();
    expect(host.view.game.phase).toBe('nominate');
    await world.advance(leftMs(host));
    expect(host.view.game.phase).toBe('vote');
  });

  test('wakes again after a wake-up that failed, and that one holds up no other', async () => {
    const { world, host } = await hitlerGame(5, BRISK);
    world.intercept = () => Promise.reject(new Error('Down'));
    await world.advance(leftMs(host) + SECOND);
    world.intercept = undefined;
    await world.advance(15 * SECOND);
    expect(host.view.game.phase).toBe('vote');

    const attributes = { ApproximateReceiveCount: '1' };
    const Records = ['{', world.queue[0].body].map((body, at) => ({ messageId: `m${at}`, body, attributes }));
    expect(await world.handlers.wake({ Records })).toEqual({ batchItemFailures: [{ itemIdentifier: 'm0' }] });
  });

  test('that runs out on a hand makes no claim, and shows nobody the tiles', async () => {
    const scene = await hitlerGame(5, BRISK);
    const { world, people, host } = scene;
    const watcher = await watcherOf(scene);
    await elect(people);
    await world.advance(leftMs(host));
    await world.advance(leftMs(host));
    expect(watcher.view.game).toMatchObject({ claims: [], hand: [], hands: [] });
    expect(watcher.view.game.turns[0].forced).toEqual(['discard', 'enact']);
    expect(watcher.wire.join()).not.toMatch(/"[FL]{2,}"/);
  });

  test('that runs out on a second investigation picks somebody not yet investigated', async () => {
    const { world, people, host, room } = await hitlerGame(9, BRISK);
    await world.tamper(room, ({ phase }) => {
      phase.state.pile = 'FFFFFFFFFFFLLLLLL';
    });
    const investigated = () => host.view.game.turns.flatMap(({ target }) => target ?? []);
    for (const count of [1, 2]) {
      await elect(people);
      await world.play(people, () => host.view.game.phase === 'investigate');
      await world.advance(leftMs(host) + SECOND);
      expect(new Set(investigated()).size).toBe(count);
    }
  });

  test('can be switched on in mid-game', async () => {
    const { world, host } = await hitlerGame();
    await host.command({ type: 'setOption', option: 'clock', value: 'brisk' });
    await world.advance(leftMs(host));
    expect(host.view.game.phase).toBe('vote');
  });

  test.each([HITLER, HANG])(
    'finishes %s for people who never move, and never speaks for them',
    async (game) => {
      const world = new World();
      const [{ frames }] = await world.start(5, game, { ...BRISK, startPoints: 10 });
      await world.advance(90 * MINUTE);
      expect(frames.at(-1).view.status).toBe('over');
      expect(frames.at(-1).view.game.claims ?? []).toEqual([]);
      expect(frames.filter(({ type }) => type === 'talk')).toEqual([]);
    },
  );
});

describe('a pause', () => {
  test('with 20 seconds left leaves 20 seconds, however long it lasts', async () => {
    const { world, host } = await hitlerGame(5, BRISK);
    await world.advance(leftMs(host) - 20 * SECOND);
    await host.take('pause');
    await world.advance(30 * MINUTE);
    expect(leftMs(host)).toBe(20 * SECOND);
    await host.take('resume');
    await world.advance(19 * SECOND);
    expect(host.view.game.phase).toBe('nominate');
    await world.advance(SECOND);
    expect(host.view.game.phase).toBe('vote');
  });

  test('stops moves and not talk, and can be ended when its host has gone', async () => {
    const { world, people, host, president } = await hitlerGame();
    await host.take('pause');
    expect(president.offer('nominate')).toBeUndefined();
    await expectRefused(world, 'paused', () => president.command({ type: 'nominate', target: 0 }));
    await president.take('say', { text: 'Tea?' });
    await host.disconnect();
    await people[1].take('resume');
    expect(president.offer('nominate')).toBeDefined();
  });

  test('stops the grace period of somebody who is gone', async () => {
    const { world, host, others } = await hitlerGame(5, { clock: 'relaxed' });
    await others[0].disconnect();
    await host.take('pause');
    await world.advance(10 * MINUTE);
    await host.take('resume');
    await world.advance(10 * SECOND);
    expect(seatShown(host, others[0]).away).toBeUndefined();
  });
});

describe('without a clock, in Secrets Shall Hang', () => {
  async function countdown() {
    const scene = await wordGame(4);
    for (const person of scene.people.slice(0, 3)) await person.take('pass');
    return scene;
  }

  async function expectRoundToEndIn({ world, host }, ms) {
    await world.advance(ms - 1);
    expect(host.view.game.round).toBe(1);
    await world.advance(1);
    expect(host.view.game.round).toBe(2);
  }

  test('the round ends 15 seconds after most have passed, whatever is done in secret', async () => {
    const scene = await countdown();
    await scene.world.advance(10 * SECOND);
    await scene.people[3].take('scout', { target: 0, letter: 'e' });
    await expectRoundToEndIn(scene, 5 * SECOND);
  });

  test('an objection makes it a minute', async () => {
    const scene = await countdown();
    await scene.world.advance(10 * SECOND);
    await scene.people[3].take('object');
    await expectRoundToEndIn(scene, MINUTE);
  });

  test('a withdrawn pass stops the countdown', async () => {
    const { world, host } = await countdown();
    await host.take('object');
    await world.advance(5 * MINUTE);
    expect(host.view).toMatchObject({ timers: [], game: { round: 1 } });
  });

  test('somebody hurried by one countdown after another is not taken for absent', async () => {
    const { world, people, host } = await wordGame(4);
    for (let round = 1; round <= 3; round++) {
      for (const person of people.slice(0, 3)) await person.take('pass');
      await world.advance(15 * SECOND);
    }
    expect(host.view.game.round).toBe(4);
    expect(seatShown(host, people[3]).away).toBeUndefined();
  });

  test('each victor has a minute of their own to swap, and then keeps their word', async () => {
    const { world, people } = await wordGame(5);
    const [ana, bo, cy, di] = people;
    await defeat(ana, bo);
    await world.advance(30 * SECOND);
    await defeat(cy, di);
    const choosing = () => [ana, cy].map((victor) => victor.offer('keepWord') !== undefined);
    await world.advance(30 * SECOND - 1);
    expect(choosing()).toEqual([true, true]);
    await world.advance(1);
    expect(choosing()).toEqual([false, true]);
    await world.advance(30 * SECOND);
    expect(choosing()).toEqual([false, false]);
    expect(ana.view.game.you.word).toBe('walrus');
  });
});

describe('a room with nobody in it', () => {
  test.each(['disconnect', 'vanish'])('stops waking and costs nothing, when all %s', async (how) => {
    const { world, people } = await hitlerGame(5, BRISK);
    for (const person of people) await person[how]();
    await world.advance(10 * MINUTE);
    expect(world.queue).toEqual([]);
    expect((await people[0].reconnect()).view.status).toBe('playing');
  });

  test('stops its bots too', async () => {
    const { world, host } = await waitingRoom(1);
    for (let bots = 0; bots < 4; bots++) await host.take('addBot');
    await host.take('start');
    const { game } = host.view;
    await host.disconnect();
    await world.advance(10 * MINUTE);
    expect(world.queue).toEqual([]);
    expect((await host.reconnect()).view.game).toEqual(game);
  });

  test('resumes where it was when somebody returns, with time to read the table', async () => {
    const { world, people, host } = await hitlerGame(5, BRISK);
    await world.advance(leftMs(host) - SECOND);
    for (const person of people) await person.disconnect();
    await world.advance(3 * DAY);
    await host.reconnect();
    await world.advance(10 * SECOND);
    expect(host.view.game.phase).toBe('nominate');
    await world.advance(leftMs(host));
    expect(host.view.game.phase).toBe('vote');
  });

  test('expires in the end, though its items linger, and its record outlasts it', async () => {
    const { world, people, host, code } = await hitlerGame();
    await world.play(people);
    for (const person of people) await person.disconnect();
    const status = async (path) => (await world.http(path)).statusCode;
    await world.advance(ROOM_LIFE_MS - MINUTE);
    expect(await status(`/api/watch/${host.view.watch}`)).toBe(200);

    await world.advance(2 * DAY);
    expect(await status(`/api/watch/${host.view.watch}`)).toBe(404);
    await expectRefused(world, 'no-such-room', () => host.reconnect());
    await expectRefused(world, 'no-such-room', () => host.join(code));
    expect(await status(`/api/records/${host.view.record}`)).toBe(200);
    await world.advance(RECORD_LIFE_MS);
    expect(await status(`/api/records/${host.view.record}`)).toBe(404);
  });

  test('keeps its code and watch link for as long as people keep coming back', async () => {
    const { world, host, code, room } = await waitingRoom(1);
    for (let visits = 0; visits < 4; visits++) {
      await host.disconnect();
      await world.advance(ROOM_LIFE_MS - DAY);
      host.open();
      expect((await host.join(code)).room).toBe(room);
      expect((await world.http(`/api/watch/${host.view.watch}`)).statusCode).toBe(200);
    }
  });
});

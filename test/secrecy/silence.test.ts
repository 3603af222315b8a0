import { afterEach, describe, expect, test, vi } from 'vitest';
import { findGame } from '../../shared/games/registry.ts';
import {
  defeat,
  heardBy,
  hitlerGame,
  MINUTE,
  nominate,
  SECOND,
  waitingRoom,
  watcherOf,
  wordGame,
} from '../support/scenes.ts';
import { HANG } from '../support/world.ts';

const CLOCK = { clock: 'relaxed' };

/** Ana has voted in an open election. */
async function election() {
  const scene = await hitlerGame(5, CLOCK);
  await nominate(scene.people);
  await scene.host.take('vote', { ja: true });
  return { ...scene, moveOn: () => scene.people[2].take('vote', { ja: true }) };
}

/** Ed is a ghost, and the countdown runs with Bo yet to pass. */
async function round() {
  const scene = await wordGame(5, CLOCK);
  const [ana, , cy, di, ed] = scene.people;
  await defeat(di, ed);
  await di.take('keepWord');
  for (const person of [ana, cy, di]) await person.take('pass');
  return { ...scene, moveOn: () => scene.world.advance(20 * SECOND) };
}

/** Only Ana, Bo and the ghost are ever party to these. */
const SECRETS = [
  ['a changed ballot', election, ([ana]) => ana.take('vote', { ja: false })],
  ['a note in Secret Hitler', election, ([ana]) => ana.take('note', { text: 'Bo lied' })],
  ['a scout', round, ([ana]) => ana.take('scout', { target: 1, letter: 'e' })],
  ['a gift', round, ([ana]) => ana.take('gift', { target: 1, points: 2 })],
  ['a bet', round, (people) => people[4].take('bet', { target: 2 })],
  ['a whisper', round, ([ana]) => ana.take('whisper', { target: 1, text: 'Ally?' })],
  ['a note', round, ([ana]) => ana.take('note', { text: 'Bo has an E' })],
  ['a wish to be passed for', round, ([ana]) => ana.take('passUntil', { points: 1 })],
];

/** All that bystanders can get, from just before `act` to just after the next public change. */
async function overheard(setUp, act) {
  const scene = await setUp();
  const { world, people, host } = scene;
  const bystanders = [people[2], people[3], await watcherOf(scene)];
  const outside = [];
  const lookAround = async () => {
    for (const bystander of bystanders) await bystander.sync({ seq: 0, heard: [] });
    outside.push(await world.http(`/api/watch/${host.view.watch}`));
  };
  await world.advance(SECOND);
  const atOnce = await heardBy(bystanders, () => act(people));
  await world.advance(2 * SECOND);
  await lookAround();
  await scene.moveOn();
  await lookAround();
  return { atOnce, outside, wires: bystanders.map(({ wire }) => wire) };
}

async function expectSilence(setUp, act, control = () => undefined) {
  const heard = await overheard(setUp, act);
  expect(heard.atOnce, 'silence').toEqual([]);
  expect(heard, 'silence').toEqual(await overheard(setUp, control));
}

test.each(SECRETS)(
  'after %s a bystander gets no frame and no new seq, and later just what they would have without it',
  (_, setUp, act) => expectSilence(setUp, act),
);

const TO_BO = SECRETS.filter(([name]) => /scout|gift|whisper/.test(name));

test.each(TO_BO)('%s to a socket that is gone marks nobody offline', (_, setUp, act) => {
  const vanish = (people) => people[1].vanish();
  const vanishAndAct = (people) => {
    vanish(people);
    return act(people);
  };
  return expectSilence(setUp, vanishAndAct, vanish);
});

test.each(TO_BO)('%s whose post is throttled is made good to nobody else', (_, setUp, act) =>
  expectSilence(setUp, async (people) => {
    const { world, socket } = people[1];
    world.intercept = ({ op, target }, proceed) =>
      op === 'post' && target === socket.id ? Promise.reject(new Error('429')) : proceed();
    await act(people);
    world.intercept = undefined;
  }),
);

test('a resent gift is no louder than the first', () =>
  expectSilence(round, async ([ana]) => {
    for (const _copy of [1, 2]) await ana.command({ type: 'gift', target: 1, points: 1 }, 'gift');
  }));

test('a gift to a bot sets off no move', async () => {
  const scene = await waitingRoom(2, HANG);
  const { world, people, host } = scene;
  await host.take('addBot');
  await host.take('addBot');
  await host.take('start');
  for (const person of people) await person.take('chooseWord', { word: 'walrus' });
  await world.advance(MINUTE);
  const frames = await heardBy([people[1]], async () => {
    await host.take('gift', { target: 2, points: 1 });
    await world.advance(MINUTE);
  });
  expect(frames).toEqual([]);
});

describe('the test of silence notices a planted leak', () => {
  afterEach(() => vi.restoreAllMocks());

  const MOVES = SECRETS.filter(([name]) => /ballot|scout|gift|bet/.test(name));

  test.each(MOVES)('a view that moves with %s', async (_, setUp, act) => {
    const game = findGame((await setUp()).host.view.gameId);
    const { view } = game;
    vi.spyOn(game, 'view').mockImplementation((state, seat) => ({
      ...view(state, seat),
      leak: state.ballots ?? state.history.bytes,
    }));
    await expect(expectSilence(setUp, act)).rejects.toThrow('silence');
  });

  test.each(SECRETS.filter(([name]) => /whisper|note$/.test(name)))(
    '%s that moves a shared count',
    (_, setUp, act) => {
      const counted = async (people) => {
        await act(people);
        await people[0].world.tamper(people[0].room, (room) => room.publicChanges++);
      };
      return expect(expectSilence(setUp, counted)).rejects.toThrow('silence');
    },
  );

  test('a gone socket that is dropped when a secret frame finds it so', () => {
    const dropping = async ([ana, bo]) => {
      bo.vanish();
      ana.world.intercept = async ({ op }, proceed) => {
        const result = await proceed();
        if (op === 'post' && result === 'gone') await bo.disconnect();
        return result;
      };
      await ana.take('scout', { target: 1, letter: 'e' });
    };
    return expect(expectSilence(round, dropping, (people) => people[1].vanish())).rejects.toThrow('silence');
  });
});

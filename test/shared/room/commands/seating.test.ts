import { describe, expect, test } from 'vitest';
import {
  chooseWords,
  defeat,
  expectRefused,
  hitlerGame,
  MINUTE,
  nameList,
  waitingRoom,
  watcherOf,
  wordGame,
} from '../../../support/scenes.ts';
import { HANG, HITLER } from '../../../support/world.ts';

describe('the host', () => {
  test('alone is offered a start, once enough are seated, and needs nothing else', async () => {
    const { world, people, host, code } = await waitingRoom(4);
    expect(host.offer('start')).toBeUndefined();
    await expectRefused(world, 'too-few-players', () => host.command({ type: 'start' }));

    await world.person('Ed').join(code);
    expect(people.filter((person) => person.offer('start'))).toEqual([host]);
    await host.take('start');
    for (const { view } of people) expect(view).toMatchObject({ status: 'playing', timers: [] });
    await expectRefused(world, 'not-offered', () => host.command({ type: 'start' }));
  });

  test.each(
    'start reopen setGame setOption addBot removeBot setBotLevel seat unseat moveSeat pause resume standIn handOver'.split(
      ' ',
    ),
  )('alone may %s', async (type) => {
    const { world, people } = await waitingRoom(5);
    expect(people[1].offer(type)).toBeUndefined();
    await expectRefused(world, 'not-host', () => people[1].command({ type }));
  });

  test('who leaves passes the room on for good, to somebody who is there', async () => {
    const { people, host, code } = await waitingRoom(3);
    await people[1].disconnect();
    await host.take('leave');
    await host.join(code);
    await people[1].reconnect();
    expect(people.filter((person) => person.offer('addBot'))).toEqual([people[2]]);
  });

  test('whose socket closes is stood in for, and hosts again on coming back', async () => {
    const { people, host } = await waitingRoom(3);
    await host.disconnect();
    await people[1].take('addBot');
    await host.reconnect();
    expect(people.filter((person) => person.offer('addBot'))).toEqual([host]);
  });

  test('of a room that everybody left is the next to come', async () => {
    const { world, host, code } = await waitingRoom(1);
    await host.take('leave');
    const { view } = await world.person('Bo').join(code);
    expect(view.host).toBe(view.member);
  });

  test('of a running game is never a watcher while a player may come back', async () => {
    const scene = await hitlerGame();
    const watcher = await watcherOf(scene);
    for (const person of scene.people) await person.disconnect();
    expect(watcher.view.host).not.toBe(watcher.view.member);
  });
});

describe('before a game the host can', () => {
  test('set the seat order, which the deal keeps', async () => {
    const { world, people, host } = await waitingRoom(5);
    await host.take('moveSeat', { member: people[4].view.member, to: 0 });
    await host.take('moveSeat', { member: host.view.member, to: 3 });
    await expectRefused(world, 'bad-choice', () => host.command({ type: 'moveSeat', member: 1, to: 5 }));
    await host.take('start');
    expect(nameList(host.view.players)).toEqual(['Ed', 'Bo', 'Cy', 'Ana', 'Di']);
    expect(people.map(({ view }) => view.you)).toEqual([3, 1, 2, 4, 0]);
  });

  test('unseat a player and seat a watcher, who may also have stood up', async () => {
    const { people, host } = await waitingRoom(3);
    await host.take('unseat', { member: people[1].view.member });
    await people[2].take('stand');
    expect(nameList(host.view.watchers)).toEqual(['Bo', 'Cy']);
    await host.take('seat', { member: people[2].view.member });
    expect(people.map(({ view }) => view.you)).toEqual([0, null, 1]);
  });

  test('seat nobody more at a full table', async () => {
    const { world, people, host } = await waitingRoom(11);
    const member = people[10].view.member;
    await expectRefused(world, 'not-offered', () => host.command({ type: 'seat', member }));
    await expectRefused(world, 'not-offered', () => host.command({ type: 'addBot' }));
  });

  test('add one bot a command, set its level and remove it', async () => {
    const { host } = await waitingRoom(1);
    await host.take('addBot');
    await host.take('addBot');
    const [, first, second] = host.view.players;
    const level = host.offer('setBotLevel').level.at(-1);
    await host.take('setBotLevel', { member: second.id, level });
    await host.take('removeBot', { member: first.id });
    expect(host.view.players.slice(1)).toMatchObject([{ name: second.name, bot: level, online: true }]);
    expect(host.offer('removeBot').member).toEqual([second.id]);
  });

  test('set options, which the game is dealt with and which then stay', async () => {
    const { world, people, host } = await waitingRoom(3, HANG);
    const setPoints = (value) => host.command({ type: 'setOption', option: 'startPoints', value });
    await expectRefused(world, 'bad-choice', () => setPoints(11));
    await setPoints(4);
    await host.take('start');
    await chooseWords(people);
    expect(people.map(({ view }) => view.game.you.points)).toEqual([5, 5, 5]);
    await expectRefused(world, 'bad-choice', () => setPoints(9));
  });

  test('change to a game of fewer seats, where bots make way before people', async () => {
    const { world, host, code } = await waitingRoom(1, HANG, { clock: 'brisk' });
    await host.take('addBot');
    for (let guest = 1; guest <= 10; guest++) await world.person(`Guest ${guest}`).join(code);
    await host.take('setGame', { game: HITLER });
    expect(host.view).toMatchObject({ gameId: HITLER, code, options: { clock: 'brisk', rebalance: false } });
    expect(host.view.players.map(({ bot }) => bot)).toEqual(Array(10).fill(undefined));
    expect(nameList(host.view.watchers)).toEqual(['Guest 10']);
  });
});

test.each(['addBot', 'setGame', 'moveSeat', 'seat', 'unseat', 'stand', 'reopen'])(
  'in mid-game there is no %s',
  async (type) => {
    const scene = await hitlerGame();
    await watcherOf(scene);
    await expectRefused(scene.world, 'not-offered', () => scene.host.command({ type }));
  },
);

test('a move of the game is refused until one is being played', async () => {
  const { world, host } = await waitingRoom(5);
  await expectRefused(world, 'not-playing', () => host.command({ type: 'vote', ja: true }));
});

test('between games the table keeps its code, and can take another game and seat its watchers', async () => {
  const scene = await hitlerGame();
  const { world, people, host, others, code } = scene;
  const watcher = await watcherOf(scene);
  await world.play(people);
  await others[0].take('leave');
  await host.take('reopen');
  expect(host.view).toMatchObject({ status: 'waiting', code, game: null });
  expect(host.view).not.toHaveProperty('winners');

  await host.take('setGame', { game: HANG });
  await host.take('start');
  expect(watcher.view).toMatchObject({ status: 'playing', gameId: HANG, you: 4, code });
  expect(nameList(host.view.players)).not.toContain(others[0].name);
});

test('one person and bots play a game to its end', async () => {
  const { world, host } = await waitingRoom(1);
  for (let bots = 0; bots < 4; bots++) await host.take('addBot');
  await host.take('start');
  await world.play([host]);
  expect(host.view.winners.length).toBeGreaterThan(1);
});

test('a table of bots plays on for a host who only watches', async () => {
  const { world, host } = await waitingRoom(1);
  await host.take('stand');
  for (let bots = 0; bots < 5; bots++) await host.take('addBot');
  await host.take('start');
  await world.advance(20 * MINUTE);
  expect(host.view.status).toBe('over');
});

describe('carried points', () => {
  /** Cy falls first and backs Ana, who wins. Di backs Bo. */
  async function afterFirstGame() {
    const scene = await wordGame(4);
    await playOut(scene.people);
    return scene;
  }

  async function playOut([ana, bo, cy, di]) {
    await defeat(ana, cy);
    await ana.take('keepWord');
    await cy.take('bet', { target: 0 });
    await defeat(bo, di);
    await bo.take('keepWord');
    await di.take('bet', { target: 1 });
    await defeat(ana, bo);
  }

  const points = (people) => people.map(({ view }) => view.game.you.points);

  test('go to the ghost who backed the winner, and follow them to another seat', async () => {
    const { people, host } = await afterFirstGame();
    expect(host.view.players.map(({ carry }) => carry ?? 0)).toEqual([0, 0, 3, 0]);
    await host.take('reopen');
    await host.take('moveSeat', { member: people[2].view.member, to: 0 });
    await host.take('start');
    await chooseWords(people);
    expect(points(people)).toEqual([11, 11, 14, 11]);
  });

  test('survive a remake', async () => {
    const { people, host } = await afterFirstGame();
    await host.take('start');
    for (const person of people.slice(1)) await person.take('support', { motion: 'remake' });
    await chooseWords(people);
    expect(points(people)).toEqual([11, 11, 14, 11]);
  });

  test('are dealt once, even to somebody whose seat was then handed over', async () => {
    const scene = await afterFirstGame();
    const [ana, bo, cy, di] = scene.people;
    await ana.take('start');
    const watcher = await watcherOf(scene);
    await cy.disconnect();
    await scene.world.advance(2 * MINUTE);
    await ana.take('handOver', { member: cy.view.member, watcher: watcher.view.member });
    await chooseWords([ana, bo, watcher, di]);
    await playOut([ana, bo, watcher, di]);

    await cy.reconnect();
    await ana.take('reopen');
    await ana.take('seat', { member: cy.view.member });
    await ana.take('start');
    await chooseWords([ana, bo, watcher, di, cy]);
    expect(points([watcher, cy])).toEqual([14, 11]);
  });
});

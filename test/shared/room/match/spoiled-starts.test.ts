import { describe, expect, test } from 'vitest';
import { allReady, queueUp, quickPlay, removal, strangers } from '../../../support/public-scenes.ts';
import { SECOND } from '../../../support/scenes.ts';
import { HANG, HITLER, World } from '../../../support/world.ts';

async function fidget(world, troll, seconds) {
  for (let passed = 0; passed < seconds; passed += 4) {
    const move = troll.offer('stand') ?? troll.offer('sit');
    if (move && troll.view.status === 'waiting') await troll.command(move);
    await world.advance(4 * SECOND);
  }
}

describe('somebody who stands and sits every few seconds', () => {
  test('does not keep bots from a table that needs them to play', async () => {
    const world = new World();
    const [troll, ...honest] = await queueUp(world, 5);
    await fidget(world, troll, 16);
    await honest[0].take('fillWithBots');
    await fidget(world, troll, 12);
    await allReady(honest);
    await fidget(world, troll, 8);
    expect(honest[0].view.status).toBe('playing');
  });

  test('does not put off the check of a table whose host is asleep', async () => {
    const world = new World();
    const [host, troll, ...guests] = await world.gather(5, HANG, { public: true });
    await troll.take('stand');
    await allReady(guests.slice(0, 3));
    await fidget(world, troll, 44);
    expect([guests[0].view.status, removal(host)]).toEqual(['playing', 'not-ready']);
  });
});

test('a start with bots goes on without whoever does not answer, or leaves', async () => {
  const world = new World();
  const [eager, silent, leaver] = await queueUp(world, 3);
  await world.advance(15 * SECOND);
  await eager.take('fillWithBots');
  expect(silent.view.startsWithBots).toBe(true);
  await leaver.take('leave');
  await world.advance(20 * SECOND);
  expect([eager.view.status, eager.view.players.length, removal(silent)]).toEqual([
    'playing',
    5,
    'not-ready',
  ]);
});

describe('quick play leads to an offer of bots within 30 seconds', () => {
  async function atIdleHost() {
    const world = new World();
    const [host] = await world.gather(1, HITLER, { public: true });
    const [stranger] = await queueUp(world, 1);
    expect(stranger.room).toBe(host.room);
    return { world, host, stranger };
  }

  test('at the table of an idle host, and from there to a game', async () => {
    const { world, host, stranger } = await atIdleHost();
    await world.advance(15 * SECOND);
    expect(host.offer('fillWithBots')).toBeUndefined();
    await stranger.take('fillWithBots');
    await world.advance(20 * SECOND);
    expect(stranger.view.status).toBe('playing');
  });

  test('at a table full of people who will never answer', async () => {
    const world = new World();
    const honest = (await queueUp(world, 7)).at(-1);
    await world.advance(30 * SECOND);
    await honest.take('fillWithBots');
    await world.advance(10 * SECOND);
    expect(honest.view.status).toBe('playing');
  });

  test('and a host who would rather wait keeps the table, and is sent nobody else', async () => {
    const { world, host, stranger } = await atIdleHost();
    await world.advance(15 * SECOND);
    await stranger.take('fillWithBots');
    await host.take('removeBot', { member: host.offer('removeBot').member[0] });
    expect([host.view.players.length, host.view.checkEndsAtMs, removal(stranger)]).toEqual([
      1,
      undefined,
      'table-waits',
    ]);
    const [next] = await queueUp(world, 1);
    expect(next.room).not.toBe(host.room);
  });

  test('and somebody who leaves a host’s table is not sent back, nor on to another', async () => {
    const { world, stranger } = await atIdleHost();
    await world.gather(2, HITLER, { public: true });
    await stranger.take('leave');
    await quickPlay(stranger);
    expect(stranger.view.quick).toBe(true);
  });
});

describe('readiness is cleared', () => {
  test.each([
    ['setGame', { game: HITLER }],
    ['setOption', { option: 'clock', value: 'brisk' }],
    ['removeBot', { member: 6 }],
  ])('by %s, even during a check, which then puts nobody out', async (type, values) => {
    const world = new World();
    const [host, sleeper, ...guests] = await world.gather(6, HANG, { public: true });
    await host.take('addBot');
    await allReady(guests);
    await host.take('start');
    await world.advance(19 * SECOND);
    await host.command({ type, ...values });
    await world.advance(5 * SECOND);
    expect(sleeper.view).toMatchObject({ status: 'waiting', you: 1 });
    expect(host.view.players.filter(({ ready, bot }) => ready && !bot)).toEqual([]);
  });

  test('not by setting an option to what it is, or by somebody sitting down', async () => {
    const world = new World();
    const [host, guest] = await world.gather(2, HITLER, { public: true });
    await guest.take('ready');
    await host.command({ type: 'setOption', option: 'clock', value: 'standard' });
    await strangers(world, 1)[0].join(host.view.code);
    expect(host.view.players[1].ready).toBe(true);
  });
});

test('somebody who comes back to a table that was empty for hours is offered bots as soon as ever', async () => {
  const world = new World();
  const people = await queueUp(world, 2);
  for (const person of people) await person.disconnect();
  await world.advance(3 * 3600 * SECOND);
  await people[0].reconnect();
  await world.advance(16 * SECOND);
  expect([people[0].view.players.length, people[0].offer('fillWithBots')?.type]).toEqual([1, 'fillWithBots']);
});

test('whoever stands up during a check starts the game by sitting down again', async () => {
  const world = new World();
  const [troll, ...honest] = await queueUp(world, 5);
  await world.advance(20 * SECOND);
  await allReady(honest);
  await troll.take('stand');
  await world.advance(5 * SECOND);
  await troll.take('sit');
  expect(honest[0].view.status).toBe('playing');
});

test('a start with bots ends with the kick of whoever asked for it, who is then sent to no host', async () => {
  const world = new World();
  const [host, guest] = await world.gather(2, HITLER, { public: true });
  await world.gather(1, HITLER, { public: true });
  const [stranger] = await queueUp(world, 1);
  await world.advance(15 * SECOND);
  await stranger.take('fillWithBots');
  await host.take('kick', { member: stranger.view.member });
  await world.advance(25 * SECOND);
  expect(guest.view.players).toHaveLength(2);
  for (let bots = 0; bots < 3; bots++) await host.take('addBot');
  await host.take('start');
  await guest.take('ready');
  await quickPlay(stranger);
  expect(stranger.view.quick).toBe(true);
});

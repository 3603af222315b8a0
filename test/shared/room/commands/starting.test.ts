import { describe, expect, test } from 'vitest';
import { deal, publicWordGame, win } from '../../../support/public-scenes.ts';
import { chooseWords, nameList, watcherOf } from '../../../support/scenes.ts';
import { socketWorld } from '../../../support/socket-world.ts';
import { HANG } from '../../../support/world.ts';

async function gameWithFriend(options = {}) {
  const world = await socketWorld();
  const people = await world.start(3, HANG, { startPoints: 10, ...options });
  const [host] = people;
  await chooseWords(people);
  const friend = await watcherOf({ world, code: host.view.code });
  return { world, people, host, friend };
}

describe('a friend who arrived during the game', () => {
  test('is shown as waiting, and is dealt into the next', async () => {
    const { world, host, friend } = await gameWithFriend();
    await win(world, host);
    expect(host.view.watchers).toMatchObject([{ name: 'Wanda', waiting: true }]);
    await host.take('start');
    expect(friend.view).toMatchObject({ status: 'playing', you: 3 });
  });

  test('takes the seat of one who has left, so that there are still enough', async () => {
    const { world, people, host } = await gameWithFriend();
    await win(world, host);
    await people[1].take('leave');
    expect(nameList(host.view.players)).toEqual(['Ana', 'Bo', 'Cy']);
    await host.take('start');
    expect(nameList(host.view.players)).toEqual(['Ana', 'Cy', 'Wanda']);
  });

  test('can say that they only watch, and think again', async () => {
    const { world, host, friend } = await gameWithFriend();
    await friend.take('stand');
    await win(world, host);
    await host.take('start');
    expect(friend.view.you).toBeNull();
    await friend.take('sit');
    expect(host.view.watchers).toMatchObject([{ waiting: true }]);
  });

  test.each([
    ['the table is full', { maxPlayers: 3 }, async () => undefined],
    ['they are offline', {}, ({ friend }) => friend.disconnect()],
    [
      'the table is locked',
      {},
      ({ host }) => host.command({ type: 'setOption', option: 'locked', value: true }),
    ],
  ])('goes on watching if %s', async (_, options, prepare) => {
    const scene = await gameWithFriend(options);
    await prepare(scene);
    await win(scene.world, scene.host);
    await scene.host.take('start');
    expect(nameList(scene.host.view.watchers)).toEqual(['Wanda']);
  });

  test('at a public table is asked whether they are ready, like the rest', async () => {
    const { world, people } = await publicWordGame(await socketWorld());
    const stranger = await watcherOf({ world, code: people[0].view.code });
    await win(world, people[0]);
    await deal(people);
    expect(stranger.view.status).toBe('waiting');
    await stranger.take('ready');
    expect(stranger.view.players).toHaveLength(4);
  });
});

test('"Just watch" can be undone, unless the host has locked the table', async () => {
  const world = await socketWorld();
  const [host, guest] = await world.gather(2);
  await guest.take('stand');
  await guest.take('sit');
  expect(guest.view.you).toBe(1);
  for (const person of [host, guest]) await person.take('stand');
  await host.command({ type: 'setOption', option: 'locked', value: true });
  expect(await guest.command({ type: 'sit' })).toMatchObject({ code: 'not-offered' });
  await host.take('sit');
});

test('a host who watches keeps the invitation, and other watchers do not see it', async () => {
  const world = await socketWorld();
  const [host, guest] = await world.gather(2);
  const { code } = host.view;
  for (const person of [host, guest]) await person.take('stand');
  expect([host.view.code, guest.view.code]).toEqual([code, undefined]);
});

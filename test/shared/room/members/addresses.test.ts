import { describe, expect, test } from 'vitest';
import { deal, queueUp, quickPlay, strangers } from '../../../support/public-scenes.ts';
import { waitingRoom } from '../../../support/scenes.ts';
import { accepted, HITLER, World } from '../../../support/world.ts';

const HOME = { address: '198.51.100.7' };
const newToken = (number) => ({ token: `new-token-${number}`.padEnd(22, '-'), name: `Sock ${number}` });

describe('a socket holds one place in a room', () => {
  test('however many tokens it sends, even at once', async () => {
    const { world, host, code } = await waitingRoom(1);
    const troll = world.person('Troll');
    const answers = await Promise.all([1, 2, 3, 4].map((number) => troll.join(code, newToken(number))));
    expect(answers.filter((answer) => answer.code === 'socket-has-place')).toHaveLength(3);
    expect(host.view.players).toHaveLength(2);
  });

  test('and cannot collect a place that was taken on another', async () => {
    const { world, code } = await waitingRoom(1);
    const [troll, puppet] = strangers(world, 2);
    for (const person of [puppet, troll]) await person.join(code);
    await puppet.take('moveDevice', { pass: 'a-pass-of-twenty-two-letters' });
    const asPuppet = { token: puppet.token };
    const byPass = { ...newToken(1), room: troll.room, pass: 'a-pass-of-twenty-two-letters' };
    expect(await troll.join(code, asPuppet)).toMatchObject({ code: 'socket-has-place' });
    expect(await troll.join(undefined, byPass)).toMatchObject({ code: 'socket-has-place' });
  });
});

describe('quick play seats at most two from one address', () => {
  test('at its own tables, by whatever way they come', async () => {
    const world = new World();
    const [honest] = await queueUp(world, 1);
    const [first, second, third, fourth] = strangers(world, 4, HOME);
    for (const person of [first, second, third]) accepted(await quickPlay(person));
    expect([first.room, second.room]).toEqual([honest.room, honest.room]);
    expect(third.room).not.toBe(honest.room);
    expect(await fourth.join(honest.view.code)).toMatchObject({ view: { you: null } });
    expect(await fourth.command({ type: 'sit' })).toMatchObject({ code: 'address-full' });
  });

  test('and sends no third to a host', async () => {
    const world = new World();
    const [host] = await world.gather(2, HITLER, { public: true }, HOME);
    const third = world.person('Cy', HOME);
    await quickPlay(third);
    expect(third.room).not.toBe(host.room);
  });
});

test('a hosted table shows which seats share an address to its host and players, and to nobody else', async () => {
  const world = new World();
  const [host] = await world.gather(1, HITLER, { public: true });
  const family = strangers(world, 3, HOME);
  const [other, watcher] = strangers(world, 2);
  for (const person of [...family, other, watcher]) await person.join(host.view.code);
  await watcher.take('stand');
  const groups = [family.map(({ view }) => view.member)];
  expect([host, other, watcher].map(({ view }) => view.sharedAddresses)).toEqual([groups, groups, undefined]);
  expect((await world.http(`/api/watch/${host.view.watch}`)).body).not.toContain('sharedAddresses');
  await deal([host, ...family, other]);
  expect(other.view.sharedAddresses[0].toSorted()).toEqual(groups[0]);
  expect((await world.gather(2, HITLER, {}, HOME))[0].view.sharedAddresses).toBeUndefined();
});

describe('somebody who is kicked from a public table', () => {
  async function kicked(details) {
    const world = new World();
    const [host] = await world.gather(1, HITLER, { public: true });
    const [troll, puppet, neighbour] = strangers(world, 3, details);
    for (const person of [troll, puppet, neighbour]) await person.join(host.view.code);
    await puppet.take('stand');
    await host.take('kick', { member: troll.view.member });
    return { world, host, troll, puppet, neighbour, code: host.view.code };
  }

  test('cannot sit down again under a new token, nor by one that was waiting', async () => {
    const { world, host, puppet, neighbour, code } = await kicked(HOME);
    expect(await world.person('Again', HOME).join(code)).toMatchObject({ code: 'kicked' });
    expect(await puppet.command({ type: 'sit' })).toMatchObject({ code: 'kicked' });
    accepted(await neighbour.reload());
    for (let bots = 0; bots < 3; bots++) await host.take('addBot');
    await deal([host, neighbour]);
    expect(neighbour.view).toMatchObject({ status: 'playing', you: expect.any(Number) });
  });

  test('keeps nobody else out if their address is not known', async () => {
    const { world, troll, code } = await kicked({ address: '' });
    expect(await troll.join(code, newToken(1))).toMatchObject({ code: 'kicked' });
    accepted(await world.person('Honest', { address: '' }).join(code));
  });
});

test('a host who has kicked a housemate can still move to another device', async () => {
  const world = new World();
  const [host, housemate] = await world.gather(2, HITLER, { public: true }, HOME);
  await host.take('kick', { member: housemate.view.member });
  const pass = 'a-pass-of-twenty-two-letters';
  await host.take('moveDevice', { pass });
  expect(await world.person('Phone', HOME).join(undefined, { room: host.room, pass })).toMatchObject({
    view: { you: 0 },
  });
});

test('a seat that comes to share an address in mid-game is marked', async () => {
  const [first, second, third] = await deal(await new World().gather(5, HITLER, { public: true }));
  second.address = first.address;
  await second.reload();
  expect(third.view.sharedAddresses).toEqual([[first.view.member, second.view.member]]);
});

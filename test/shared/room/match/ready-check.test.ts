import { describe, expect, test } from 'vitest';
import { allReady, deal, queueUp, quickPlay, removal } from '../../../support/public-scenes.ts';
import { expectRefused, nameList, SECOND } from '../../../support/scenes.ts';
import { HITLER, World } from '../../../support/world.ts';

async function publicRoom(count: number, options = {}) {
  const world = new World();
  const [host, ...guests] = await world.gather(count, HITLER, { public: true, ...options });
  return { world, host, guests };
}

describe('a public room', () => {
  test('always has a clock and a filter, and no lock or password', async () => {
    const { world, host } = await publicRoom(1, { clock: 'off', filter: 'off', locked: true });
    expect(host.view.options).toMatchObject({ clock: 'standard', filter: 'standard' });
    expect([host.view.options.locked, host.offer('setPassword')]).toEqual([undefined, undefined]);
    for (const option of ['clock', 'filter'])
      await expectRefused(world, 'bad-choice', () =>
        host.command({ type: 'setOption', option, value: 'off' }),
      );
  });

  test('takes "off" for no other option', async () => {
    const answer = await new World().person('Ana').create(HITLER, { public: true, theme: 'off' });
    expect(answer).toMatchObject({ code: 'bad-option' });
  });

  test('starts only when everybody has answered the ready check', async () => {
    const { host, guests } = await publicRoom(5);
    await host.take('start');
    await allReady(guests.slice(1));
    expect(host.view.status).toBe('waiting');
    await guests[0].take('ready');
    expect(host.view.status).toBe('playing');
  });

  test('starts without whoever does not answer, and tells them why', async () => {
    const { world, host, guests } = await publicRoom(6);
    await host.take('start');
    await allReady(guests.slice(1));
    await world.advance(20 * SECOND);
    expect([host.view.status, host.view.players.length, removal(guests[0])]).toEqual([
      'playing',
      5,
      'not-ready',
    ]);
  });

  test('goes back to waiting when too few answer', async () => {
    const { world, host, guests } = await publicRoom(5);
    await host.take('start');
    await guests[0].take('ready');
    await world.advance(20 * SECOND);
    expect([host.view.status, host.view.checkEndsAtMs]).toEqual(['waiting', undefined]);
    expect(nameList(host.view.players)).toEqual(['Ana', 'Bo']);
  });

  test('starts without its host when it is full', async () => {
    const { world, host, guests } = await publicRoom(6, { maxPlayers: 6 });
    await allReady(guests);
    await world.advance(20 * SECOND);
    expect([guests[0].view.status, removal(host)]).toEqual(['playing', 'not-ready']);
  });

  test('is not held up by a sleeping host and a sleeping guest, once enough are ready', async () => {
    const { world, guests } = await publicRoom(7);
    await allReady(guests.slice(1));
    await world.advance(40 * SECOND);
    expect([guests[1].view.status, guests[1].view.players.length]).toEqual(['playing', 5]);
  });

  test('waits a little for more, then checks, when quick play has found it enough', async () => {
    const world = new World();
    const people = await queueUp(world, 5);
    expect(people[0].offer('ready')).toBeUndefined();
    await world.advance(20 * SECOND);
    await allReady(people);
    expect(people[0].view.status).toBe('playing');
  });

  test('keeps a seat through a reload, and gives it up after half a minute', async () => {
    const { world, host, guests } = await publicRoom(3);
    for (const guest of guests) await guest.disconnect();
    await world.advance(29 * SECOND);
    await guests[0].reconnect();
    await world.advance(2 * SECOND);
    expect(nameList(host.view.players)).toEqual(['Ana', 'Bo']);
    expect(await guests[1].reconnect()).toMatchObject({ code: 'not-a-member' });
    guests[1].open();
    expect(await guests[1].join(host.view.code, { id: 'frame-3-1' })).toMatchObject({ code: 'gone' });
  });

  test('lets a watcher take a free seat', async () => {
    const { guests } = await publicRoom(2);
    await guests[0].take('stand');
    await guests[0].take('sit');
    expect(guests[0].view.you).toBe(1);
  });
});

describe('the host of a public room', () => {
  test('can kick before the start, and neither the code nor quick play brings that player back', async () => {
    const { host, guests } = await publicRoom(3);
    const [kicked] = guests;
    await host.take('kick', { member: kicked.view.member });
    expect([removal(kicked), kicked.view.code]).toEqual(['kicked', undefined]);
    expect(await kicked.join(host.view.code)).toMatchObject({ code: 'kicked' });
    await quickPlay(kicked);
    expect(kicked.room).not.toBe(host.room);
    expect(kicked.view.you).toBe(0);
  });

  test('cannot kick a player once the game is dealt, and nobody else can kick at all', async () => {
    const { world, host, guests } = await publicRoom(5);
    const kick = { type: 'kick', member: guests[1].view.member };
    await expectRefused(world, 'not-host', () => guests[0].command(kick));
    await deal([host, ...guests]);
    await expectRefused(world, 'not-offered', () => host.command(kick));
  });
});

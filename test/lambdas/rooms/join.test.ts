import { describe, expect, test } from 'vitest';
import { PEOPLE_PER_ROOM } from '../../../shared/limits.ts';
import {
  expectRefused,
  hitlerGame,
  nameList,
  seatShown,
  waitingRoom,
  watcherOf,
} from '../../support/scenes.ts';
import { HANG, HITLER, World } from '../../support/world.ts';

describe('create', () => {
  test('opens a room with its maker seated as host, and no clock', async () => {
    const ana = new World().person('Ana');
    const answer = await ana.create(HITLER, undefined, { id: 'first' });
    expect(answer).toMatchObject({ type: 'view', ack: 'first', room: expect.any(String) });
    expect(answer.view).toMatchObject({
      status: 'waiting',
      you: 0,
      host: answer.view.member,
      players: [{ name: 'Ana', online: true }],
      options: { clock: 'off' },
    });
  });

  test('takes the options of the room and of the game, and ignores unknown ones', async () => {
    const ana = new World().person('Ana');
    await ana.create(HANG, { clock: 'brisk', startPoints: 4, wallpaper: 'green' });
    expect(ana.view.options).toMatchObject({ clock: 'brisk', startPoints: 4, anyWord: false });
    expect(ana.view.options).not.toHaveProperty('wallpaper');
  });

  test.each([
    ['unknown-game', 'chess', {}],
    ['unknown-game', 'constructor', {}],
    ['bad-option', HANG, { startPoints: 11 }],
    ['bad-option', HITLER, { rebalance: 'yes' }],
    ['bad-option', HITLER, { clock: 5 }],
  ])('is refused as %s for %s with %j', async (code, game, options) => {
    const world = new World();
    await expectRefused(world, code, () => world.person('Ana').create(game, options));
  });

  test('makes one room however it is resent: at once, later, or on another socket', async () => {
    const world = new World();
    const ana = world.person('Ana');
    const create = () => ana.create(HITLER, {}, { id: 'same' });
    const answers = await Promise.all([create(), create(), create()]);
    answers.push(await create());
    ana.open();
    answers.push(await create());

    for (const answer of answers) {
      expect(answer).toMatchObject({ type: 'view', room: ana.room, view: { code: ana.view.code, you: 0 } });
    }
    expect(world.table.items().filter(({ pk }) => pk.startsWith('room#'))).toHaveLength(1);
    expect(ana.view.players).toHaveLength(1);
  });

  test('makes another room for another id, or for the same id from another token', async () => {
    const world = new World();
    const [ana, bo] = [world.person('Ana'), world.person('Bo')];
    const answers = [
      await ana.create(HITLER, {}, { id: '1' }),
      await ana.create(HITLER, {}, { id: '2' }),
      await bo.create(HITLER, {}, { id: '1' }),
    ];
    expect(new Set(answers.map(({ room }) => room)).size).toBe(3);
  });

  test('never hands out a code that another room holds', async () => {
    const first = await waitingRoom(1);
    const sameLuck = new World();
    for (const item of first.world.table.items()) await sameLuck.table.put(item, item);
    const bo = sameLuck.person('Bo', { token: 'another-token-of-enough-length' });
    await bo.create();
    expect(bo.view.code).not.toBe(first.code);
    expect((await sameLuck.person('Cy').join(first.code)).room).toBe(first.room);
  });
});

describe('a code', () => {
  test('is a few capitals that spell no word', async () => {
    const world = new World();
    for (let rooms = 0; rooms < 30; rooms++) {
      expect((await world.person('Ana').create()).view.code).toMatch(/^[^AEIOUY\Wa-z\d_]{4,6}$/);
    }
  });

  test.each([
    ['lower case', (code) => code.toLowerCase()],
    ['surrounding spaces', (code) => ` \t${code}\u00a0\n`],
    ['spaces inside', (code) => [...code].join(' ')],
    ['a dash', (code) => `${code.slice(0, 3)}-${code.slice(3)}`],
  ])('is read with %s', async (_, retype) => {
    const { world, code, room } = await waitingRoom(1);
    expect(await world.person('Bo').join(retype(code))).toMatchObject({ room, view: { you: 1 } });
  });

  test.each(['', 'AAAAAA', 'x', 'room#1', '\u0000', 'B'.repeat(5000)])('%#: names no room', async (code) => {
    const { world } = await waitingRoom(1);
    await expectRefused(world, 'no-such-room', () => world.person('Bo').join(code));
  });

  test('is shown to seated players only', async () => {
    const scene = await hitlerGame();
    const watcher = await watcherOf(scene);
    const outside = await scene.world.http(`/api/watch/${watcher.view.watch}`);
    expect(scene.people.map(({ view }) => view.code)).toEqual(Array(5).fill(scene.code));
    expect(watcher.wire.join() + outside.body).not.toContain(scene.code);
  });

  test('and the watch id follow from nothing that the room id does, and stand in for nothing else', async () => {
    const [one, other] = await Promise.all([1, 2].map((seed) => new World(seed).person('Ana').create()));
    expect(other.room).toBe(one.room);
    expect(other.view.code).not.toBe(one.view.code);
    expect(other.view.watch).not.toBe(one.view.watch);

    const { world, host, room, code } = await waitingRoom(1);
    const bo = world.person('Bo');
    await expectRefused(world, 'no-such-room', () => bo.join(host.view.watch));
    await expectRefused(world, 'not-a-member', () => bo.join(undefined, { room }));
    for (const id of [room, code]) expect((await world.http(`/api/watch/${id}`)).statusCode).toBe(404);
  });
});

describe('join', () => {
  test('takes the next seat, and the table is told', async () => {
    const { people } = await waitingRoom(3);
    expect(people.map(({ view }) => view.you)).toEqual([0, 1, 2]);
    for (const { view } of people) expect(nameList(view.players)).toEqual(['Ana', 'Bo', 'Cy']);
  });

  test('is answered with a view when it is resent, and takes no second seat', async () => {
    const { world, code, host } = await waitingRoom(1);
    const bo = world.person('Bo');
    const join = () => bo.join(code, { id: 'again' });
    for (const answer of [...(await Promise.all([join(), join()])), await join()]) {
      expect(answer).toMatchObject({ type: 'view', ack: 'again', view: { you: 1 } });
    }
    expect(host.view.players).toHaveLength(2);
  });

  test('seats nine who come in the same instant, and the rest watch', async () => {
    const { world, code, host } = await waitingRoom(1);
    const guests = Array.from({ length: 12 }, (_, index) => world.person(`Guest ${index}`));
    await Promise.all(guests.map((guest) => guest.join(code)));
    const seats = guests.map(({ view }) => view.you);
    expect(seats.filter((seat) => seat !== null).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(host.view.watchers).toHaveLength(3);
  });

  test('gives a name to only one of two who ask for it in the same instant', async () => {
    const { world, code } = await waitingRoom(1);
    const answers = await Promise.all([world.person('Bo').join(code), world.person('Bo').join(code)]);
    expect(answers.map((answer) => answer.code ?? answer.type).sort()).toEqual(['name-taken', 'view']);
  });

  test('gives a token its old seat back, by code or by room, under its old name', async () => {
    const { people, code, room } = await hitlerGame();
    const cy = people[2];
    for (const where of [{ code }, { room }, { room, code: 'BBBBBB' }]) {
      await cy.disconnect();
      cy.open();
      const { view } = await cy.join(undefined, { ...where, name: 'Somebody else' });
      expect(view.you).toBe(2);
      expect(view.players[2]).toMatchObject({ name: cy.name, online: true });
    }
  });

  test('with a room and a code lets a newcomer in by the code', async () => {
    const { world, code, room } = await waitingRoom(1);
    expect((await world.person('Bo').join(code, { room })).view.you).toBe(1);
  });

  test('watches once play has begun, and sees the public view', async () => {
    const scene = await hitlerGame();
    const watcher = await watcherOf(scene);
    const outside = await scene.world.http(`/api/watch/${watcher.view.watch}`);
    expect(watcher.view).toMatchObject({ status: 'playing', you: null, game: outside.json.view.game });
    expect(watcher.view.game.role).toBeNull();
    expect(nameList(scene.host.view.watchers)).toEqual(['Wanda']);
    await expectRefused(scene.world, 'not-seated', () => watcher.command({ type: 'nominate', target: 1 }));
  });

  test('with the code and an absent player’s name does not get that seat', async () => {
    const { world, others, code, host } = await hitlerGame();
    await others[0].disconnect();
    await expectRefused(world, 'name-taken', () => world.person(others[0].name).join(code));
    expect(seatShown(host, others[0]).online).toBe(false);
  });

  test('is refused by a full room, until a watcher’s socket closes', async () => {
    const { world, people, code, host } = await waitingRoom(PEOPLE_PER_ROOM);
    const late = world.person('Late');
    await expectRefused(world, 'room-full', () => late.join(code));
    await people[3].disconnect();
    await expectRefused(world, 'room-full', () => late.join(code));
    expect((await people[3].reconnect()).view.you).toBe(3);

    await people.at(-1).disconnect();
    expect((await late.join(code)).view.you).toBeNull();
    expect(host.view.players.length + host.view.watchers.length).toBe(PEOPLE_PER_ROOM);
  });
});

describe('leave', () => {
  test('frees a seat and a name before the game, and ends the leaver’s frames', async () => {
    const { world, people, host, code } = await waitingRoom(3);
    const bo = people[1];
    expect((await bo.take('leave')).view).toMatchObject({ you: null, offers: [] });
    expect(nameList(host.view.players)).toEqual(['Ana', 'Cy']);

    const heard = bo.frames.length;
    expect((await world.person('Bo').join(code)).view.you).toBe(2);
    await host.take('say', { text: 'Hello' });
    expect(bo.frames).toHaveLength(heard);
    await expectRefused(world, 'not-joined', () => bo.command({ type: 'stand' }));
    await expectRefused(world, 'not-a-member', () => bo.reconnect());
  });

  test('keeps the seat in mid-game, and the leaver can come back to it', async () => {
    const { world, others, host, code } = await hitlerGame();
    const [leaver] = others;
    const { you, game } = leaver.view;
    await leaver.take('leave');
    expect(host.view.status).toBe('playing');
    expect(host.view.players[you]).toMatchObject({ left: true, online: false });
    await expectRefused(world, 'not-joined', () => leaver.command({ type: 'say', text: 'Bye' }));

    expect((await leaver.join(code)).view).toMatchObject({ you, game });
    expect(host.view.players[you]).not.toHaveProperty('left');
  });

  test('is not undone by a late copy of the join, nor repeated by a late copy of itself', async () => {
    const { world, host, code } = await waitingRoom(1);
    const bo = world.person('Bo');
    await bo.join(code, { id: 'in' });
    await bo.command({ type: 'leave' }, 'out');
    expect((await bo.join(code, { id: 'in' })).type).toBe('view');
    expect(nameList(host.view.players)).toEqual(['Ana']);

    await bo.join(code);
    await bo.command({ type: 'leave' }, 'out');
    expect((await bo.join(code, { id: 'in' })).view.you).toBe(1);
    expect(nameList(host.view.players)).toEqual(['Ana', 'Bo']);
  });

  test('is not undone by a late copy of the first join, when there were reloads in between', async () => {
    const { world, host, code } = await waitingRoom(1);
    const bo = world.person('Bo');
    await bo.join(code, { id: 'in' });
    await bo.reload();
    await bo.reload();
    await bo.take('leave');
    expect((await bo.join(code, { id: 'in' })).view.you).toBeNull();
    expect(nameList(host.view.players)).toEqual(['Ana']);
  });
});

import { describe, expect, test } from 'vitest';
import {
  allReady,
  deal,
  laggingWorld,
  lobby,
  queueUp,
  quickPlay,
  removal,
  strangers,
  win,
} from '../../support/public-scenes.ts';
import { chooseWords, DAY, MINUTE, nameList, SECOND, writesRoom } from '../../support/scenes.ts';
import { accepted, HANG, HITLER, World } from '../../support/world.ts';

const PUBLIC = { public: true };

/** The names at each stored table. */
async function seating(world: World) {
  const ids = world.table.items().flatMap(({ pk }) => /^room#(.+)/.exec(pk)?.[1] ?? []);
  const rooms = await Promise.all(ids.map((id) => world.stored(id)));
  return rooms.map(({ seats }) => nameList(seats)).filter((names) => names.length > 0);
}

describe('quick play', () => {
  test('seats strangers together in a public room that has a clock and no host', async () => {
    const world = new World();
    const [ana, bo] = await queueUp(world, 2);
    expect(bo.room).toBe(ana.room);
    expect(ana.view).toMatchObject({ quick: true, host: null, options: { public: true, clock: 'standard' } });
    expect(await lobby(world)).toMatchObject([{ players: 2, quick: true }]);
  });

  test('fills the fullest table of that game and language first', async () => {
    const world = new World();
    await world.gather(2, HITLER, PUBLIC);
    const [fullest] = await world.gather(3, HITLER, PUBLIC);
    const [german] = await world.gather(1, HITLER, { public: true, language: 'de' });
    await world.gather(4, HITLER, { public: true, language: 'fr' });
    await world.gather(4, HANG, PUBLIC);
    await world.gather(4, HITLER);
    const [first, second] = strangers(world, 2);
    await quickPlay(first);
    await quickPlay(second, HITLER, { language: 'de' });
    expect([first.room, second.room]).toEqual([fullest.room, german.room]);
  });

  test('counts only people who are connected', async () => {
    const world = new World();
    const [, ...absent] = await world.gather(4, HITLER, PUBLIC);
    const [present] = await world.gather(2, HITLER, PUBLIC);
    for (const person of absent) await person.disconnect();
    const [newcomer] = await queueUp(world, 1);
    expect(newcomer.room).toBe(present.room);
  });

  test('drops somebody whose socket died unheard, soon after the next player arrives', async () => {
    const world = new World();
    const [ana] = await queueUp(world, 1);
    ana.vanish();
    const [bo] = await queueUp(world, 1);
    expect(bo.view.players[0].online).toBe(false);
    await world.advance(31 * SECOND);
    expect(nameList(bo.view.players)).toEqual(['Bo']);
  });

  test('numbers a name that is taken, since nobody chose the table', async () => {
    const world = new World();
    const [ana] = await queueUp(world, 1);
    await quickPlay(world.person('ana'));
    expect(nameList(ana.view.players)).toEqual(['Ana', 'ana 2']);
  });

  test.each([
    ['unknown-game', { game: 'chess' }],
    ['bad-option', { language: 'xx' }],
    ['bad-name', { name: ' ' }],
  ])('refuses %s and stores no room', async (code, extra) => {
    const world = new World();
    expect(await quickPlay(world.person('Ana'), HITLER, extra)).toMatchObject({ code });
    expect(world.calls.filter(writesRoom)).toEqual([]);
  });

  test('offers bots after a short wait, and starts with them when asked', async () => {
    const world = new World();
    const [ana, bo] = await queueUp(world, 2);
    await world.advance(14 * SECOND);
    expect(ana.offer('fillWithBots')).toBeUndefined();
    await world.advance(SECOND);
    await ana.take('fillWithBots');
    await bo.take('ready');
    expect(ana.view.status).toBe('playing');
    expect(ana.view.players.filter(({ bot }) => bot)).toHaveLength(3);
    expect(ana.view.rated).toBeUndefined();
  });

  test('keeps a player queued while they play bots, so that people minutes apart still meet', async () => {
    const world = new World();
    const [ana] = await queueUp(world, 1, HANG);
    const practice = world.person('Ana', { token: ana.token });
    await practice.create(HANG);
    for (const type of ['addBot', 'addBot', 'start']) await practice.take(type);
    await world.advance(10 * MINUTE);
    const others = await queueUp(world, 2, HANG);
    await world.advance(20 * SECOND);
    await allReady([ana, ...others]);
    expect([ana.view.status, ana.view.rated, ana.view.players.length]).toEqual(['playing', true, 3]);
  });

  test('makes a new table for those who play again', async () => {
    const world = new World();
    const people = await queueUp(world, 6, HANG);
    await allReady(people);
    await chooseWords(people);
    const finished = people[0].room;
    await win(world, people[0]);
    for (const person of people) await quickPlay(person, HANG);
    expect(new Set(people.map(({ room }) => room)).size).toBe(1);
    expect([people[0].room === finished, people[0].view.status]).toEqual([false, 'waiting']);
  });

  test('lists a table again that has been unused for so long that its room expired', async () => {
    const world = new World();
    for (const person of await queueUp(world, 3)) await person.take('leave');
    await world.advance(9 * DAY);
    await queueUp(world, 1);
    expect(await lobby(world)).toHaveLength(1);
  });
});

describe('nobody is seated twice', () => {
  const PASS = 'a-pass-that-is-long-enough';

  test('by asking on the device that their seat has moved to', async () => {
    const world = new World();
    const [phone, ...others] = await queueUp(world, 10);
    await allReady([phone, ...others]);
    await phone.take('moveDevice', { pass: PASS });
    const tablet = world.person('Ana');
    accepted(await tablet.join(undefined, { room: phone.room, pass: PASS }));
    accepted(await quickPlay(tablet));
    expect([tablet.room, tablet.view.you]).toEqual([others[0].room, phone.view.you]);
    expect(await seating(world)).toHaveLength(1);
  });

  test('by asking after a wrong pass to another table', async () => {
    const world = new World();
    const [ana, ...others] = await queueUp(world, 10);
    await allReady([ana, ...others]);
    const [elsewhere] = await queueUp(world, 1);
    expect(await ana.join(undefined, { room: elsewhere.room, pass: PASS })).toMatchObject({
      code: 'bad-pass',
    });
    accepted(await quickPlay(ana));
    expect(ana.room).toBe(others[0].room);
  });

  test('by asking again, waiting or in play', async () => {
    const world = new World();
    const people = await queueUp(world, 10);
    const [{ room }] = people;
    await quickPlay(people[0]);
    await allReady(people);
    await quickPlay(people[1], HANG);
    expect([people[0].room, people[1].room, people[1].view.status]).toEqual([room, room, 'playing']);
    expect(await seating(world)).toHaveLength(1);
  });

  test('by choosing another game while waiting', async () => {
    const world = new World();
    const [ana] = await queueUp(world, 2);
    await quickPlay(ana, HANG);
    expect(await seating(world)).toEqual([['Bo'], ['Ana']]);
  });

  test('by frames sent at once for different games', async () => {
    const world = new World();
    const ana = world.person('Ana');
    await Promise.all([quickPlay(ana), quickPlay(ana, HANG), quickPlay(ana, HITLER, { language: 'de' })]);
    expect(await seating(world)).toEqual([['Ana']]);
  });

  test('nor again by a late copy of their frame, after they have left', async () => {
    const world = new World();
    const ana = world.person('Ana');
    await quickPlay(ana, HITLER, { id: 'once' });
    await ana.take('leave');
    await world.gather(2, HITLER, PUBLIC);
    accepted(await quickPlay(ana, HITLER, { id: 'once' }));
    expect(await seating(world)).toEqual([['Ana', 'Bo']]);
    expect(ana.view.you).toBeNull();
  });
});

describe('with an index that lags', () => {
  test('a rush fills tables one after another, and opens no more than it needs', async () => {
    const { world } = laggingWorld();
    const answers = await Promise.all(strangers(world, 43).map((person) => quickPlay(person)));
    answers.forEach(accepted);
    const tables = await seating(world);
    expect(tables.map(({ length }) => length).sort()).toEqual([10, 10, 10, 10, 3]);
    expect(new Set(tables.flat()).size).toBe(43);
  });

  test('a row of a table that has started or emptied leads to the next', async () => {
    const { world, catchUp } = laggingWorld();
    const started = await world.gather(5, HITLER, PUBLIC);
    const emptied = await world.gather(3, HITLER, PUBLIC);
    const [open] = await world.gather(1, HITLER, PUBLIC);
    catchUp();
    await deal(started);
    for (const person of emptied) await person.disconnect();
    const [newcomer] = await queueUp(world, 1);
    expect(newcomer.room).toBe(open.room);
  });

  test('the last seat goes to one of two who race for it, and the other sits elsewhere', async () => {
    const { world, catchUp } = laggingWorld();
    await world.gather(4, HITLER, { public: true, maxPlayers: 5 });
    catchUp();
    await Promise.all(strangers(world, 2).map((person) => quickPlay(person)));
    expect((await seating(world)).map(({ length }) => length)).toEqual([5, 1]);
  });
});

describe('a player who has left', () => {
  test('is not pulled back when the rematch that they voted for passes', async () => {
    const world = new World();
    const people = await deal(await world.gather(6, HITLER, PUBLIC));
    const [leaver, ...stayers] = people;
    await leaver.take('support', { motion: 'remake' });
    await leaver.take('leave');
    await leaver.create(HITLER);
    const elsewhere = leaver.room;
    for (const stayer of stayers.slice(0, 4)) await stayer.take('support', { motion: 'remake' });
    expect(stayers[0].view).toMatchObject({ status: 'playing', gameNumber: 2 });
    expect(nameList(stayers[0].view.players).sort()).toEqual(nameList(stayers).sort());
    expect([leaver.room, removal(leaver)]).toEqual([elsewhere, undefined]);
  });
});

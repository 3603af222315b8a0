import { describe, expect, test } from 'vitest';
import { REFUSALS_PER_WRITE } from '../../../lambdas/handlers/refused-sockets.ts';
import { PEOPLE_PER_ROOM, RATES } from '../../../shared/limits.ts';
import { COMMANDS } from '../../../shared/room/commands/table.ts';
import {
  profileOf,
  publicWordGame,
  queueUp,
  quickPlay,
  strangers,
  win,
} from '../../support/public-scenes.ts';
import { hitlerGame, nominate, SECOND, waitingRoom } from '../../support/scenes.ts';
import { accepted, HITLER, World } from '../../support/world.ts';

const SCHOOL = { address: '198.51.100.7' };
const pass = (number) => ({ type: 'moveDevice', pass: `pass-${number}`.padEnd(22, '-') });
const roomWrites = (calls) =>
  calls.filter(({ op, target }) => op === 'put' && target.startsWith('room#')).length;

async function watchedGame() {
  const scene = await hitlerGame();
  const watchers = strangers(scene.world, 12);
  for (const watcher of watchers) accepted(await watcher.join(scene.code));
  return { ...scene, watchers };
}

test('every command but `leave` has an allowance', () => {
  expect([...COMMANDS].filter(([, rule]) => !(rule.allowance in RATES)).map(([type]) => type)).toEqual([
    'leave',
  ]);
});

describe('watchers', () => {
  test('together write the room once a second, and hold up no move, return or leave', async () => {
    const { world, people, watchers } = await watchedGame();
    const calls = await world.callsDuring(async () => {
      for (let second = 0; second < 60; second++) {
        for (const watcher of watchers) await watcher.command(pass(second));
        world.nowMs += SECOND;
      }
    });
    expect(roomWrites(calls)).toBeLessThanOrEqual(RATES.writesPerAudience.burst + 60);
    expect(roomWrites(calls)).toBeGreaterThan(60);

    for (const watcher of watchers)
      for (let times = 0; times < 5; times++) await watcher.command(pass(times));
    expect(await world.person('Late').join(people[0].view.code)).toMatchObject({ code: 'rate-limited' });
    await nominate(people);
    for (let times = 0; times < 30; times++) await people[0].take('vote', { ja: times % 2 === 0 });
    accepted(await people[1].reload());
    for (const watcher of watchers) await watcher.take('leave');
  });

  test('one alone cannot use up what they share', async () => {
    const { watchers } = await watchedGame();
    const [troll, other] = watchers;
    for (let times = 0; times < 100; times++) await troll.command(pass(times));
    accepted(await other.command(pass(0)));
  });

  test('frames that are refused anyway spend nothing that others share', async () => {
    const { world, code } = await watchedGame();
    for (let times = 0; times < 100; times++)
      expect(await world.person('Ana', SCHOOL).join(code)).toMatchObject({ code: 'name-taken' });
    accepted(await world.person('Late', SCHOOL).join(code));
  });

  test('cannot have the table told again without end, by repeating a join or a leave', async () => {
    const { host, watchers, code } = await watchedGame();
    const [stayer, leaver] = watchers;
    await stayer.join(code, { id: 'again' });
    await leaver.command({ type: 'leave' }, 'bye');
    const before = host.frames.length;
    for (let times = 0; times < 40; times++) {
      await stayer.join(code, { id: 'again' });
      await leaver.command({ type: 'leave' }, 'bye');
    }
    expect(host.frames.length - before).toBeLessThanOrEqual(RATES.writesPerAudience.burst);
  });

  test('never cost a player a place', async () => {
    const world = new World();
    const [host] = await world.gather(1, HITLER, { public: true });
    const crowd = strangers(world, PEOPLE_PER_ROOM - 1);
    for (const watcher of crowd) {
      await watcher.join(host.view.code);
      await watcher.take('stand');
    }
    expect(await world.person('Player').join(host.view.code)).toMatchObject({ view: { you: 1 } });
    expect(crowd.at(-1).frames.at(-1)).toMatchObject({ type: 'removed', code: 'room-full' });
  });
});

test('a frame past its allowance is refused unread, and a socket that keeps on is closed', async () => {
  const { world, watchers } = await watchedGame();
  const [troll] = watchers;
  for (let times = 0; times <= RATES.presencePerMember.burst; times++) await troll.command(pass(times));
  const calls = await world.callsDuring(() => troll.command(pass(0)));
  expect(calls.map(({ op }) => op)).toEqual(['post']);

  let sent = 0;
  for (; world.sockets.has(troll.socket.id) && sent < 2000; sent++) await troll.sendText('nonsense');
  expect(Math.round(sent / REFUSALS_PER_WRITE)).toBe(RATES.refusalBatchesPerSocket.burst + 1);
});

describe('somebody who uses up an address', () => {
  async function guessMuch(world, details = SCHOOL) {
    for (let times = 0; times <= RATES.wrongCodesPerAddress.burst; times++)
      await world.person('Guesser', details).join('BCBCBC');
  }

  test('from one socket does not', async () => {
    const { world, code } = await waitingRoom(1);
    const guesser = world.person('Guesser', SCHOOL);
    const answers = [];
    for (let times = 0; times < 200; times++) {
      answers.push(await guesser.join('BCBCBC', { token: `token-${times}`.padEnd(22, '-') }));
      world.nowMs += 50;
    }
    expect(answers.filter((answer) => answer.code === 'no-such-room')).toHaveLength(
      RATES.wrongCodesPerSocket.burst,
    );
    accepted(await world.person('Bo', SCHOOL).join(code));
  });

  test('with wrong codes locks out no member, no invitation and no public table', async () => {
    const world = new World();
    const [host, guest] = await world.gather(2, HITLER, {}, SCHOOL);
    const [open] = await world.gather(1, HITLER, { public: true });
    const { code } = host.view;
    await guessMuch(world);
    expect(await world.person('Cy', SCHOOL).join(code)).toMatchObject({ code: 'rate-limited' });
    accepted(await guest.reload());
    guest.open();
    accepted(await guest.join(code));
    accepted(await world.person('Cy', SCHOOL).join(code, { room: host.room }));
    accepted(await world.person('Di', SCHOOL).join(open.view.code));
  });

  test('guesses no faster for knowing a room’s id', async () => {
    const { world, host, code } = await waitingRoom(1);
    const guess = (guessed) => world.person('Guesser', SCHOOL).join(guessed, { room: host.room });
    for (let times = 0; times < RATES.wrongCodesPerAddress.burst; times++) await guess('BCBCBC');
    expect([await guess('BCBCBC'), await guess(code)].map((answer) => answer.code)).toEqual([
      'rate-limited',
      'rate-limited',
    ]);
  });

  test('with joins, rooms and requests locks out nobody who is in a room, or has finished a game', async () => {
    const { world, people } = await publicWordGame(new World(), 3, SCHOOL);
    await win(world, people[0]);
    await world.advance(SECOND);
    for (let times = 0; times <= RATES.joinsPerAddress.burst; times++)
      await world.person('Maker', SCHOOL).create();
    for (let times = 0; times <= RATES.requestsPerAddress.burst; times++)
      await profileOf(world.person('Asker', SCHOOL));
    expect(await world.person('Maker', SCHOOL).create()).toMatchObject({ code: 'rate-limited' });
    expect(await profileOf(world.person('Asker', SCHOOL))).toMatchObject({ code: 'rate-limited' });

    accepted(await people[1].reload());
    accepted(await world.person('Friend', SCHOOL).join(people[0].view.code));
    expect((await profileOf(people[1])).history).toHaveLength(1);
    accepted(await people[2].create());
  });
});

describe('forty honest people at one address are refused nothing', () => {
  const refusals = (world) =>
    world.people.flatMap(({ frames }) => frames.filter(({ type }) => type === 'refused'));

  test('in four private rooms', async () => {
    const world = new World();
    const tables = await Promise.all([1, 2, 3, 4].map(() => world.start(10, HITLER, {}, SCHOOL)));
    for (const person of tables.flat()) await person.reload();
    await world.play(tables[0]);
    expect(refusals(world)).toEqual([]);
  });

  test.each(['one by one', 'all at once'])('in quick play, %s, and each gets a game', async (how) => {
    const world = new World();
    const people = strangers(world, 40, SCHOOL);
    if (how === 'all at once') await Promise.all(people.map((person) => quickPlay(person)));
    else for (const person of people) await quickPlay(person);
    expect(Math.max(...people.map(({ view }) => view.players.length))).toBe(2);
    expect(new Set(people.map(({ room }) => room)).size).toBeLessThanOrEqual(22);
    await world.advance(16 * SECOND);
    for (const person of people) await person.take(person.offer('ready') ? 'ready' : 'fillWithBots');
    expect(people.filter(({ view }) => view.status === 'playing')).toHaveLength(40);
    expect(refusals(world)).toEqual([]);
  });

  test('and where the address is not known, they share a table', async () => {
    const world = new World();
    await queueUp(world, 1);
    const people = strangers(world, 6, { address: '' });
    for (const person of people) await quickPlay(person);
    expect(people[0].view.players).toHaveLength(7);
    expect(people[0].view.sharedAddresses).toBeUndefined();
  });
});

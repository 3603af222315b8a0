import { describe, expect, test } from 'vitest';
import {
  defeat,
  elect,
  expectRefused,
  heardBy,
  hitlerGame,
  MINUTE,
  nameList,
  nominate,
  SECOND,
  seatShown,
  waitingRoom,
  watcherOf,
  wordGame,
} from '../../../support/scenes.ts';
import { HITLER, World } from '../../../support/world.ts';

const RELAXED = { clock: 'relaxed' };
const without = (people, ...gone) => people.filter((person) => !gone.includes(person));

describe('with a clock', () => {
  test('a bot plays for whoever stays gone past a grace period that all can see', async () => {
    const { world, host, president } = await hitlerGame(5, RELAXED);
    await president.disconnect();
    await world.advance(seatShown(host, president).awayAtMs - world.nowMs - 1);
    expect(seatShown(host, president).away).toBeUndefined();
    await world.advance(5 * SECOND);
    expect(seatShown(host, president).away).toBe('gone');
    expect(host.view.game.phase).toBe('vote');
  });

  test('whoever is back within the grace period loses nothing', async () => {
    const { world, host, president } = await hitlerGame(5, RELAXED);
    await president.disconnect();
    await world.advance(30 * SECOND);
    await president.reconnect();
    await world.advance(2 * MINUTE);
    expect(seatShown(host, president)).not.toHaveProperty('awayAtMs');
    expect(president.offer('nominate')).toBeDefined();
  });

  test('whoever was gone has their seat back on returning, and the bot stops', async () => {
    const { world, people, others } = await hitlerGame(5, RELAXED);
    await others[0].disconnect();
    await world.advance(2 * MINUTE);
    await others[0].reconnect();
    await nominate(people);
    await world.advance(10 * SECOND);
    expect(others[0].view.game.voted).toEqual([]);
    await others[0].take('vote', { ja: true });
  });

  async function voteWithout({ world, people, host }, ...sleepers) {
    await nominate(people);
    for (const person of without(people, ...sleepers)) await person.take('vote', { ja: false });
    if (sleepers.length > 0) await world.advance(host.view.timers[0].endsAtMs - world.nowMs);
  }

  test('two time-outs running mark a player away until they take the seat back', async () => {
    const scene = await hitlerGame(7, RELAXED);
    const { world, people, host, president } = scene;
    const sleeper = people[(president.view.you + 5) % 7];
    await voteWithout(scene, sleeper);
    expect(seatShown(host, sleeper).away).toBeUndefined();
    await voteWithout(scene, sleeper);
    await sleeper.reload();
    expect(seatShown(host, sleeper).away).toBe('idle');

    await nominate(people);
    await expectRefused(world, 'away', () => sleeper.command({ type: 'vote', ja: true }));
    await sleeper.take('takeBack');
    await sleeper.take('vote', { ja: true });
  });

  test('two time-outs with a move between them do not', async () => {
    const scene = await hitlerGame(7, RELAXED);
    const sleeper = scene.people[(scene.president.view.you + 5) % 7];
    await voteWithout(scene, sleeper);
    await voteWithout(scene);
    await voteWithout(scene, sleeper);
    expect(seatShown(scene.host, sleeper).away).toBeUndefined();
  });

  test('a game goes on to its end when all but one have left, and no stand-in claims', async () => {
    const { world, people, president } = await hitlerGame(5, RELAXED);
    for (const leaver of without(people, president)) await leaver.take('leave');
    await world.play([president]);
    expect(president.view.game.claims.filter(([seat]) => seat !== president.view.you)).toEqual([]);
    expect(president.view.game.turns.filter(({ forced }) => forced)).toEqual([]);
  });
});

describe('without a clock', () => {
  test('a bot steps in only when the host asks, and only for somebody who is offline', async () => {
    const { world, host, president, others } = await hitlerGame();
    await president.disconnect();
    await world.advance(30 * MINUTE);
    expect(host.view.game.phase).toBe('nominate');
    const standIn = ({ view }) => host.command({ type: 'standIn', member: view.member });
    await expectRefused(world, 'bad-choice', () => standIn(others[0]));

    await standIn(president);
    await world.advance(10 * SECOND);
    expect(host.view.game).toMatchObject({ phase: 'vote', voted: [president.view.you] });
    await president.reconnect();
    expect(seatShown(host, president).away).toBeUndefined();
  });

  test('watchers are not left with a frozen room when every player has left', async () => {
    const scene = await hitlerGame();
    const watcher = await watcherOf(scene);
    for (const person of scene.people) await person.take('leave');
    await watcher.take('support', { motion: 'abandon' });
    expect(watcher.view).toMatchObject({ status: 'waiting', host: watcher.view.member });
  });
});

describe('a socket that dies without a word', () => {
  test('is noticed within minutes, though nothing is sent to it', async () => {
    const { world, people, host } = await waitingRoom(3);
    people[1].vanish();
    await world.advance(5 * MINUTE);
    expect(host.view.players.map(({ online }) => online)).toEqual([true, false, true]);
  });

  test('is told by the heartbeats that it promised, and closed', async () => {
    const world = new World();
    const [beating, silent] = await world.gather(2, HITLER, {}, { arrival: { heartbeatMs: MINUTE } });
    for (let minutes = 0; minutes < 5; minutes++) {
      await world.advance(MINUTE);
      await beating.sync();
    }
    expect(beating.view.players.map(({ online }) => online)).toEqual([true, false]);
    expect(world.sockets.has(silent.socket.id)).toBe(false);
  });
});

describe('a hand-over', () => {
  async function abandonedHand() {
    const scene = await hitlerGame();
    const watcher = await watcherOf(scene);
    await elect(scene.people);
    await scene.president.take('note', { text: 'Trust nobody' });
    await scene.president.disconnect();
    const command = { type: 'handOver', member: scene.president.view.member, watcher: watcher.view.member };
    return { ...scene, watcher, handOver: () => scene.host.command(command) };
  }

  test('is not offered for a seat that has only just lost its socket', async () => {
    const { world, handOver } = await abandonedHand();
    await expectRefused(world, 'not-offered', handOver);
  });

  test('gives a watcher the seat with its knowledge, and tells the table nothing else', async () => {
    const { world, people, host, president, watcher, handOver } = await abandonedHand();
    const { you, game } = president.view;
    await world.advance(2 * MINUTE);
    const stayed = without(people, president);
    const known = stayed.map(({ view }) => view.game);
    await handOver();

    expect(watcher.view).toMatchObject({ you, game });
    expect((await watcher.history()).notes).toMatchObject([{ text: 'Trust nobody' }]);
    expect(host.view.notices).toEqual([
      { kind: 'handed-over', seat: you, from: president.name, to: 'Wanda' },
    ]);
    expect(stayed.map(({ view }) => view.game)).toEqual(known);
    await world.play([...stayed, watcher]);
  });

  test('leaves the seat’s first holder a watcher, who can be given no second seat', async () => {
    const { world, host, president, others, handOver } = await abandonedHand();
    await world.advance(2 * MINUTE);
    await handOver();
    expect((await president.reconnect()).view).toMatchObject({ you: null, game: { role: null, hand: [] } });
    expect((await president.history()).notes).toEqual([]);
    await others[0].take('leave');
    expect(host.offer('handOver')).toBeUndefined();
  });
});

describe('moving to another device', () => {
  const pass = 'a-pass-made-up-by-the-old-device';

  async function moving() {
    const scene = await hitlerGame();
    await scene.president.take('moveDevice', { pass });
    const tablet = scene.world.person('Anything');
    const redeem = (device, given = pass) => device.join(undefined, { room: scene.room, pass: given });
    return { ...scene, phone: scene.president, tablet, redeem };
  }

  test('takes the seat, name and knowledge along, unseen by the table', async () => {
    const { people, phone, tablet, redeem } = await moving();
    expect(await heardBy(without(people, phone), () => redeem(tablet))).toEqual([]);
    expect(tablet.view).toEqual(phone.view);
    expect((await redeem(tablet)).view).toEqual(phone.view);
    expect((await tablet.reload()).view.game).toEqual(phone.view.game);
  });

  test.each([false, true])('shuts the old device out (its socket being the newer: %s)', async (newer) => {
    const { world, people, phone, tablet, redeem } = await moving();
    if (newer) await phone.reload();
    await redeem(tablet);
    expect(phone.frames.at(-1).type).toBe('replaced');
    expect(await heardBy([phone], () => elect(people.with(phone.view.you, tablet)))).toEqual([]);
    expect(tablet.view.game.hand).toHaveLength(3);
    await expectRefused(world, 'not-joined', () => phone.command({ type: 'leave' }));
    await expectRefused(world, 'not-a-member', () => phone.reconnect());
  });

  test('leaves no second seat to a late copy of the join from the old device', async () => {
    const { world, host, code } = await waitingRoom(1);
    const phone = world.person('Bo');
    await phone.join(code, { id: 'in' });
    await phone.take('moveDevice', { pass });
    await world.person('Bo').join(undefined, { room: phone.room, pass });
    await expectRefused(world, 'not-a-member', () => phone.join(code, { id: 'in', name: 'Cy' }));
    expect(nameList(host.view.players)).toEqual(['Ana', 'Bo']);
  });

  test('and back again does not put out the first device, which had been watching meanwhile', async () => {
    const { code, phone, tablet, redeem } = await moving();
    await redeem(tablet);
    await phone.join(code, { name: 'Onlooker' });
    await tablet.take('moveDevice', { pass });
    const heard = await heardBy([phone], () => redeem(phone));
    expect(heard.map(({ type }) => type)).toEqual(['view']);
  });

  test('takes a pass that is right, unused, recent and hard to guess', async () => {
    const { world, phone, tablet, redeem } = await moving();
    await expectRefused(world, 'weak-pass', () => phone.command({ type: 'moveDevice', pass: '1234' }));
    await expectRefused(world, 'bad-pass', () => redeem(tablet, `${pass}?`));
    await redeem(tablet);
    const thief = world.person('Thief');
    await expectRefused(world, 'bad-pass', () => redeem(thief));

    await tablet.take('moveDevice', { pass });
    await world.advance(60 * MINUTE);
    await expectRefused(world, 'bad-pass', () => redeem(thief));
  });

  test('cannot show one player two seats', async () => {
    const { world, host, redeem } = await moving();
    await expectRefused(world, 'holds-another-seat', () => redeem(host));
  });
});

describe('giving a game up', () => {
  const support = async (people, motion = 'abandon') => {
    for (const person of people) await person.take('support', { motion });
  };

  test.each([
    [5, 4],
    [3, 2],
    [2, 2],
    [1, 1],
  ])('with %i who have not been long gone takes %i', async (connected, needed) => {
    const { world, people, host, code } = await hitlerGame();
    for (const person of people.slice(connected)) await person.disconnect();
    await world.advance(61 * SECOND);
    await support(people.slice(1, needed));
    expect(host.view.status).toBe('playing');
    await support([host]);
    expect(host.view).toMatchObject({ status: 'waiting', code, notices: [{ kind: 'abandon' }] });
  });

  test('is up to the living: not to watchers or ghosts', async () => {
    const scene = await wordGame(4);
    const [ana, bo, ghost] = scene.people;
    await defeat(ana, ghost);
    for (const person of [ghost, await watcherOf(scene)]) {
      await expectRefused(scene.world, 'not-offered', () =>
        person.command({ type: 'support', motion: 'abandon' }),
      );
    }
    await support([ana, bo]);
    expect(ana.view.status).toBe('waiting');
  });

  test('counts each person once, and not after they withdraw', async () => {
    const { world, people, host } = await hitlerGame();
    await support(people.slice(0, 3));
    await expectRefused(world, 'not-offered', () => host.command({ type: 'support', motion: 'abandon' }));
    await host.take('withdraw');
    await support([people[3]]);
    expect(host.view.status).toBe('playing');
  });

  test('lapses, and its support with it', async () => {
    const { world, people, host } = await hitlerGame();
    await support(people.slice(0, 3));
    await world.advance(host.view.motion.endsAtMs - world.nowMs);
    expect(host.view.motion).toBeUndefined();
    await support([people[3]]);
    expect(host.view.status).toBe('playing');
  });

  test('by a remake deals again, and does not pull back a supporter who has left for another table', async () => {
    const { people, host } = await hitlerGame(6);
    const leaver = people[5];
    await support([leaver], 'remake');
    await leaver.take('leave');
    await leaver.create();
    expect(await heardBy([leaver], () => support(people.slice(0, 4), 'remake'))).toEqual([]);
    expect(host.view).toMatchObject({ status: 'playing', gameNumber: 2, notices: [{ kind: 'remake' }] });
    expect(nameList(host.view.players)).toEqual(nameList(people.slice(0, 5)));
  });

  test('by a remake with too few left goes back to the waiting room', async () => {
    const { people, host } = await hitlerGame();
    await people[4].take('leave');
    await support(people.slice(0, 3), 'remake');
    expect(host.view.status).toBe('waiting');
  });
});

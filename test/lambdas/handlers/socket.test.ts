import { describe, expect, test } from 'vitest';
import { FRAME_BYTES } from '../../../shared/limits.ts';
import { fill } from '../../../shared/offers.ts';
import {
  elect,
  expectRefused,
  heardBy,
  hitlerGame,
  nominate,
  seatShown,
  waitingRoom,
  watcherOf,
  wordGame,
  writesRoom,
} from '../../support/scenes.ts';
import { HITLER, World } from '../../support/world.ts';

describe('bad input', () => {
  test.each([
    ['bad-frame', null, 'hello'],
    ['bad-frame', null, ''],
    ['bad-frame', null, '{"action":"sync","room":"r","seq":0}'],
    ['bad-frame', 'a', '{"action":"command","id":"a","room":"r"}'],
    ['unknown-action', 'a', '{"action":"dance","id":"a"}'],
    ['too-large', 'a', JSON.stringify({ action: 'sync', id: 'a', padding: 'x'.repeat(FRAME_BYTES) })],
  ])('%#: is refused as %s with the id %s, and costs no look at the table', async (code, id, body) => {
    const { world, host } = await waitingRoom(2);
    const calls = await world.callsDuring(() => host.sendText(body));
    expect(host.frames.at(-1)).toEqual({ type: 'refused', id, code, message: expect.any(String) });
    expect(calls.map(({ op }) => op)).toEqual(['post']);
  });

  test.each([
    { action: 'command', command: { type: 'start' } },
    { action: 'command', command: { type: 'say', text: 'Hello' } },
    { action: 'sync', seq: 0 },
    { action: 'history' },
  ])('%j needs a socket that has joined that room, and works once it has', async (frame) => {
    const { world, host, room } = await waitingRoom(5);
    host.open();
    await host.create();
    const send = () => host.send({ ...frame, room, id: 'kept' });
    await expectRefused(world, 'not-joined', send);
    await host.reconnect({ room });
    expect((await send())?.type).not.toBe('refused');
  });

  test('a move out of turn is refused, whoever the frame says that it is from', async () => {
    const { world, president, others } = await hitlerGame();
    const { step, target } = president.offer('nominate');
    const command = { type: 'nominate', step, target: target[0], seat: president.view.you };
    const frame = { action: 'command', room: president.room, token: president.token, command };
    await expectRefused(world, 'not-your-turn', () => others[0].send(frame));
  });

  test('a ballot for an election that has closed is stale in the next', async () => {
    const { world, people, host } = await hitlerGame();
    await nominate(people);
    const late = fill(host.offer('vote'), { ja: true });
    for (const person of people) await person.take('vote', { ja: false });
    await nominate(people);
    await expectRefused(world, 'stale', () => host.command(late));
  });

  test('a move of one game is stale in the next', async () => {
    const { world, people, host } = await hitlerGame();
    await nominate(people);
    const late = fill(host.offer('vote'), { ja: true });
    for (const person of people.slice(1)) await person.take('support', { motion: 'remake' });
    await nominate(people);
    await expectRefused(world, 'stale', () => host.command(late));
  });

  test('a fault in the rules is refused as ours, and changes nothing', async () => {
    const { world, president, room } = await hitlerGame();
    await world.tamper(room, ({ phase }) => {
      phase.state.turns = [];
    });
    await expectRefused(world, 'internal', () => president.command({ type: 'nominate', target: 0 }));
  });

  test('fields that we do not know are ignored', async () => {
    const { host, room } = await waitingRoom(5);
    await host.send({ action: 'command', room, colour: 'red', command: { type: 'start', hurry: true } });
    expect(host.view.status).toBe('playing');
  });
});

describe('ballots', () => {
  test('ten cast in the same instant all count, and each is answered once', async () => {
    const { people, host } = await hitlerGame(10);
    await nominate(people);
    const cast = (person, seat) => person.command(fill(person.offer('vote'), { ja: seat < 6 }), 'ballot');
    await Promise.all(people.map(cast));
    expect(host.view.game.turns[0].ballots).toBe('JJJJJJNNNN');
    for (const { frames, view } of people) {
      expect(frames.filter(({ ack, id }) => (ack ?? id) === 'ballot')).toMatchObject([{ type: 'view' }]);
      expect(view.game.phase).toBe('discard');
    }
  });

  test('name their election, and stay on offer until it closes', async () => {
    const { people, host } = await hitlerGame();
    await nominate(people);
    const { step } = host.offer('vote');
    await host.take('vote', { ja: true });
    expect(host.offer('vote')).toMatchObject({ step, ja: [true, false] });
    for (const person of people.slice(1)) await person.take('vote', { ja: true });
    expect(host.offer('vote')).toBeUndefined();
  });

  test('Ja tapped twice stands once and shows, and the second tap gets a plain ack', async () => {
    const { people, host } = await hitlerGame();
    await nominate(people);
    const ja = fill(host.offer('vote'), { ja: true });
    const answers = await Promise.all([host.command(ja), host.command(ja)]);
    expect(answers.map(({ type }) => type).sort()).toEqual(['ack', 'view']);
    expect(host.view.game).toMatchObject({ ballot: true, voted: [host.view.you] });
  });

  test('a late copy of Ja does not undo a later Nein, even if that Ja had changed nothing', async () => {
    const { people, host } = await hitlerGame();
    await nominate(people);
    const ja = fill(host.offer('vote'), { ja: true });
    await host.command(ja, 'first');
    await host.command(ja, 'second');
    await host.take('vote', { ja: false });
    for (const id of ['first', 'second']) expect((await host.command(ja, id)).type).not.toBe('refused');
    expect(host.view.game.ballot).toBe(false);
  });
});

describe('a resend', () => {
  const gift = (giver) => fill(giver.offer('gift'), { target: 1, points: 1 });

  test('takes effect once: at once, later, or on another socket', async () => {
    const { people, host } = await wordGame();
    const command = gift(host);
    const send = () => host.command(command, 'gift');
    const answers = [...(await Promise.all([send(), send(), send()])), await send()];
    await host.reload();
    answers.push(await send());
    expect(answers.filter(({ type }) => type === 'refused')).toEqual([]);
    expect(people.map(({ view }) => view.game.you.points)).toEqual([10, 12, 11, 11]);
  });

  test('never takes effect twice, however many commands have come between', async () => {
    const { people, host } = await wordGame();
    const command = gift(host);
    await host.command(command, 'gift');
    for (let between = 1; between <= 30; between++) {
      await host.take('passUntil', { points: between });
      await host.command(command, 'gift');
    }
    expect(people.map(({ view }) => view.game.you.points)).toEqual([10, 12, 11, 11]);
  });

  test('is not mistaken for another player’s frame of the same id', async () => {
    const { people } = await wordGame();
    for (const giver of [people[0], people[2]]) await giver.command(gift(giver), '1');
    expect(people[1].view.game.you.points).toBe(13);
  });

  test('of the start deals no second game, even once the first is over', async () => {
    const { world, people, host } = await waitingRoom(5);
    const start = fill(host.offer('start'));
    await host.command(start, 'start');
    await world.play(people);
    await host.command(start, 'start');
    expect(host.view).toMatchObject({ status: 'over', gameNumber: 1 });
  });

  test('tells those whom the first copy changed and died before telling', async () => {
    const { world, people, host } = await wordGame();
    const command = gift(host);
    world.intercept = async (call, proceed) => {
      const result = await proceed();
      if (writesRoom(call)) throw new Error('The reply was lost');
      return result;
    };
    expect((await host.command(command, 'gift')).code).toBe('rate-limited');
    world.intercept = undefined;
    expect(await heardBy(people.slice(2), () => host.command(command, 'gift'))).toEqual([]);
    expect(people.map(({ view }) => view.game.you.points)).toEqual([10, 12, 11, 11]);
  });
});

describe('trouble with the store or the gateway', () => {
  test('a move that could not be stored is shown to nobody, and is to be resent', async () => {
    const { world, people, host } = await waitingRoom(5);
    world.intercept = (call, proceed) => (writesRoom(call) ? Promise.reject(new Error('Down')) : proceed());
    const frames = await heardBy(people, () => host.command({ type: 'start' }, 'start'));
    expect(frames).toMatchObject([{ type: 'refused', code: 'rate-limited' }]);
    world.intercept = undefined;
    expect((await host.command({ type: 'start' }, 'start')).view.status).toBe('playing');
  });

  test('a lock that is never won ends in an answer before the function’s time is up', async () => {
    const { world, host } = await waitingRoom(5);
    const startedAtMs = world.nowMs;
    world.intercept = (call, proceed) => (writesRoom(call) ? false : proceed());
    expect((await host.command({ type: 'start' })).code).toBe('rate-limited');
    expect(world.nowMs - startedAtMs).toBeLessThan(10_000);
  });

  test('a throttled post holds up nobody else, and is made again', async () => {
    const { world, people, host } = await waitingRoom(5);
    world.intercept = ({ op, target }, proceed) =>
      op === 'post' && target === people[2].socket.id ? Promise.reject(new Error('429')) : proceed();
    await host.take('start');
    await world.advance(5000);
    expect(people.filter(({ view }) => view.status === 'waiting')).toEqual([people[2]]);
    world.intercept = undefined;
    await world.advance(20_000);
    expect(people[2].view.status).toBe('playing');
  });
});

describe('sync', () => {
  test('is answered with the view when behind, and with nothing when not', async () => {
    const { host } = await hitlerGame();
    const { seq, view } = host;
    expect(await host.sync()).toEqual([]);
    expect(await host.sync({ seq: seq - 1 })).toMatchObject([{ type: 'view', seq, view }]);
  });

  test('is acknowledged when it asks to be', async () => {
    const { host } = await hitlerGame();
    expect(await host.sync({ id: 'ping', probe: true })).toMatchObject([{ type: 'ack', id: 'ping' }]);
  });

  test('writes no room', async () => {
    const { world, host } = await hitlerGame();
    await world.advance(30_000);
    expect((await world.callsDuring(() => host.sync())).filter(writesRoom)).toEqual([]);
  });
});

describe('seq', () => {
  test('never falls, and names one view: across sockets, seats, leaving and games', async () => {
    const { world, people, host, code } = await waitingRoom(5);
    const bo = people[1];
    await bo.take('moveDevice', { pass: 'a-pass-that-is-long-enough' });
    await bo.take('stand');
    await bo.take('leave');
    await bo.join(code);
    await host.take('moveSeat', { member: bo.view.member, to: 0 });
    await host.take('start');
    await bo.reload();
    await world.play(people);
    await host.take('start');

    for (const { frames } of people) {
      const views = frames.filter(({ type }) => type === 'view');
      views.slice(1).forEach(({ seq, view }, index) => {
        if (seq === views[index].seq) expect(view).toEqual(views[index].view);
        else expect(seq).toBeGreaterThan(views[index].seq);
      });
    }
  });
});

describe('a player is online while their newest socket is open', () => {
  test('so an old socket’s late disconnect leaves them online, and still served', async () => {
    const { people, host, others } = await hitlerGame();
    const [mover] = others;
    const old = mover.socket;
    await mover.reconnect();
    expect(await heardBy(people, () => mover.disconnect(old))).toEqual([]);
    await nominate(people);
    expect(mover.offer('vote')).toBeDefined();
    await mover.disconnect();
    expect(seatShown(host, mover).online).toBe(false);
  });

  test('so a join that comes late from an old socket does not unseat the new one', async () => {
    const { people, host, others, room } = await hitlerGame();
    const [mover] = others;
    const old = mover.socket;
    await mover.reconnect();
    await mover.send({ action: 'join', token: mover.token, name: mover.name, room }, old);
    await mover.disconnect(old);
    await elect(people);
    expect(seatShown(host, mover).online).toBe(true);
  });

  test('so an older tab is told, and gets no more, until the newer one closes', async () => {
    const { world, people, host: older, code, room } = await hitlerGame();
    const newer = world.person(older.name, { token: older.token });
    expect(await heardBy([older], () => newer.join(code))).toEqual([{ type: 'replaced', room }]);
    expect(await heardBy([older], () => nominate(people))).toEqual([]);
    await expectRefused(world, 'replaced', () => older.command({ type: 'vote', ja: true }));

    await newer.disconnect();
    await older.sync();
    await older.take('vote', { ja: true });
    expect(seatShown(people[1], older).online).toBe(true);
  });

  test('so a socket found gone by a public send is shown offline', async () => {
    const scene = await hitlerGame();
    scene.others[0].vanish();
    const watcher = await watcherOf(scene);
    expect(seatShown(watcher, scene.others[0]).online).toBe(false);
  });

  test('so one socket in two rooms goes offline in both', async () => {
    const world = new World();
    const hosts = [world.person('Ana'), world.person('Bo')];
    const guest = world.person('Cy');
    for (const host of hosts) await guest.join((await host.create(HITLER)).view.code);
    await guest.disconnect();
    expect(hosts.map((host) => seatShown(host, guest).online)).toEqual([false, false]);
  });
});

test('a late copy of a ballot that changed nothing cannot undo a later one, however many came between', async () => {
  const { world, people, host } = await hitlerGame();
  const president = people.find((person) => person.offer('nominate'));
  await president.take('nominate', { target: president.offer('nominate').target[0] });
  await host.take('vote', { ja: true });
  const again = { ...host.offer('vote'), ja: true };
  for (let taps = 0; taps < 8; taps++) await host.command(again, `tap-${taps}`);
  await host.take('vote', { ja: false });
  const { state } = (await world.stored(host.room)).phase;
  for (let taps = 0; taps < 8; taps++) await host.command(again, `tap-${taps}`);
  expect((await world.stored(host.room)).phase.state).toEqual(state);
});

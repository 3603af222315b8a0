import { describe, expect, test } from 'vitest';
import { hashSecret } from '../../../lambdas/hash.ts';
import { changeSettings } from '../../../lambdas/site.ts';
import { RATES } from '../../../shared/limits.ts';
import { makeKey, moderate, profileOf, quickPlay, strangers } from '../../support/public-scenes.ts';
import { MINUTE, SECOND } from '../../support/scenes.ts';
import { accepted, HITLER, World } from '../../support/world.ts';

const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const HOME = { address: '198.51.100.7' };

const report = (by, accused, text = '', reason = 'abuse') =>
  by.take('report', { member: accused.view?.member ?? accused, reason, text });

async function table(count = 3, details = {}) {
  const world = new World();
  await makeKey(world);
  const [ana, troll, ...others] = await world.gather(count, HITLER, { public: true }, details);
  return { world, ana, troll, others };
}

const firstReport = async (world) => (await moderate(world, 'look')).reports[0];

/** Each is reported in a room of their own. */
async function reportMany(world, count) {
  for (let number = 0; number < count; number++) {
    const [host] = await world.gather(1, HITLER, { public: true });
    const accused = world.person(`Pest ${number}`);
    await accused.join(host.view.code);
    await report(host, accused);
    world.nowMs += SECOND;
  }
}

describe.each([
  ['ban', 'bannedUntilMs'],
  ['mute', 'mutedUntilMs'],
])('of two %ss', (action, end) => {
  test('the longer stands, unless it is shortened on purpose', async () => {
    const { world, ana, troll, others } = await table();
    for (const reporter of [ana, others[0]]) await report(reporter, troll);
    const [first, second] = (await moderate(world, 'look')).reports;
    await moderate(world, action, { report: first.id, hours: 365 * 24 });
    const kept = await moderate(world, action, { report: second.id, hours: 24 });
    expect(kept.players[first.player][end]).toBe(world.nowMs + 365 * DAY);
    expect(kept.done).toMatchObject({ longerStood: true, by: 'Mo' });
    await moderate(world, action, { report: second.id, hours: 24, shorten: true });
    expect((await profileOf(troll))[end]).toBe(world.nowMs + DAY);
  });
});

describe('a ban by address', () => {
  async function banned(details, hours = 24) {
    const scene = await table(3, details);
    const regular = scene.world.person('Regular', details);
    await profileOf(regular, 'save', { name: 'Regular' });
    scene.world.nowMs += SECOND;
    await report(scene.ana, scene.troll);
    const { id, player } = await firstReport(scene.world);
    const desk = await moderate(scene.world, 'ban', { report: id, hours });
    scene.world.nowMs += SECOND;
    return { ...scene, regular, player, desk };
  }

  test('spares the reporter, the table, and whoever had a profile, and catches a new one', async () => {
    const { world, ana, others, regular } = await banned(HOME);
    for (const person of [ana, others[0]]) await person.take('say', { text: 'Still here' });
    accepted(await quickPlay(regular));
    const disguise = world.person('Disguise', HOME);
    await profileOf(disguise, 'save', { name: 'Disguise' });
    expect(await quickPlay(disguise)).toMatchObject({ code: 'banned' });
  });

  test.each([
    [24, 12 * HOUR],
    [365 * 24, 7 * DAY],
  ])('of a ban of %i hours is shorter than the profile’s', async (hours, lastsMs) => {
    const { world, troll } = await banned(HOME, hours);
    world.nowMs += lastsMs - 2 * SECOND;
    expect(await quickPlay(world.person('New', HOME))).toMatchObject({ code: 'banned' });
    world.nowMs += 2 * SECOND;
    accepted(await quickPlay(world.person('New', HOME)));
    expect(await quickPlay(troll)).toMatchObject({ code: 'banned' });
  });

  test('is lifted with its own ban, and not with another’s at that address', async () => {
    const { world, ana, others, player } = await banned(HOME);
    await report(ana, others[0]);
    const second = (await moderate(world, 'look')).reports.find((each) => each.player !== player);
    await moderate(world, 'ban', { report: second.id, hours: 24 });
    await moderate(world, 'ban', { player, hours: 0 });
    expect(await quickPlay(world.person('New', HOME))).toMatchObject({ code: 'banned' });
    await moderate(world, 'ban', { player: second.player, hours: 0 });
    accepted(await quickPlay(world.person('New', HOME)));
  });

  test('falls on nobody where the address is not known, and the desk says so', async () => {
    const { world, troll, player, desk } = await banned({ address: '' });
    accepted(await quickPlay(world.person('New', { address: '' })));
    expect(await quickPlay(troll)).toMatchObject({ code: 'banned' });
    expect(desk.players[player].hasAddress).toBe(false);
  });
});

describe('the desk', () => {
  async function allPages(world, list, query = {}) {
    const desks = [await moderate(world, 'look', query)];
    while (desks.at(-1).next[list])
      desks.push(await moderate(world, 'look', { ...query, pages: { [list]: desks.at(-1).next[list] } }));
    return desks;
  }

  test('lifts a ban after 200 newer actions, and after its report has expired', async () => {
    const { world, ana, troll } = await table();
    await report(ana, troll);
    await moderate(world, 'ban', { report: (await firstReport(world)).id, hours: 365 * 24 });
    world.nowMs += 100 * DAY;
    for (let times = 0; times < 200; times++)
      await moderate(world, 'switch', { name: 'publicRoomsOff', on: false });
    const log = (await allPages(world, 'log')).flatMap((desk) => desk.log);
    expect([log.length, log.at(-1).action]).toEqual([201, 'ban']);

    const [player] = (await moderate(world, 'look')).sanctioned;
    expect((await moderate(world, 'ban', { player, hours: 0 })).sanctioned).toEqual([]);
    accepted(await quickPlay(troll));
  });

  test('pages its reports with all those about one player together, and pages and searches its sanctions', async () => {
    const { world, ana, troll, others } = await table();
    await report(ana, troll);
    await reportMany(world, 60);
    await report(others[0], troll);
    const desks = await allPages(world, 'reports');
    const reports = desks.flatMap((desk) => desk.reports);
    expect([reports.length, new Set(reports.map(({ id }) => id)).size]).toEqual([62, 62]);
    expect(desks[0].reports.filter(({ accused }) => accused.name === troll.name)).toHaveLength(2);
    expect(desks[0].players[reports[0].player].reports).toBe(2);

    for (const { id } of reports) await moderate(world, 'mute', { report: id, hours: 1 });
    expect(new Set((await allPages(world, 'sanctioned')).flatMap((desk) => desk.sanctioned)).size).toBe(61);
    const found = await moderate(world, 'look', { search: ' PÉST 59' });
    expect(found.sanctioned.map((player) => found.players[player].name)).toEqual(['Pest 59']);
    world.nowMs += HOUR;
    expect((await moderate(world, 'look')).sanctioned).toEqual([]);
  });

  test('names the key that acted, and a revoked key opens nothing', async () => {
    const { world } = await table();
    const keys = ['Mo', 'Jo'].map((name) => ({ name, hash: hashSecret(`key of ${name}`) }));
    await changeSettings(world.services, () => ({ keys: { moderation: keys } }));
    const flip = (key) => moderate(world, 'switch', { key, name: 'publicRoomsOff', on: true });
    await flip('key of Mo');
    world.nowMs += SECOND;
    expect((await flip('key of Jo')).log.map(({ by }) => by)).toEqual(['Jo', 'Mo']);
    await changeSettings(world.services, () => ({ keys: { moderation: keys.slice(1) } }));
    for (let times = 0; times < RATES.wrongKeysPerAddress.burst; times++)
      expect(await flip('key of Mo')).toMatchObject({ code: 'wrong-key' });
    expect(await flip('key of Jo')).toMatchObject({ keyName: 'Jo' });
  });

  test.each([
    ['closeRoom', { room: 'https://what? é' }, 'no-such-room'],
    ['closeRoom', { room: '' }, 'no-such-room'],
    ['resolve', { report: 'a#b' }, 'no-such-report'],
    ['ban', { player: 'nobody', hours: 1 }, 'no-such-player'],
    ['ban', { player: 'nobody', hours: 1e6 }, 'bad-hours'],
  ])('explains %s with %j in an operator’s words', async (action, fields, code) => {
    const { world } = await table();
    const answer = await moderate(world, action, fields);
    expect(answer.code).toBe(code);
    expect(answer.message).not.toMatch(/field|your host/);
  });
});

describe('a report', () => {
  test('that is sent again in the same game is added to the first, and opens it again', async () => {
    const { world, ana, troll } = await table();
    await troll.take('say', { text: 'One' });
    await report(ana, troll, 'Rude');
    await moderate(world, 'resolve', { report: (await firstReport(world)).id });
    await troll.take('say', { text: 'Two' });
    const second = { type: 'report', member: troll.view.member, reason: 'cheating', text: 'And cheats' };
    for (let copies = 0; copies < 2; copies++) accepted(await ana.command(second, 'second'));
    expect((await moderate(world, 'look')).reports).toMatchObject([
      {
        text: 'Rude',
        more: [{ reason: 'cheating', text: 'And cheats' }],
        lines: [{ text: 'One' }, { text: 'Two' }],
      },
    ]);
    for (let times = 0; times < 4; times++) await report(ana, troll);
    expect(await ana.command(second)).toMatchObject({ code: 'too-many-reports' });
  });

  test.each(['one token', 'new tokens', 'their own new names'])(
    'can be made of somebody who left without a word, however often %s come and go',
    async (who) => {
      const { world, ana, troll } = await table();
      const { member } = troll.view;
      await troll.take('leave');
      const [churner] = who === 'their own new names' ? [troll] : strangers(world, 1);
      for (let times = 0; times < 40; times++) {
        const token = who === 'new tokens' ? `token-${times}`.padEnd(22, '-') : churner.token;
        accepted(await churner.join(ana.view.code, { token, name: `Churn ${times}` }));
        await churner.take('leave');
        world.nowMs += 3 * SECOND;
      }
      expect(ana.view.departed).toContainEqual({ id: member, name: troll.name });
      await report(ana, member, '', 'name');
      await ana.take('block', { member });
      expect((await firstReport(world)).accused.name).toBe(troll.name);
      expect((await world.http(`/api/watch/${ana.view.watch}`)).body).not.toContain('Churn');
    },
  );
});

test('nobody slips off the list of those who can be reported by a pass, or by another’s moves of device', async () => {
  const { world, ana, troll, others } = await table();
  const { member } = troll.view;
  let device = others[0];
  for (let moves = 0; moves < 18; moves++) {
    const pass = `pass-${moves}`.padEnd(22, '-');
    await device.take('moveDevice', { pass });
    device = moves === 0 ? troll : world.person('Device');
    if (moves === 0) troll.open();
    accepted(await device.join(undefined, { room: ana.room, pass }));
  }
  expect(ana.view.departed).toEqual([{ id: member, name: troll.name }]);
});

test('a ban by address spares somebody without a profile who was sitting at another table', async () => {
  const { world, ana, troll } = await table(2, HOME);
  const neighbour = world.person('Neighbour', HOME);
  await neighbour.create(HITLER, { public: true });
  world.nowMs += SECOND;
  await report(ana, troll);
  await moderate(world, 'ban', { report: (await firstReport(world)).id, hours: 24 });
  accepted(await neighbour.command({ type: 'say', text: 'Still here' }));
});

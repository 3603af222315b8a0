import { describe, expect, test } from 'vitest';
import { feedOf, moderatorOf, queuedViewers, STREAMER, studio } from '../support/audience-scenes.ts';
import { deal, makeKey, moderate } from '../support/public-scenes.ts';
import { chooseWords, defeat, elect, nominate, SECOND, WORDS } from '../support/scenes.ts';
import { HANG, HITLER, World } from '../support/world.ts';

const ROOMS = {
  public: { public: true },
  streamed: { ...STREAMER, stageChat: true, crowd: true },
  delayed: { ...STREAMER, feedDelay: 10 },
};

async function election(people) {
  await nominate(people);
  await people[0].take('vote', { ja: true });
}

async function withGhost(people) {
  await chooseWords(people);
  await defeat(people[3], people[4]);
  await people[3].take('keepWord');
}

/** The host stands by without a seat, and in a streamed room so does a moderator. */
async function watchedGame(game: string, options) {
  const world = new World();
  const [host, ...gathered] = await world.gather(6, game, { ...options, clock: 'relaxed', startPoints: 10 });
  const staff = options.public ? [host] : [host, await moderatorOf(host)];
  await host.take('stand');
  const people = (await deal([host, ...gathered])).filter((person) => person !== host);
  await makeKey(world);
  await people[1].take('report', { member: people[0].view.member, reason: 'cheating', text: '' });
  return { world, host, staff, people };
}

/** All that reaches the audience, the lobby, the operator and the room's staff, around `act`. */
async function seenFromOutside(game: string, options, setUp, act) {
  const scene = await watchedGame(game, options);
  const { world, host, staff, people } = scene;
  await setUp(people);
  await world.advance(SECOND);
  await act(people, scene);
  const seen = [];
  for (const waitMs of [0, 11 * SECOND]) {
    await world.advance(waitMs);
    for (const path of [`watch/${host.view.watch}`, `watch/${host.view.watch}?live`, 'lobby'])
      seen.push(await world.http(`/api/${path}`));
    seen.push(await moderate(world, 'look'));
    for (const person of staff) await person.sync({ seq: 0 });
  }
  return {
    seen,
    rows: world.table.items().filter(({ ipk }) => ipk?.startsWith('lobby')),
    wires: staff.map(({ wire }) => wire),
  };
}

const scramble =
  (edit) =>
  (_people, { world, host }) =>
    world.tamper(host.room, ({ phase }) => edit(phase.state));

const SECRETS = [
  ['a changed ballot', HITLER, election, ([ana]) => ana.take('vote', { ja: false })],
  ['the roles', HITLER, elect, scramble(({ roles }) => roles.push(roles.shift()))],
  ['a scout', HANG, withGhost, ([ana]) => ana.take('scout', { target: 1, letter: 'e' })],
  ['a gift', HANG, withGhost, ([ana]) => ana.take('gift', { target: 1, points: 2 })],
  ['a bet', HANG, withGhost, (people) => people[4].take('bet', { target: 2 })],
  ['a whisper', HANG, withGhost, ([ana]) => ana.take('whisper', { target: 1, text: 'Ally?' })],
  ['a word', HANG, withGhost, scramble(({ players }) => Object.assign(players[0], { word: WORDS[6] }))],
];

describe.each(Object.entries(ROOMS))(
  'the feed, its headers, the lobby, the staff and the operator of a %s room',
  (_kind, options) => {
    const controls = new Map();
    function control(game: string, setUp) {
      if (!controls.has(setUp))
        controls.set(
          setUp,
          seenFromOutside(game, options, setUp, () => undefined),
        );
      return controls.get(setUp);
    }

    test.each(SECRETS)('show nothing of %s', async (_secret, game, setUp, act) => {
      expect(await seenFromOutside(game, options, setUp, act)).toEqual(await control(game, setUp));
    });

    test('do show a public move, so the comparison can fail', async () => {
      const { seen, wires } = await seenFromOutside(HANG, options, withGhost, ([ana]) => ana.take('pass'));
      const quiet = await control(HANG, withGhost);
      expect(seen[4]).not.toEqual(quiet.seen[4]);
      expect(wires).not.toEqual(quiet.wires);
    });
  },
);

describe('the join code', () => {
  test.each([
    ['a streamer’s room', {}],
    ['a room that only has an audience', { streamer: false, audience: true }],
  ])('of %s reaches neither the feed nor a guest', async (_kind, options) => {
    const { host } = await studio(4, options);
    const codes = [host.view.code];
    const [guest] = await queuedViewers(host, 1);
    await host.take('raffle', { seats: 1 });
    const feeds = [await feedOf(host)];
    await guest.claim();
    await host.take('rotateCode');
    codes.push(host.view.code);
    await host.take('start');
    await guest.person.reload();
    feeds.push(await feedOf(host));
    const seen = JSON.stringify([feeds, guest.person.wire]);
    expect([guest.person.view.you, codes.filter((code) => seen.includes(code))]).toEqual([4, []]);
    expect(JSON.stringify(feeds)).not.toContain(host.room);
  });
});

import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../shared/games/registry.ts';
import { referee } from '../../../shared/records/referee.ts';
import { hitlerGame, nameList, waitingRoom, writesRoom } from '../../support/scenes.ts';
import { HANG, HITLER, lexicon, World } from '../../support/world.ts';

function isDescribed(field) {
  if (typeof field !== 'object' || Array.isArray(field)) return field?.length !== 0;
  return ['min,max', 'maxLength'].includes(Object.keys(field).join());
}

describe.each([
  [HITLER, 7],
  [HANG, 4],
])('a whole game of %s', (game, count) => {
  test('describes every offer as the contract does, and ends in a record that replays', async () => {
    const world = new World();
    const people = await world.start(count, game, { startPoints: 4 });
    await world.play(people);
    const { view } = people[0];

    const offers = people.flatMap(({ frames }) => frames.flatMap((frame) => frame.view?.offers ?? []));
    expect(offers.filter((offer) => !Object.values(offer).every(isDescribed))).toEqual([]);
    const record = (await world.http(`/api/records/${view.record}`)).json;
    expect(record).toMatchObject({ format: 'backroom/1', game, players: nameList(view.players) });
    expect(referee(record, GAMES, lexicon)).toMatchObject({ legal: true, over: true, winners: view.winners });
    expect(world.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });
});

test('a reload in any phase returns the same seat, hand and knowledge', async () => {
  const phases = new Set();
  const wanted = ['nominate', 'vote', 'discard', 'enact', 'investigate', 'specialElection', 'execute'];
  for (let seed = 1; !wanted.every((phase) => phases.has(phase)); seed++) {
    expect(seed).toBeLessThan(20);
    const world = new World(seed);
    const people = await world.start(7);
    let last = people[0];
    while (last.view.status === 'playing') {
      const { phase, step } = last.view.game;
      // The one who has just moved may have learned something, and the one who moves next may hold tiles.
      const next = people[last.view.game.waitingOn[0]];
      for (const person of [last, next]) {
        const { you, game, offers } = person.view;
        const { view } = await person.reload();
        expect([view.you, view.game, view.offers]).toEqual([you, game, offers]);
      }
      phases.add(phase);
      await world.play(people, () => next.view.game.step !== step, 'random');
      last = next;
    }
  }
});

test('Secret Hitler’s view holds the viewer’s role and whom they were shown', async () => {
  const { people } = await hitlerGame(7);
  const roles = people.map(({ view }) => view.game.role);
  expect(roles.toSorted().join()).toBe('fascist,fascist,hitler,liberal,liberal,liberal,liberal');
  for (const { view } of people) {
    const team = [...roles.entries()].filter(([seat, role]) => seat !== view.you && role !== 'liberal');
    expect(view.game.known).toEqual(view.game.role === 'fascist' ? Object.fromEntries(team) : {});
  }
});

test('no game is shown as over before its record is stored', async () => {
  const { world, people, host } = await hitlerGame();
  world.intercept = ({ target }, proceed) =>
    target.startsWith('record#') ? Promise.reject(new Error('Down')) : proceed();
  await expect(world.play(people)).rejects.toThrow('rate-limited');
  expect(host.view.status).toBe('playing');
  world.intercept = undefined;
  await world.play(people);
  expect((await world.http(`/api/records/${host.view.record}`)).statusCode).toBe(200);
});

describe('over HTTP', () => {
  test('a private room’s public view can be cached for at most five seconds, and costs no write', async () => {
    const { world, host } = await hitlerGame();
    const watch = () => world.http(`/api/watch/${host.view.watch}`);
    const { statusCode, headers, json } = await watch();
    expect(statusCode).toBe(200);
    expect(headers['cache-control']).toMatch(/^public, max-age=[1-5]$/);
    expect(json.view).toMatchObject({ status: 'playing', you: null, offers: [], players: host.view.players });
    expect((await world.callsDuring(watch)).filter(writesRoom)).toEqual([]);
  });

  test.each(['/api/watch/nothing', '/api/watch/a%23b', `/api/records/${'x'.repeat(3000)}`, '/api/else'])(
    '%#: what is not there is a 404 with a sentence',
    async (path) => {
      const reply = await new World().http(path);
      expect(reply).toMatchObject({ statusCode: 404, json: { message: expect.stringMatching(/\.$/) } });
    },
  );

  test('an outage is a 503 that nothing may cache', async () => {
    const { world, host } = await waitingRoom(1);
    world.intercept = () => Promise.reject(new Error('Down'));
    const reply = await world.http(`/api/watch/${host.view.watch}`);
    expect(reply).toMatchObject({ statusCode: 503, headers: { 'cache-control': 'no-store' } });
  });
});

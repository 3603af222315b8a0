import { afterEach, expect, test, vi } from 'vitest';
import { hashSecret } from '../../lambdas/hash.ts';
import { unpackText } from '../../lambdas/store/packing.ts';
import { findGame } from '../../shared/games/registry.ts';
import { defeat, hitlerGame, WORDS, watcherOf, wordGame } from '../support/scenes.ts';
import { HANG } from '../support/world.ts';

afterEach(() => vi.restoreAllMocks());

const PASS = 'a-pass-made-up-by-the-old-device';
const foundIn = (text, secrets) => secrets.filter((secret) => text.includes(secret));

/** A game with every kind of secret in it. `check` is told which words the rules have revealed so far. */
async function playWords(check = (_scene, _revealed) => undefined) {
  const scene = await wordGame(4);
  const [ana, bo, cy, di] = scene.people;
  const everybody = [...scene.people, await watcherOf(scene)];
  const checkAll = async (...revealed) => {
    for (const person of everybody) await person.history();
    await check({ ...scene, everybody }, revealed);
  };

  await ana.take('moveDevice', { pass: PASS });
  await ana.take('whisper', { target: 2, text: 'whispered' });
  await di.take('note', { text: 'noted' });
  await di.take('say', { text: 'spoken' });
  for (const letter of 'pl') await bo.take('scout', { target: 2, letter });
  await checkAll();
  await defeat(ana, bo);
  await checkAll('kitten');
  await ana.take('swapWord', { word: 'unwritten' });
  await checkAll('kitten', 'walrus');
  await defeat(cy, di);
  await cy.take('keepWord');
  await checkAll('kitten', 'walrus', 'badger');
  return { ...scene, everybody };
}

async function expectWordsKept({ world, everybody, host }, revealed) {
  const held = everybody.flatMap(({ view }) => view.game.you?.word ?? []);
  const hidden = held.filter((word) => !revealed.includes(word));
  for (const { wire, view } of everybody) {
    const others = hidden.filter((word) => word !== view.game.you?.word);
    expect(foundIn(wire.join(), others), 'words on the wire').toEqual([]);
  }
  const outside = await world.http(`/api/watch/${host.view.watch}`);
  expect(foundIn(outside.body, [...hidden, ...revealed])).toEqual(revealed);
}

test('no word reaches anybody else’s wire before the rules reveal it', () => playWords(expectWordsKept));

test('the search for words notices a planted leak', async () => {
  const { view } = findGame(HANG);
  vi.spyOn(findGame(HANG), 'view').mockImplementation((state, seat) => ({
    ...view(state, seat),
    leak: state.players[2].word,
  }));
  await expect(playWords(expectWordsKept)).rejects.toThrow('words on the wire');
});

function identitiesOf(people) {
  return [PASS, ...people.flatMap(({ token, address, socket }) => [token, address, `"${socket.id}"`])];
}

test('no token, pass, address or socket id is on any wire, hashed or not', async () => {
  const { everybody, host } = await playWords();
  const secrets = identitiesOf(everybody).flatMap((secret) => [secret, hashSecret(secret)]);
  const sent = () => everybody.flatMap(({ wire }) => wire).join();
  expect(foundIn(sent(), secrets)).toEqual([]);

  await host.take('say', { text: host.token });
  expect(foundIn(sent(), secrets)).toEqual([host.token]);
});

test('no token, pass or address is stored or queued as it is', async () => {
  const { world, everybody } = await playWords();
  const values = world.table.items().flatMap(Object.values);
  const texts = values.map((value) => (value instanceof Uint8Array ? unpackText(value) : value));
  const kept = [...texts, ...world.queue.map(({ body }) => body)].join();
  const secrets = [PASS, ...everybody.flatMap(({ token, address }) => [token, address])];
  expect(foundIn(kept, [...secrets, 'plough'])).toEqual(['plough']);
});

test('logs hold no word, talk, name, code or identity, nor which kind of move was made', async () => {
  const { world, everybody, code, host } = await playWords();
  await host.sendText(`{"token":"${host.token}"`);
  await host.send({ action: host.token, id: PASS });
  const secrets = [
    ...WORDS,
    ...identitiesOf(everybody),
    code,
    'whisper',
    'noted',
    'spoken',
    'scout',
    'Wanda',
  ];
  expect(world.logs.length).toBeGreaterThan(20);
  expect(foundIn(JSON.stringify(world.logs), secrets)).toEqual([]);
});

test('logs hold no role or hand, even when an error quotes one', async () => {
  const { world, people, host } = await hitlerGame(5, { clock: 'brisk' });
  await world.play(people, () => host.view.game.phase === 'discard');
  const quoting = () => {
    throw new TypeError('Bad hand FFL\n    at the fascist’s seat');
  };
  const { apply } = findGame(host.view.gameId);
  const game = vi.spyOn(findGame(host.view.gameId), 'apply').mockImplementation(quoting);
  await host.command({ type: 'discard', policy: 'liberal' });
  await world.advance(host.view.timers[0].lengthMs + 1000);
  game.mockImplementation(apply);
  world.intercept = quoting;
  await host.sync();
  await world.http(`/api/watch/${host.view.watch}`);

  const errors = world.logs.filter(({ error }) => error === 'TypeError');
  expect(new Set(errors.map(({ event }) => event)).size).toBe(5);
  expect(foundIn(JSON.stringify(world.logs), ['FFL', 'fascist', 'liberal'])).toEqual([]);
});

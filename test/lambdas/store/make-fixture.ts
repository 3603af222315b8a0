/**
 * Writes the fixture of the present storage format: `node --import tsx test/lambdas/store/make-fixture.ts`.
 * Run it when FORMAT is raised. The fixture of a released format stands for real data, and is never rewritten.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { FORMAT } from '../../../lambdas/store/items.ts';
import { chooseWords, defeat, elect, MINUTE, SECOND, watcherOf } from '../../support/scenes.ts';
import { accepted, HANG, HITLER, type Person, World } from '../../support/world.ts';

const world = new World();

async function intoSecondGame(game: string, options: object, playOn: (people: Person[]) => Promise<object>) {
  const people = await world.start(5, game, { clock: 'relaxed', ...options });
  const [host] = people;
  await world.play(people);
  await world.advance(MINUTE);
  const { record, code, watch } = host.view;
  await host.take('start');

  const watcher = await watcherOf({ world, code });
  for (const person of [host, watcher]) {
    await person.take('say', { text: `Hello from ${person.name}` });
    await world.advance(SECOND);
  }
  await host.take('note', { text: 'Trust nobody' });
  const command = await playOn(people);
  accepted(await host.command(command, 'unanswered'));

  const devices = [];
  for (const person of [...people, watcher]) {
    const { name, token, seq, view } = person;
    const secrets = { role: view.game.role, hand: view.game.hand, word: view.game.you?.word };
    devices.push({ name, token, seq, you: view.you, secrets, history: await person.history() });
  }
  return { game, code, watch, record, command, devices };
}

const rooms = [
  await intoSecondGame(HITLER, {}, async (people) => {
    await elect(people);
    return { type: 'support', motion: 'remake' };
  }),
  await intoSecondGame(HANG, { startPoints: 10 }, async (people) => {
    const [ana, bo, cy, di, ed] = people;
    await chooseWords(people);
    await ana.take('whisper', { target: 2, text: 'Ally?' });
    await bo.take('scout', { target: 2, letter: 'u' });
    await defeat(cy, bo);
    await cy.take('swapWord', { word: 'mitten' });
    await bo.take('bet', { target: 0 });
    await defeat(di, ed);
    return { type: 'gift', target: 2, points: 1 };
  }),
];
const listed = accepted(await world.person('Stranger').create(HITLER, { public: true })).view.code;

const items = world.table
  .items()
  .map((item) =>
    Object.fromEntries(
      Object.entries(item).map(([name, value]) => [
        name,
        value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
      ]),
    ),
  );

const folder = new URL('fixtures/', import.meta.url);
const fixture = {
  nowMs: world.nowMs,
  socketCount: world.socketCount,
  rooms,
  listed,
  queue: world.queue,
  items,
};
mkdirSync(folder, { recursive: true });
writeFileSync(new URL(`format-${FORMAT}.json`, folder), `${JSON.stringify(fixture, null, 1)}\n`);

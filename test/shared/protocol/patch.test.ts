import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from '../../../shared/protocol/patch.ts';
import { HANG, HITLER, World } from '../../support/world.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Few names and small values, so that two of them have much in common. */
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, false, 0, 1, '', 'a long enough piece of text to be worth keeping'),
    fc.array(tie('value'), { maxLength: 4 }),
    tie('object'),
  ),
  object: fc.dictionary(
    fc.constantFrom('a', 'b', '0', 'length', 'constructor'),
    fc.option(tie('value'), { nil: undefined }),
    { noNullPrototype: true },
  ),
}));

test('applying the difference of two views to the first gives the second, and leaves the first alone', () => {
  const property = fc.property(object, object, (before, after) => {
    const held = overTheWire(before);
    const patch = diff(before, after);
    const patched = patch ? applyPatch(held, overTheWire(patch)) : held;
    expect(sorted(patched)).toBe(sorted(after));
    expect(sorted(held)).toBe(sorted(before));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

function sorted(value) {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => one.localeCompare(other)))
      : part,
  );
}

test('equal views have no difference', () => {
  fc.assert(
    fc.property(object, (view) => diff(view, structuredClone(view)) === null),
    { seed: 1, numRuns: 300 },
  );
});

test.each([HITLER, HANG])(
  'all through %s, patches keep a client at the whole view for fewer bytes',
  async (game) => {
    const world = new World();
    const people = await world.start(5, game, { startPoints: 10 }, { arrival: { patches: true } });
    const [ana] = people;
    const bytes = { patched: 0, whole: 0 };
    let moves = 0;
    while (ana.view.status !== 'over') {
      const before = ana.wire.length;
      await world.play(people, () => ana.view.status === 'over' || ana.wire.length > before);
      bytes.patched += ana.wire.at(-1).length;
      for (const person of [ana, people[++moves % 5]]) {
        const { view, seq } = person;
        const [whole] = await person.sync({ seq: 0 });
        expect({ view, seq }).toEqual({ view: whole.view, seq: whole.seq });
      }
      bytes.whole += ana.wire.at(-1).length;
    }
    expect(bytes.patched).toBeLessThan(bytes.whole / 2);
  },
);

test('a client that missed a patch cannot apply the next, and its sync brings the whole view', async () => {
  const world = new World();
  const [host, guest] = await world.gather(2, HITLER, {}, { arrival: { patches: true } });
  world.intercept = ({ op, target }, proceed) =>
    op === 'post' && target === guest.socket.id ? 'sent' : proceed();
  await host.take('addBot');
  world.intercept = undefined;
  await host.take('addBot');
  expect(guest.frames.at(-1).base).toBeGreaterThan(guest.seq);
  expect(await guest.sync()).toMatchObject([{ type: 'view', view: { players: host.view.players } }]);
});

test('a client that did not ask for patches gets none, even after one that did', async () => {
  const world = new World();
  const [host] = await world.gather(2, HITLER, {}, { arrival: { patches: true } });
  await host.reconnect({ patches: undefined });
  expect((await host.take('addBot')).type).toBe('view');
});

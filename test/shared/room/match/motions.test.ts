import { expect, test } from 'vitest';
import { SECOND } from '../../../support/scenes.ts';
import { socketWorld } from '../../../support/socket-world.ts';

test.each(['abandon', 'remake'])(
  'one player cannot %s alone while the others are briefly offline',
  async (motion) => {
    const world = await socketWorld();
    const [loner, ...others] = await world.start(5);
    for (const other of others) await other.disconnect();
    await world.advance(2 * SECOND);
    await loner.take('support', { motion });
    expect(loner.view).toMatchObject({ status: 'playing', gameNumber: 1, motion: { needed: 4 } });
    await world.advance(60 * SECOND);
    expect(loner.view.motion.needed).toBe(1);
  },
);

test.each(['withdraw', 'leave'])('a proposal ends when its last supporter chooses to %s', async (type) => {
  const world = await socketWorld();
  const [bystander, first, second] = await world.start(6);
  for (const person of [first, second]) await person.take('support', { motion: 'remake' });
  await first.take(type);
  expect(bystander.view.motion).toBeDefined();
  await second.take(type);
  expect(bystander.view.motion).toBeUndefined();
});

test('a new deal that too few remain for says so', async () => {
  const world = await socketWorld();
  const people = await world.start(5);
  await people[4].take('leave');
  for (const person of people.slice(0, 3)) await person.take('support', { motion: 'remake' });
  expect(people[0].view).toMatchObject({ status: 'waiting', notices: [{ kind: 'too-few' }] });
});

import { expect, test } from 'vitest';
import { World } from '../../support/world.ts';

test('a late copy of a line is not said again after its speaker has left and come back', async () => {
  const world = new World();
  const [host, guest] = await world.gather(2);
  const line = { type: 'say', text: 'Back in a moment' };
  await guest.command(line, 'the-line');
  await guest.take('leave');
  await world.advance(1000);
  await guest.join(host.view.code);

  expect(await guest.command(line, 'the-line')).toMatchObject({ type: 'ack' });
  expect((await host.history()).lines.map(({ text }) => text)).toEqual(['Back in a moment']);
});

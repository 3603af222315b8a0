import { describe, expect, test } from 'vitest';
import { feedOf } from '../../../support/audience-scenes.ts';
import { removal } from '../../../support/public-scenes.ts';
import { MINUTE, nominate, SECOND, seatShown } from '../../../support/scenes.ts';
import { socketWorld } from '../../../support/socket-world.ts';
import { HITLER } from '../../../support/world.ts';

const leftMs = ({ world, view }) => view.timers[0].endsAtMs - world.nowMs;

describe.each([
  ['its wake-ups', (world) => world.advance(0)],
  ['the frames', async () => undefined],
])('after the server was suspended for 100 seconds, and takes %s first', (_, resume) => {
  test('ballots that were sent in time count as they were cast', async () => {
    const world = await socketWorld();
    const people = await world.start(5, HITLER, { clock: 'standard' });
    await nominate(people);
    world.nowMs += 100 * SECOND;
    await resume(world);
    for (const voter of people) await voter.take('vote', { ja: true });
    expect(people[0].view.game.turns[0].ballots).toBe('JJJJJ');
  });

  test('a ready check puts out nobody who had answered', async () => {
    const world = await socketWorld();
    const [host, ...guests] = await world.gather(5, HITLER, { public: true });
    await host.take('start');
    world.nowMs += 100 * SECOND;
    await resume(world);
    for (const guest of guests) await guest.command({ type: 'ready' });
    expect([host.view.status, ...guests.map(removal)]).toEqual(['playing', ...guests.map(() => undefined)]);
  });

  test('no seat goes to a bot, and the clock then runs out as usual', async () => {
    const world = await socketWorld();
    const [host, absent] = await world.start(5, HITLER, { clock: 'standard' });
    await absent.disconnect();
    world.nowMs += 100 * SECOND;
    await resume(world);
    await host.sync();
    expect([seatShown(host, absent).away, host.view.game.phase]).toEqual([undefined, 'nominate']);
    await absent.reconnect();
    await world.advance(leftMs(host));
    expect(host.view.game.turns[0].forced).toEqual(['nominate']);
  });
});

test('a heartbeat that was held up by an outage closes no socket', async () => {
  const world = await socketWorld();
  const [host] = await world.gather(2, HITLER, {}, { arrival: { heartbeatMs: 2 * MINUTE } });
  await world.advance(110 * SECOND);
  world.nowMs += 100 * SECOND;
  await world.advance(0);
  expect((await feedOf(host)).view.players.map(({ online }) => online)).toEqual([true, true]);
});

describe('when the clock goes back an hour', () => {
  async function wentBack() {
    const world = await socketWorld();
    const people = await world.start(5, HITLER, { clock: 'brisk' });
    await people[0].take('note', { text: 'Before' });
    await nominate(people);
    world.nowMs -= 60 * MINUTE;
    for (const message of world.queue) message.atMs -= 60 * MINUTE;
    return { world, people, host: people[0] };
  }

  test('moves are taken, and a turn is no longer than it was', async () => {
    const { world, host } = await wentBack();
    await host.take('vote', { ja: true });
    expect(leftMs(host)).toBe(host.view.timers[0].lengthMs);
    await world.advance(leftMs(host));
    expect(host.view.game.turns[0].ballots).toMatch(/^J[jn]{4}$/);
  });

  test('a new socket is still the newest, and a notepad still saves', async () => {
    const { host } = await wentBack();
    await host.reconnect();
    await host.take('vote', { ja: true });
    await host.take('note', { text: 'After' });
    expect((await host.history()).notes).toMatchObject([{ text: 'After' }]);
  });
});

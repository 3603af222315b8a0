import { describe, expect, test } from 'vitest';
import { hashSecret } from '../../../lambdas/hash.ts';
import { block } from '../../../lambdas/players/blocks.ts';
import { BLOCKS_PER_PLAYER } from '../../../shared/limits.ts';
import {
  deal,
  laggingWorld,
  profileOf,
  publicWordGame,
  queueUp,
  quickPlay,
  win,
} from '../../support/public-scenes.ts';
import { expectRefused, heardBy, nameList } from '../../support/scenes.ts';
import { HITLER, type Person, World } from '../../support/world.ts';

const blockOf = (blocker: Person, blocked: Person) => blocker.take('block', { member: blocked.view.member });

/** Ana has blocked Bo, and both have left the table where they met. */
async function parted(world = new World()) {
  const [ana, bo] = await queueUp(world, 2);
  await blockOf(ana, bo);
  for (const person of [ana, bo]) await person.take('leave');
  return { world, ana, bo };
}

describe('a blocked pair', () => {
  test.each([
    ['the blocker first', async (ana, bo) => [await quickPlay(ana), await quickPlay(bo)]],
    ['the blocked first', async (ana, bo) => [await quickPlay(bo), await quickPlay(ana)]],
    ['both at once', (ana, bo) => Promise.all([quickPlay(ana), quickPlay(bo)])],
  ])('who queue again, %s, are each seated, and apart', async (_order, queue) => {
    for (const world of [new World(), laggingWorld().world]) {
      const { ana, bo } = await parted(world);
      await queue(ana, bo);
      expect([nameList(ana.view.players), nameList(bo.view.players)]).toEqual([['Ana'], ['Bo']]);
    }
  });

  test('are parted at once in a waiting room, and quick play then finds the blocker another table', async () => {
    const [ana, bo] = await queueUp(new World(), 3);
    await blockOf(ana, bo);
    expect(ana.view.you).toBeNull();
    await quickPlay(ana);
    expect([ana.view.you, nameList(ana.view.players)]).toEqual([0, ['Ana']]);
    expect([nameList(bo.view.players), bo.view.watchers]).toEqual([['Bo', 'Cy'], []]);
  });

  test('are not seated together by a code, and neither can take the place of the other', async () => {
    const { world, ana, bo } = await parted();
    await ana.create(HITLER, { public: true });
    await bo.join(ana.view.code);
    expect(bo.view.you).toBeNull();
    await expectRefused(world, 'no-seat', () => bo.command({ type: 'sit' }));
    await ana.take('stand');
    await bo.take('sit');
    await expectRefused(world, 'no-seat', () => ana.command({ type: 'sit' }));
  });

  test('finish their game, in which nobody hears of the block, and are not dealt into the next', async () => {
    const { world, people } = await publicWordGame(new World(), 4);
    const [winner, blocker, blocked] = people;
    expect(await heardBy([winner, blocked], () => blockOf(blocker, blocked))).toEqual([]);
    expect((await profileOf(blocked)).blocked).toEqual([]);
    await win(world, winner);
    await deal(people);
    expect([winner.view.gameNumber, blocker.view.you, blocked.view.you === null]).toEqual([2, null, false]);
  });

  test('meet again once the blocker, and only the blocker, lifts it', async () => {
    const { ana, bo } = await parted();
    await profileOf(bo, 'delete');
    const { id, blocked } = await profileOf(ana);
    await profileOf(bo, 'unblock', { id });
    expect((await profileOf(ana)).blocked).toEqual([{ id: (await profileOf(bo)).id, name: 'Bo' }]);
    await profileOf(ana, 'unblock', { id: blocked[0].id });
    await quickPlay(ana);
    await quickPlay(bo);
    expect(nameList(ana.view.players)).toEqual(['Ana', 'Bo']);
  });
});

describe('blocking', () => {
  test('is refused past the limit, and for oneself', async () => {
    const world = new World();
    const [ana, bo] = await queueUp(world, 2);
    for (let count = 0; count < BLOCKS_PER_PLAYER; count++)
      await block(world.services, hashSecret(ana.token), { personId: `other${count}`, name: 'Other' });
    await expectRefused(world, 'too-many-blocks', () =>
      ana.command({ type: 'block', member: bo.view.member }),
    );
    await expectRefused(world, 'bad-choice', () => ana.command({ type: 'block', member: ana.view.member }));
  });

  test('is not offered among friends', async () => {
    const world = new World();
    const [ana] = await world.gather(2);
    await expectRefused(world, 'not-offered', () => ana.command({ type: 'block', member: 1 }));
  });
});

test('unblocking at the table lets the blocker sit again', async () => {
  const [blocker, other] = await queueUp(new World(), 2);
  await blocker.take('block', { member: other.view.member });
  expect(await blocker.command({ type: 'sit' })).toMatchObject({ code: 'no-seat' });
  await blocker.take('unblock', { member: other.view.member });
  await blocker.take('sit');
  expect([blocker.view.you, (await profileOf(blocker)).blocked]).toEqual([1, []]);
});

test('a host who blocks keeps the table, the other learns nothing of it, and the two are not dealt in together', async () => {
  const people = await new World().gather(6, HITLER, { public: true });
  const [host, blocked] = people;
  const { member } = blocked.view;
  const heard = blocked.frames.length;
  await host.take('block', { member });
  expect([host.view.you, blocked.frames.length]).toEqual([0, heard]);
  expect(host.offer('kick').member).toContain(member);
  await deal(people);
  expect([host.view.status, host.view.you === null, blocked.view.you]).toEqual(['playing', false, null]);
});

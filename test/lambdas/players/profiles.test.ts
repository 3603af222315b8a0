import { describe, expect, test } from 'vitest';
import { hashSecret } from '../../../lambdas/hash.ts';
import { savePastGame } from '../../../lambdas/players/profiles.ts';
import { RATES } from '../../../shared/limits.ts';
import { profileOf, publicWordGame, win } from '../../support/public-scenes.ts';
import { SECOND } from '../../support/scenes.ts';
import { HANG, type Person, World } from '../../support/world.ts';

async function afterOneGame() {
  const { world, people } = await publicWordGame(new World(), 3, { arrival: { avatar: 7 } });
  await win(world, people[0]);
  await world.advance(SECOND);
  return { world, people, winner: people[0] };
}

async function addHistory({ world, token }: Person, count: number) {
  for (let number = 0; number < count; number++)
    await savePastGame(world.services, hashSecret(token), {
      record: `game${number}`,
      atMs: world.nowMs + number,
    });
}

describe('a profile', () => {
  test('starts with the name and face of the first game, whose replay its history links to', async () => {
    const { world, winner } = await afterOneGame();
    const { name, avatar, history } = await profileOf(winner);
    expect([name, avatar]).toEqual([winner.name, 7]);
    expect((await world.http(`/api/records/${history[0].record}`)).json.players[history[0].seat]).toBe(name);
  });

  test('belongs to the token, on whichever device, and is never cached', async () => {
    const { world, winner } = await afterOneGame();
    expect(await profileOf(world.person('Tablet', { token: winner.token }))).toEqual(await profileOf(winner));
    expect(await profileOf(world.person(winner.name))).toMatchObject({ name: '', history: [] });
    const body = { action: 'look', token: winner.token };
    const reply = await world.http('/api/profile', { method: 'POST', body });
    expect(reply.headers['cache-control']).toBe('no-store');
    expect(reply.body).not.toContain(hashSecret(winner.token));
  });

  test('keeps its ratings under a new name and face', async () => {
    const { winner } = await afterOneGame();
    expect(await profileOf(winner, 'save', { name: '' })).toMatchObject({ code: 'bad-name' });
    expect(await profileOf(winner, 'save', { name: ' 李雷 ', avatar: 9 })).toMatchObject({
      name: '李雷',
      avatar: 9,
      ratings: { [HANG]: { games: 1 } },
    });
  });

  test('shows its history a page at a time, newest first, and exports all of it', async () => {
    const ana = new World().person('Ana');
    await addHistory(ana, 25);
    const first = await profileOf(ana);
    const second = await profileOf(ana, 'look', { before: first.older });
    expect([first.history.length, first.history[0].record, second.older]).toEqual([20, 'game24', undefined]);
    expect((await profileOf(ana, 'export')).history).toEqual([...first.history, ...second.history]);
  });

  test('is deleted with all its history and blocks, and nobody else loses theirs', async () => {
    const { world, people, winner } = await afterOneGame();
    await winner.take('block', { member: people[1].view.member });
    await addHistory(winner, 120);
    await profileOf(winner, 'delete');
    const player = hashSecret(winner.token);
    const kept = world.table.items().filter(({ pk, sk }) => `${pk}${sk}`.includes(player));
    // Where they are sitting is kept, or deleting a profile would free them to take a second seat.
    expect(kept.map(({ pk }) => pk)).toEqual([`place#${player}`, `erased#${player}`]);
    expect((await profileOf(people[1])).history).toHaveLength(1);
  });

  test('does not take a wait with it when it is deleted', async () => {
    const [leaver] = (await publicWordGame()).people;
    await leaver.take('leave');
    expect((await profileOf(leaver, 'delete')).waitUntilMs).toBeGreaterThan(leaver.world.nowMs);
  });
});

describe('a posted request', () => {
  const token = 'x'.repeat(22);

  test.each([
    ['not JSON', '{', 400, /one JSON object/],
    ['a short token', { action: 'look', token: 'short' }, 400, /"token"/],
    ['an unknown action', { action: 'peek', token }, 400, /"action"/],
    ['too large', { action: 'save', token, name: 'x'.repeat(20_000) }, 413, /too large/],
  ])('that is %s is refused before any read', async (_what, body, statusCode, message) => {
    const world = new World();
    const reply = await world.http('/api/profile', { method: 'POST', body });
    expect(reply).toMatchObject({ statusCode, json: { message: expect.stringMatching(message) } });
    expect(world.calls).toEqual([]);
  });

  test('is limited by address', async () => {
    const world = new World();
    const [ana, bo] = [world.person('Ana'), world.person('Bo')];
    for (let sent = 0; sent < RATES.requestsPerAddress.burst; sent++) await profileOf(ana);
    expect([(await profileOf(ana)).code, (await profileOf(bo)).code]).toEqual(['rate-limited', undefined]);
  });
});

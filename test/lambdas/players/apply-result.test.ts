import { expect, test } from 'vitest';
import { deal, profileOf, publicWordGame, quickPlay, win } from '../../support/public-scenes.ts';
import { chooseWords, SECOND } from '../../support/scenes.ts';
import { HANG, World } from '../../support/world.ts';

const count = (world, kind) => world.table.items().filter(({ pk }) => pk.startsWith(`${kind}#`)).length;

test('a profile takes the name that was given, and not the number that a table put after it', async () => {
  const world = new World();
  const people = ['Sam', 'Sam', 'Kim'].map((name) => world.person(name));
  for (const person of people) await quickPlay(person, HANG);
  await world.advance(20 * SECOND);
  for (const person of people) await person.take('ready');
  expect(people[1].view.players[people[1].view.you].name).toBe('Sam 2');
  await chooseWords(people);
  await win(world, people[0]);
  await world.advance(SECOND);
  expect((await profileOf(people[1])).name).toBe('Sam');
});

test('deleted data stays deleted when a game that the player had left ends, and their next game counts', async () => {
  const { world, people } = await publicWordGame();
  const [winner, , leaver] = people;
  await leaver.take('leave');
  await profileOf(leaver, 'delete');
  await win(world, winner);
  await world.advance(3 * 60 * SECOND);
  expect(await profileOf(leaver)).toMatchObject({ name: '', history: [], ratings: {}, results: {} });
  expect((await profileOf(winner)).history).toHaveLength(1);

  await leaver.join(winner.view.code);
  await chooseWords(await deal(people));
  await win(world, winner);
  await world.advance(SECOND);
  expect((await profileOf(leaver)).history).toHaveLength(1);
});

test('a history adds up to its rating, and no game in it is worth nothing', async () => {
  const { world, people } = await publicWordGame(new World(), 6);
  for (let games = 0; games < 11; games++) {
    if (games > 0) await chooseWords(await deal(people));
    await win(world, people[games % 4 === 3 ? 1 : 0]);
    await world.advance(SECOND);
  }
  for (const person of people) {
    const { history, ratings } = await profileOf(person);
    expect(history.reduce((sum, { change }) => sum + change, 1500)).toBe(ratings[HANG].points);
    expect(history.map(({ change }) => Math.sign(change))).toEqual(history.map(({ won }) => (won ? 1 : -1)));
  }
});

test('a last move that loses the lock leaves one record and one result', async () => {
  const { world, people } = await publicWordGame();
  let hasRaced = false;
  world.intercept = async ({ op, target }, proceed) => {
    if (op === 'put' && target.startsWith('result#') && !hasRaced) {
      hasRaced = true;
      await people[1].take('moveDevice', { pass: 'a-pass-of-twenty-two-letters' });
    }
    return proceed();
  };
  await win(world, people[0]);
  expect([hasRaced, count(world, 'result'), count(world, 'record')]).toEqual([true, 1, 1]);
  expect((await world.http(`/api/records/${people[0].view.record}`)).statusCode).toBe(200);
});

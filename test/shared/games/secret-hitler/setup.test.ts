import { expect, test } from 'vitest';
import { countOf } from '../../../../shared/games/secret-hitler/tiles.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { game, lexicon, SIZES, tableOf } from './table.ts';

function dealt(seatCount, rebalance = false, seed = 1) {
  const random = seededRandom(seed);
  return game.setup(
    game.deal(Array(seatCount).fill(0), { rebalance }, random),
    { rebalance },
    { random, lexicon },
  );
}

test.each([
  [5, 3, 1],
  [6, 4, 1],
  [7, 4, 2],
  [8, 5, 2],
  [9, 5, 3],
  [10, 6, 3],
])('%i players are %i liberals, %i fascists and Hitler', (seatCount, liberals, fascists) => {
  const expected = [...Array(fascists).fill('fascist'), 'hitler', ...Array(liberals).fill('liberal')];
  expect(dealt(seatCount).roles.toSorted()).toEqual(expected);
});

test('any seat can be Hitler, and any the first president', () => {
  const states = Array.from({ length: 100 }, (_, seed) => dealt(7, false, seed));
  expect(new Set(states.map(({ roles }) => roles.indexOf('hitler'))).size).toBe(7);
  expect(new Set(states.map(({ turns }) => turns[0].president)).size).toBe(7);
});

test.each([
  [
    [5, 6],
    [null, null, 'peek', 'execute', 'execute'],
  ],
  [
    [7, 8],
    [null, 'investigate', 'specialElection', 'execute', 'execute'],
  ],
  [
    [9, 10],
    ['investigate', 'investigate', 'specialElection', 'execute', 'execute'],
  ],
])('%j players get their own board', (sizes, board) => {
  for (const size of sizes) expect(tableOf(size).view().board).toEqual(board);
});

test.each(SIZES)('%i players start with 6 liberal and 11 fascist tiles', (seatCount) => {
  const { pile, tracks } = dealt(seatCount);
  expect([countOf(pile, 'L'), countOf(pile, 'F'), tracks.fascist]).toEqual([6, 11, 0]);
});

test.each([
  [5, 11, 0],
  [6, 10, 1],
  [7, 10, 0],
  [8, 11, 0],
  [9, 10, 0],
  [10, 11, 0],
])(
  'rebalanced, %i players have %i fascist tiles in the pile and %i enacted',
  (seatCount, inPile, enacted) => {
    const { pile, tracks } = dealt(seatCount, true);
    expect([countOf(pile, 'L'), countOf(pile, 'F'), tracks.fascist]).toEqual([6, inPile, enacted]);
  },
);

test('fascists know each other and Hitler', () => {
  expect(tableOf(9).view(6)).toMatchObject({ role: 'fascist' });
  expect(tableOf(9).view(6).known).toEqual({ 5: 'fascist', 7: 'fascist', 8: 'hitler' });
});

test('Hitler knows the fascist at five and six players, and nobody above that', () => {
  const known = SIZES.map((size) => tableOf(size).view(size - 1).known);
  expect(known).toEqual([{ 3: 'fascist' }, { 4: 'fascist' }, {}, {}, {}, {}]);
});

test('liberals and the public know nobody', () => {
  const table = tableOf(5);
  expect([table.view(0).role, table.view(0).known]).toEqual(['liberal', {}]);
  expect([table.view().role, table.view().known, table.view().roles]).toEqual([null, {}, null]);
  expect(table.offers(null)).toEqual([]);
});

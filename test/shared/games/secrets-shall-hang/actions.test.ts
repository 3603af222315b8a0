import { describe, expect, test } from 'vitest';
import { startTable } from './table.ts';

describe('a scout', () => {
  test('costs 2 and shows every position of the letter, or that it is absent', () => {
    const table = startTable(4);
    table.scout(0, 2, ' A ');
    table.scout(0, 2, 'z');
    expect(table.sheet(0, 2)).toMatchObject({ blanks: [null, 'a', null, 'a', null, 'a'], ruledOut: ['z'] });
    expect(table.you(0).points).toBe(16);
  });

  test('tells the target who asked for which letter, again when it is repeated and paid for again', () => {
    const table = startTable(4);
    for (const letter of 'nzn') table.scout(0, 2, letter);
    expect(table.view(2).scoutedMe).toEqual([
      { asker: 0, count: 3, letters: ['z', 'n'], positions: [2, 4], stale: [] },
    ]);
    expect(table.you(0).points).toBe(14);
  });

  test.each(['', ' ', 'ab', '1', '?', 'a!', 'a'.repeat(99), 5, null])('for %j is refused', (letter) => {
    expect(startTable(3).refusal(0, { type: 'scout', target: 1, letter })).toBe('bad-letter');
  });
});

describe('a guess', () => {
  test('costs 5 when wrong, and is public', () => {
    const table = startTable(4);
    table.play(0, { type: 'guess', target: 3, word: 'Dog' });
    expect(table.you(0).points).toBe(15);
    expect(table.view().log).toEqual([{ id: 1, round: 1, type: 'miss', seat: 0, target: 3, word: 'dog' }]);
    expect(table.sheet(null, 3).misses).toEqual(['dog']);
  });

  test.each([
    ['q', null],
    ['z'.repeat(24), null],
    ['ñandú', null],
    ['z'.repeat(25), 'bad-guess'],
    ['z'.repeat(999), 'bad-guess'],
    ['', 'bad-guess'],
    ['two words', 'bad-guess'],
  ])('is any 1 to 24 letters: %j is answered with %s', (word, code) => {
    expect(startTable(3).refusal(0, { type: 'guess', target: 1, word })).toBe(code);
  });
});

describe('a gift', () => {
  test('moves points, and both sides see the totals', () => {
    const table = startTable(4);
    table.play(0, { type: 'gift', target: 1, points: 20 });
    table.play(1, { type: 'gift', target: 0, points: 3 });
    expect([table.you(0).points, table.you(1).points]).toEqual([3, 37]);
    expect(table.view(0).gifts).toEqual([{ seat: 1, given: 20, received: 3 }]);
    expect(table.view(1).gifts).toEqual([{ seat: 0, given: 3, received: 20 }]);
  });

  test.each([0, -1, 1.5, 21, '1', null])('of %j points out of 20 is refused', (points) => {
    expect(startTable(3).refusal(0, { type: 'gift', target: 1, points })).toBe('bad-gift');
  });

  test('can be made ten times a round', () => {
    const table = startTable(3);
    const gift = { type: 'gift', target: 1, points: 1 };
    for (let count = 0; count < 10; count++) table.play(0, gift);
    expect(table.refusal(0, gift)).toBe('too-many-gifts');
    table.pass(0, 1, 2);
    expect(table.refusal(0, gift)).toBeNull();
  });
});

describe('any action', () => {
  const actions = [
    { type: 'scout', letter: 'a' },
    { type: 'guess', word: 'dog' },
    { type: 'gift', points: 1 },
  ];

  test.each(actions)('$type is aimed at another living player', (action) => {
    const table = startTable(4);
    table.defeatAndKeep(2, 3);
    for (const target of [0, 4, -1, 0.5, '1', null, undefined]) {
      expect(table.refusal(0, { ...action, target })).toBe('bad-target');
    }
    expect(table.refusal(0, { ...action, target: 3 })).toBe('target-defeated');
    expect(table.refusal(3, { ...action, target: 0 })).toBe('defeated');
  });

  test.each(actions)('$type is open to a player who has passed, and leaves the mark', (action) => {
    const table = startTable(4);
    table.pass(0);
    table.play(0, { ...action, target: 1 });
    expect(table.marks()).toEqual([0]);
  });

  test('needs its price', () => {
    const refusals = (points: number) => {
      const table = startTable(3, { points });
      table.play(0, { type: 'gift', target: 2, points: 1 });
      return actions.map((action) => table.refusal(0, { ...action, target: 1 }));
    };
    expect(refusals(0)).toEqual(['cannot-afford-scout', 'cannot-afford-guess', 'nothing-to-give']);
    expect(refusals(1)).toEqual(['cannot-afford-scout', 'cannot-afford-guess', null]);
    expect(refusals(2)).toEqual([null, 'cannot-afford-guess', null]);
    expect(refusals(4)).toEqual([null, 'cannot-afford-guess', null]);
    expect(refusals(5)).toEqual([null, null, null]);
  });

  test('must be a move of this game, from a seat in it', () => {
    const table = startTable(3);
    expect(table.refusal(0, { type: 'vote' })).toBe('unknown-move');
    expect(table.refusal(0, { type: 'constructor' })).toBe('unknown-move');
    expect(table.refusal(3, { type: 'pass' })).toBe('not-a-player');
    expect(table.offered(null)).toEqual([]);
  });

  test('may carry fields that the game does not know', () => {
    expect(startTable(3).refusal(0, { type: 'pass', ticket: 7, seat: 2 })).toBeNull();
  });
});

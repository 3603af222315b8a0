import { describe, expect, test } from 'vitest';
import { fill } from '../../../../shared/offers.ts';
import { game, startTable } from './table.ts';

const SCOUT = { type: 'scout', letter: 'a' };

/** Seat 0, with apple, has defeated seat 1. Seat 2 holds banana, has no points, and is to move. */
function faceOff() {
  const table = startTable(3);
  table.play(2, { type: 'gift', target: 0, points: 20 });
  table.defeatAndKeep(0, 1);
  return table;
}

describe('the face-off', () => {
  test('waits for the swap choice, while only its holder and the ghosts may move', () => {
    const table = startTable(3);
    table.defeat(0, 1);
    expect(table.view()).toMatchObject({ phase: 'face-off', turn: null });
    expect([0, 1, 2].map(table.offered)).toEqual([['swapWord', 'keepWord'], ['bet'], []]);
    expect(table.refusal(2, { ...SCOUT, target: 0 })).toBe('waiting-for-swap');
  });

  test('waits for both choices when both survivors hold one, and the last victor goes second', () => {
    const table = startTable(4);
    table.defeat(0, 1);
    table.defeatAndKeep(2, 3);
    expect(table.view().turn).toBeNull();
    table.play(0, { type: 'keepWord' });
    expect(table.view().turn).toEqual({ number: 1, seat: 0 });
  });

  test('goes by turns of one scout or guess, free and public', () => {
    const table = faceOff();
    expect(table.refusal(0, { ...SCOUT, target: 2 })).toBe('not-your-turn');
    table.scout(2, 0, 'p');
    expect(table.view().log.at(-1)).toMatchObject({ type: 'scout', seat: 2, letter: 'p', positions: [1, 2] });
    expect(table.sheet(null, 0).blanks).toEqual([null, 'p', 'p', null, null]);
    table.play(0, { type: 'guess', target: 2, word: 'bandit' });
    expect(table.view().turn).toEqual({ number: 3, seat: 2 });
    expect([table.you(0).points, table.you(2).points]).toEqual([55, 0]);
  });

  test('keeps earlier scouts secret', () => {
    const table = startTable(3);
    table.scout(2, 0, 'a');
    table.defeatAndKeep(0, 1);
    table.scout(2, 0, 'e');
    expect(table.sheet(2, 0).blanks).toEqual(['a', null, null, null, 'e']);
    expect(table.sheet(1, 0).blanks).toEqual([null, null, null, null, 'e']);
  });

  test.each(['pass', 'object', 'gift', 'passUntil'])('has no %s', (type) => {
    expect(faceOff().refusal(0, { type, target: 2, points: 1 })).toBe('face-off');
  });

  test('refuses a command meant for an earlier turn, or as a secret scout in the rounds', () => {
    const table = startTable(3);
    const secret = fill(table.offer(2, 'scout'), { target: 0, letter: 'a' });
    table.defeatAndKeep(0, 1);
    expect(table.refusal(2, secret)).toBe('stale');
    const first = fill(table.offer(2, 'scout'), { target: 0, letter: 'a' });
    table.play(2, first);
    table.scout(0, 2, 'a');
    expect(table.refusal(2, first)).toBe('stale');
  });

  test('has a clock for each turn, which the seat’s bot then plays', () => {
    const table = faceOff();
    const { key } = table.wait('turn')!;
    expect(game.waits(table.view())).toEqual([{ key, kind: 'turn', seats: [2], length: { turns: 1 } }]);
    table.expire('turn');
    expect(game.record(table.state).moves.at(-1)).toMatchObject({ seat: 2, type: 'scout', forced: true });
    expect(table.wait('turn')!.key).not.toBe(key);
  });

  test('is won at once by the first right guess', () => {
    const table = faceOff();
    expect(game.outcome(table.state)).toBeNull();
    table.defeat(2, 0);
    expect(game.outcome(table.state)).toEqual({ winners: [2], ending: 'last-standing', carry: [0, 0, 0] });
    expect([0, 1, 2].flatMap(table.offered)).toEqual([]);
    expect(game.waits(table.view())).toEqual([]);
    expect(table.refusal(1, { type: 'bet', target: 2 })).toBe('game-over');
  });
});

describe('the end', () => {
  function finished() {
    const table = startTable(5);
    table.scout(2, 4, 'g');
    table.scout(2, 4, 'x');
    table.play(3, { type: 'gift', target: 4, points: 7 });
    table.defeat(0, 1);
    table.play(0, { type: 'swapWord', word: 'blue' });
    table.play(1, { type: 'bet', target: 4 });
    table.defeatAndKeep(0, 2);
    table.play(2, { type: 'bet', target: 4 });
    table.defeatAndKeep(4, 3);
    table.play(1, { type: 'bet', target: 0 });
    table.defeat(0, 4);
    return table;
  }

  test('carries the ghost points of those who bet on the winner, and nothing else', () => {
    expect(game.outcome(finished().state)?.carry).toEqual([0, 3, 0, 0, 0]);
  });

  test('shows every word, bet and secret deal to all', () => {
    expect(finished().view().ending).toMatchObject({
      winner: 0,
      players: [
        { words: ['apple', 'blue'] },
        { words: ['through'], bets: [4, 0], carry: 3 },
        { bets: [4], ghostPoints: 1, carry: 0, scouts: [0, 0, 0, 0, 2], letters: ['', '', '', '', 'gx'] },
        { gave: [0, 0, 0, 0, 7] },
        { words: ['light'] },
      ],
    });
  });
});

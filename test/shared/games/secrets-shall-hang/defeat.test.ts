import { describe, expect, test } from 'vitest';
import { fill } from '../../../../shared/offers.ts';
import { game, startTable } from './table.ts';

const KEEP = { type: 'keepWord' };
const swap = (word: string) => ({ type: 'swapWord', word });
const bet = (target: unknown) => ({ type: 'bet', target });

describe('a defeat', () => {
  test('costs the victor 5 and wins them all the victim’s points', () => {
    const table = startTable(4);
    table.defeat(0, 1);
    expect(table.you(0)).toMatchObject({ points: 35, swap: { victim: 1, taken: 20 } });
    expect(table.you(1).points).toBe(0);
    expect(table.view().players[1]!.defeat).toEqual({ by: 0, word: 'through' });
    expect(game.living(table.view())).toEqual([0, 2, 3]);
  });

  test('hands the victor, and nobody else, all that the victim had scouted', () => {
    const table = startTable(4);
    table.scout(0, 2, 'b');
    table.scout(1, 2, 'n');
    table.scout(1, 2, 'z');
    table.defeatAndKeep(0, 1);
    expect(table.sheet(0, 2)).toMatchObject({
      blanks: ['b', null, 'n', null, 'n', null],
      ruledOut: ['z'],
      inherited: [{ from: 1, letters: ['n', 'z'] }],
    });
    expect(table.sheet(3, 2)).toEqual(table.sheet(null, 2));
  });

  test('opens the victim’s notepad to the victor, and locks it, until the victor answers', () => {
    const table = startTable(4);
    table.defeat(0, 1);
    const rights = () => [0, 1, 2].map((seat) => game.talk(table.view(seat)));
    expect(rights().map(({ readNotes }) => readNotes)).toEqual([[1], [], []]);
    expect(rights().map(({ editNote }) => editNote)).toEqual([true, false, true]);
    table.play(0, KEEP);
    expect(rights().every(({ readNotes, editNote }) => readNotes.length === 0 && editNote)).toBe(true);
  });

  test.each([3, 4])('goes to the first of two right guesses, at a table of %i', (players) => {
    const table = startTable(players);
    const second = fill(table.offer(2, 'guess'), { target: 1, word: 'through' });
    table.defeat(0, 1);
    expect(table.refusal(2, second)).toBe('target-defeated');
  });

  test('leaves the victor only swapWord and keepWord, while the others play on', () => {
    const table = startTable(4);
    expect(table.refusal(0, KEEP)).toBe('no-swap');
    table.defeat(0, 1);
    expect(table.offered(0)).toEqual(['swapWord', 'keepWord']);
    expect(table.refusal(0, { type: 'pass' })).toBe('swap-open');
    expect(table.refusal(2, swap('blue'))).toBe('no-swap');
    expect(table.refusal(2, { type: 'scout', target: 0, letter: 'a' })).toBeNull();
  });

  test('of a victor takes their choice away', () => {
    const table = startTable(5);
    table.defeat(0, 1);
    table.defeat(2, 0);
    expect(table.refusal(0, KEEP)).toBe('no-swap');
    expect(game.waits(table.view()).map(({ seats }) => seats)).toEqual([[2]]);
    expect(game.talk(table.view(1)).editNote).toBe(true);
  });

  test('gives each victor a minute of their own, after which the word is kept', () => {
    const table = startTable(6);
    table.defeat(0, 1);
    table.defeat(2, 3);
    const [first, second] = game.waits(table.view());
    expect(first).toMatchObject({ kind: 'swap', seats: [0], length: { fixedMs: 60_000 } });
    table.expire('swap');
    expect(game.waits(table.view())).toEqual([second]);
    expect(game.record(table.state).moves.at(-1)).toEqual({ seat: 0, type: 'keepWord', forced: true });
  });
});

describe('a swap', () => {
  test.each([
    ['Blue ', null],
    ['threw', null],
    ['tough', 'swap-no-rhyme'],
    ['THROUGH', 'swap-victims-word'],
    ['shoe', 'swap-same-word'],
    ['zzoo', 'word-not-listed'],
    ['to', 'word-too-short'],
  ])('of shoe, after defeating through, for %j is answered with %s', (word, code) => {
    const table = startTable(['shoe', 'through', 'cat', 'dog']);
    table.defeat(0, 1);
    expect(table.refusal(0, swap(word))).toBe(code);
  });

  test('comes with a list of rhymes that would all be accepted', () => {
    const table = startTable(['blue', 'through', 'cat', 'dog']);
    table.defeat(0, 1);
    const { rhymes } = table.you(0).swap!;
    expect(rhymes.length).toBeGreaterThan(15);
    expect(rhymes.filter((word) => table.refusal(0, swap(word)))).toEqual([]);
  });

  test('announces the old word, hides the new length, and makes earlier scouts stale', () => {
    const table = startTable(5);
    table.scout(2, 0, 'p');
    table.scout(2, 0, 'u');
    table.play(3, { type: 'guess', target: 0, word: 'blue' });
    table.defeat(0, 1);
    table.play(0, swap('blue'));
    expect(table.view().log.at(-1)).toMatchObject({ type: 'swap', seat: 0, victim: 1, word: 'apple' });
    expect(table.sheet(2, 0)).toMatchObject({ length: null, blanks: [], ruledOut: [], misses: [] });
    table.scout(2, 0, 'u');
    expect(table.sheet(2, 0)).toMatchObject({ blanks: [null, null, 'u'], rhymesWith: 'through' });
    expect(table.view(0).scoutedMe).toMatchObject([{ letters: ['u'], positions: [2], stale: ['p', 'u'] }]);

    table.defeat(0, 3);
    table.play(0, swap('hat'));
    expect(table.sheet(2, 0).stale).toEqual([
      { word: 'apple', letters: ['p', 'u'] },
      { word: 'blue', letters: ['u'] },
    ]);
  });

  test.each([
    ['scout', { letter: 'a' }],
    ['guess', { word: 'apple' }],
  ])('spoils a %s that was aimed at the old word, and no other', (type, values) => {
    const table = startTable(5);
    table.defeat(0, 1);
    const early = table.offer(2, type);
    table.play(0, swap('blue'));
    expect(table.refusal(2, fill(early, { target: 0, ...values }))).toBe('word-swapped');
    expect(table.refusal(2, fill(early, { target: 3, ...values }))).toBeNull();

    const later = table.offer(2, type);
    table.defeat(3, 4);
    table.play(3, swap('night'));
    expect(table.refusal(2, fill(later, { target: 0, ...values }))).toBeNull();
    expect(table.refusal(2, { type, swaps: 9, target: 0, ...values })).toBe('stale');
  });
});

describe('a ghost', () => {
  test('gets a point for each survivor, bets for free, and pays 1 to change', () => {
    const table = startTable(4);
    expect(table.refusal(1, bet(0))).toBe('not-a-ghost');
    table.defeat(0, 1);
    expect(table.offered(1)).toEqual(['bet']);
    expect([1, null, 9].map((target) => table.refusal(1, bet(target)))).toEqual([
      'target-defeated',
      'bad-target',
      'bad-target',
    ]);
    table.play(1, bet(0));
    expect(table.you(1).ghost).toEqual({ points: 3, bet: 0, betPrice: 1 });
    expect(table.refusal(1, bet(0))).toBe('same-bet');
    for (const target of [2, 3, 2]) table.play(1, bet(target));
    expect(table.you(1).ghost).toMatchObject({ points: 0, bet: 2 });
    expect(table.refusal(1, bet(0))).toBe('no-ghost-points');
  });

  test('loses 2 when their pick falls, never below 0, and picks again for free', () => {
    const table = startTable(5);
    table.defeatAndKeep(0, 1);
    table.play(1, bet(3));
    table.play(1, bet(2));
    table.defeatAndKeep(0, 2);
    expect(table.you(1).ghost).toEqual({ points: 1, bet: null, betPrice: 0 });
    table.play(1, bet(3));
    table.defeatAndKeep(0, 3);
    table.play(1, bet(4));
    expect(table.you(1).ghost).toMatchObject({ points: 0, bet: 4 });
  });

  test('loses 2 at a defeat without a pick, and nothing with a pick that survives', () => {
    const table = startTable(7);
    table.defeatAndKeep(0, 1);
    table.play(1, bet(0));
    table.defeatAndKeep(0, 2);
    table.defeatAndKeep(0, 3);
    expect([1, 2, 3].map((seat) => table.you(seat).ghost!.points)).toEqual([6, 3, 4]);
  });

  test('may talk to the table, but whispers pass only between the living', () => {
    const table = startTable(4);
    table.defeatAndKeep(0, 1);
    expect(game.talk(table.view(1))).toMatchObject({ say: true, whisperTo: [] });
    expect(game.talk(table.view(2))).toMatchObject({ say: true, whisperTo: [0, 3] });
    expect(game.talk(table.view())).toEqual({ say: false, whisperTo: [], editNote: false, readNotes: [] });
  });
});

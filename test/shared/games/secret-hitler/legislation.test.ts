import { describe, expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { tableOf } from './table.ts';

describe('the legislative session', () => {
  test('the president draws three, sorted, and passes two', () => {
    const table = tableOf(5, { top: 'LFL' }).elect(2);
    expect([table.view(0).hand, table.view(2).hand]).toEqual([['fascist', 'liberal', 'liberal'], []]);
    table.discard('liberal');
    expect([table.view(0).hand, table.view(2).hand]).toEqual([[], ['fascist', 'liberal']]);
    expect(table.enact('liberal').view()).toMatchObject({
      tracks: { liberal: 1, fascist: 0 },
      piles: { draw: 14, discard: 2 },
      president: 1,
    });
  });

  test('each officer remembers their own hand, and nobody else does', () => {
    const table = tableOf(5, { top: 'LFL' }).elect(2).discard('liberal').enact('liberal');
    expect([0, 1, 2].map((seat) => table.view(seat).hands)).toEqual([
      [{ turn: 0, held: 'FLL', passed: 'FL' }],
      [],
      [{ turn: 0, held: 'FL' }],
    ]);
  });

  test.each([
    [{ liberal: 4, top: 'LLF' }, 'liberal', { winners: [0, 1, 2], ending: 'liberal-policies' }],
    [{ fascist: 5, top: 'FFF' }, 'fascist', { winners: [3, 4], ending: 'fascist-policies' }],
  ] as const)('from %j one more %s policy wins, and no shuffle follows', (board, policy, outcome) => {
    const table = tableOf(5, { ...board, left: 3 })
      .elect(2)
      .discard('fascist');
    expect(table.outcome()).toBeNull();
    expect(table.enact(policy).outcome()).toMatchObject(outcome);
    expect(table.state.shuffles).toHaveLength(1);
  });
});

describe('the reshuffle', () => {
  test('comes with two tiles left, not with three', () => {
    expect(tableOf(5, { left: 6 }).govern().view().piles).toEqual({ draw: 3, discard: 13 });
    expect(tableOf(5, { left: 5 }).govern().view().piles).toEqual({ draw: 16, discard: 0 });
  });

  test('waits for the end of the session, and comes before its power', () => {
    const table = tableOf(5, { fascist: 2, top: 'FFF', left: 4 }).elect(2).discard();
    expect(table.view().piles.draw).toBe(1);
    expect(table.enact().view(0).peek.tiles).toBe(table.state.shuffles[1].slice(0, 3));
  });

  test('spreads two leftover liberal tiles uniformly through the new pile', () => {
    const runs = 1500;
    const hits = Array(12).fill(0);
    const { state } = tableOf(5, { liberal: 4, top: 'FFFLL', left: 5 }).elect(2).discard();
    for (let seed = 0; seed < runs; seed++) {
      const table = tableOf(5, { seed });
      table.state = state;
      for (const [at, tile] of [...table.enact().state.pile].entries()) if (tile === 'L') hits[at]++;
    }
    const expected = (runs * 2) / 12;
    const chiSquare = hits.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    // The 99.9th percentile for 11 degrees of freedom.
    expect(chiSquare).toBeLessThan(31.3);
  });
});

describe('the veto', () => {
  test('opens at five fascist policies, however the fifth arrived', () => {
    expect(tableOf(7, { fascist: 4 }).elect(2).discard().offer(2, 'proposeVeto')).toBeUndefined();
    const afterChaos = tableOf(7, { fascist: 4, top: 'F' }).fail(3).elect(2).discard();
    expect(afterChaos.offer(2, 'proposeVeto')).toBeDefined();
  });

  test('accepted, discards the hand and advances the tracker, and the government stays term-limited', () => {
    expect(tableOf(7, { fascist: 5 }).elect(2).discard().veto(true).view()).toMatchObject({
      tracks: { liberal: 0, fascist: 5 },
      piles: { draw: 9, discard: 3 },
      tracker: 1,
      president: 1,
      termLimited: [0, 2],
    });
  });

  test('refused, cannot be proposed again, and the chancellor can still enact', () => {
    const table = tableOf(7, { fascist: 5, top: 'FFL' }).elect(2).discard('fascist');
    const offer = table.offer(2, 'proposeVeto');
    expect(table.veto(false).refusal(2, offer)).toBe('veto-already-refused');
    expect(table.offers(2).map(({ type }) => type)).toEqual(['enact']);
    expect(table.enact('liberal').view().tracks.liberal).toBe(1);
  });

  test('into chaos with two tiles left brings one reshuffle and then one flip, each a line of the log', () => {
    const table = tableOf(7, { fascist: 5, left: 5, seed: 3 }).fail(2).elect(1).discard().veto(true);
    const { shuffles, pile } = table.state;
    const { tracks, piles, turns, termLimited } = table.view();
    expect(shuffles).toHaveLength(2);
    expect(shuffles[1]).toBe(turns[2].chaos + pile);
    expect(tracks.liberal + tracks.fascist + piles.draw + piles.discard).toBe(17);
    expect(termLimited).toEqual([]);
    const kinds = logOf(table.view()).map(({ kind }) => kind);
    expect(kinds.slice(kinds.indexOf('proposeVeto'), -1)).toEqual([
      'proposeVeto',
      'answerVeto',
      'tracker',
      'reshuffle',
      'chaos',
    ]);
  });

  test('into chaos with three tiles left flips first, and then reshuffles', () => {
    const table = tableOf(7, { fascist: 5, top: 'FFFL', left: 6 }).fail(2).elect(1).discard().veto(true);
    expect(table.view().turns[2]).toMatchObject({ chaos: 'L', reshuffled: 'chaos' });
    expect(table.view().piles).toEqual({ draw: 11, discard: 0 });
  });
});

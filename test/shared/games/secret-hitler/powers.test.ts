import { describe, expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { game, SIZES, tableOf } from './table.ts';

test.each(SIZES)('at %i players each fascist policy grants what the board shows', (size) => {
  const granted = [0, 1, 2, 3, 4].map(
    (fascist) => tableOf(size, { fascist, top: 'FFF' }).govern(1).view().turns[0].power ?? null,
  );
  expect(granted).toEqual(tableOf(size).view().board);
});

test('a liberal policy grants no power', () => {
  expect(tableOf(9, { fascist: 1, top: 'LLL' }).govern().view().phase).toBe('nominate');
});

test('a peek shows the president three tiles in order, and play goes on', () => {
  const table = tableOf(5, { fascist: 2, top: 'FFFLFL' }).govern(2);
  expect(table.view(0)).toMatchObject({ peek: { turn: 0, tiles: 'LFL' }, phase: 'nominate', president: 1 });
  expect([table.view(2).peek, table.view().peek]).toEqual([null, null]);
  expect(table.state.pile).toMatch(/^LFL/);
});

describe('an investigation', () => {
  test('shows the president the party only, and the table only the target', () => {
    const table = tableOf(9, { top: 'FFF' }).govern(2).president({ type: 'investigate', target: 8 });
    expect(table.view(0).investigations).toEqual([{ turn: 0, target: 8, party: 'fascist' }]);
    expect(table.view(8).investigations).toEqual([]);
    expect(table.view().turns[0]).toMatchObject({ power: 'investigate', target: 8 });
  });

  test('of Hitler by a fascist leaves them still seeing Hitler', () => {
    const table = tableOf(9, { top: 'LFFF' }).fail(5).govern(2).president({ type: 'investigate', target: 8 });
    expect(table.view(5).investigations[0].party).toBe('fascist');
    expect(table.view(5).known[8]).toBe('hitler');
  });

  test('never targets a player twice, whoever investigates', () => {
    const table = tableOf(9, { top: 'FFFFFF' }).govern(2).president({ type: 'investigate', target: 4 });
    expect(table.govern(3).targets()).toEqual([0, 2, 3, 5, 6, 7, 8]);
  });
});

describe('a special election', () => {
  const calledBySeat3 = (target) =>
    tableOf(7, { fascist: 2, top: 'LFFFLLL' })
      .fail(3)
      .govern(1)
      .president({ type: 'specialElection', target });

  test('of seat 0 by seat 3, when it fails, is followed by seat 4', () => {
    const table = calledBySeat3(0);
    expect(table.view().president).toBe(0);
    expect(table.fail().view().president).toBe(4);
    const orders = logOf(table.fail().view()).flatMap((line) => (line.kind === 'turn' ? [line.order] : []));
    expect(orders.slice(-4)).toEqual(['normal', 'special', 'resumed', 'normal']);
  });

  test('of the next in line gives them two turns running', () => {
    expect(calledBySeat3(4).govern(2).view().president).toBe(4);
  });

  test('may go to a term-limited player, and leaves term limits in force', () => {
    expect(calledBySeat3(1).targets()).toEqual([0, 2, 4, 5, 6]);
  });

  test('resumes after its caller even when the caller and the next in line are shot', () => {
    for (const [target, next] of [
      [0, 1],
      [1, 2],
    ]) {
      const table = tableOf(7, { fascist: 2, top: 'FFFFFF' }).govern(2);
      table
        .president({ type: 'specialElection', target: 4 })
        .govern(3)
        .president({ type: 'execute', target });
      expect(table.view().president).toBe(next);
    }
  });
});

describe('an execution', () => {
  test('reveals no role, and the presidency skips the executed', () => {
    const table = tableOf(7, { fascist: 3, top: 'FFF' }).govern(2).president({ type: 'execute', target: 1 });
    expect(table.view(1)).toMatchObject({ dead: [1], president: 2, roles: null, known: {}, role: 'liberal' });
    expect(game.living(table.view())).toEqual([0, 2, 3, 4, 5, 6]);
    expect(table.targets()).not.toContain(1);
  });

  test('of Hitler wins for every liberal, the executed too, even when a fascist fires', () => {
    const table = tableOf(5, { fascist: 3, top: 'FFFFFF' })
      .govern(2)
      .president({ type: 'execute', target: 1 });
    table.fail().govern(0).play(3, { type: 'execute', target: 4 });
    expect(table.outcome()).toMatchObject({ winners: [0, 1, 2], ending: 'hitler-executed' });
  });
});

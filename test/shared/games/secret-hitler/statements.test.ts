import { expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { MOST_STATEMENTS } from '../../../../shared/games/secret-hitler/statements.ts';
import { game, recordOf, seatsOf, tableOf } from './table.ts';

const suspect = (target, reason = 'hunch') => ({ type: 'statement', stance: 'suspect', target, reason });

test('a statement is public, and moves neither the step nor any wait', () => {
  const table = tableOf(5).nominate(2);
  const before = table.view();
  const after = table.play(3, suspect(2, 'votes')).view();
  expect(after).toEqual({ ...before, statements: [[3, 'suspect', 2, 'votes', 1, 0]] });
  expect(game.waits(after)).toEqual(game.waits(before));
});

test('claims and statements keep their order in the log and the record', () => {
  const table = tableOf(5, { top: 'FFF' })
    .govern(2)
    .play(1, suspect(0))
    .play(0, { type: 'claim', turn: 0, about: 'hand', said: 'FFF' })
    .play(3, suspect(2))
    .play(2, { type: 'claim', turn: 0, about: 'hand', said: 'FF' });
  const order = ['statement', 'claim', 'statement', 'claim'];
  expect(logOf(table.view()).slice(-4)).toMatchObject(order.map((kind) => ({ kind })));
  expect(recordOf(table.state).moves.slice(-4)).toMatchObject(order.map((type) => ({ type })));
  expect(recordOf(table.state).moves.at(-2)).toEqual({ seat: 3, ...suspect(2) });
});

test('the rest of the table may speak while the government is silent, and the offers are the same for every role', () => {
  const table = tableOf(7).elect(2);
  expect(seatsOf(table.state).filter((seat) => table.offer(seat, 'statement'))).toEqual([1, 3, 4, 5, 6]);
  expect(table.offer(6, 'statement')).toEqual({ ...table.offer(1, 'statement'), target: [0, 1, 2, 3, 4, 5] });
});

test('ten players who say all that they may add under 4 KB to a view', () => {
  const table = tableOf(10, { top: 'LL' });
  for (let turn = 0; turn < 8; turn++) {
    for (const seat of seatsOf(table.state)) {
      while (table.offer(seat, 'statement')) table.play(seat, suspect((seat + 1) % 10, 'investigated'));
    }
    table.fail();
  }
  expect(table.view().statements).toHaveLength(10 * MOST_STATEMENTS.perGame);
  expect(JSON.stringify(table.view().statements).length).toBeLessThan(4000);
});

import { describe, expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { game, lexicon, tableOf } from './table.ts';

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

function botMoves(table, seat, level, standIn = false) {
  return SEEDS.map((seed) =>
    game.bot(table.view(seat), { random: seededRandom(seed), lexicon, level, standIn }),
  );
}

function forcedMoves(table, seat) {
  const [wait] = game.waits(table.view());
  return SEEDS.map((seed) =>
    game.forcedMove(table.view(seat), wait, { random: seededRandom(seed), lexicon }),
  );
}

const seen = (moves, field) => [...new Set(moves.map((move) => move[field]))].sort();

/** Seat 3, the fascist, is president, and Hitler is chancellor. */
const fascistGovernment = (top) =>
  tableOf(5, { top: `L${top}` })
    .fail(3)
    .elect(4);

describe('the clock', () => {
  test('plays a held hand for its own party, with no claim and no tile shown', () => {
    const table = tableOf(5, { top: 'FFL' }).elect(2);
    expect(seen(forcedMoves(table, 0), 'policy')).toEqual(['fascist']);
    table.play(0, forcedMoves(table, 0)[0], true).play(2, forcedMoves(table, 2)[0], true);
    expect(table.view().claims).toEqual([]);
    expect(table.view().turns[0]).toEqual({
      president: 0,
      chancellor: 2,
      ballots: 'JJJJJ',
      enacted: 'L',
      forced: ['discard', 'enact'],
    });
    const forced = logOf(table.view()).filter((line) => 'forced' in line && line.forced);
    expect(forced.map(({ kind }) => kind)).toEqual(['discard', 'enact']);
  });

  test('at a second investigation picks someone not yet investigated', () => {
    const table = tableOf(9, { top: 'FFFFFF' })
      .govern(2)
      .president({ type: 'investigate', target: 4 })
      .govern(3);
    expect([0, 2, 3, 5, 6, 7, 8]).toEqual(expect.arrayContaining(seen(forcedMoves(table, 1), 'target')));
  });

  test('proposes no veto, which would show the hand, and trusts a chancellor who does', () => {
    const table = tableOf(5, { fascist: 5, top: 'FFF' }).elect(2).discard('fascist');
    expect(seen(forcedMoves(table, 2), 'type')).toEqual(['enact']);
    expect(seen(forcedMoves(table.chancellor({ type: 'proposeVeto' }), 0), 'agree')).toEqual([true]);
  });

  test('waits on those yet to vote, and longer for a nomination than for a vote or a tile', () => {
    const table = tableOf(5);
    expect(game.waits(table.view())).toMatchObject([{ kind: 'nominate', seats: [0], length: { turns: 2 } }]);
    table.nominate(2).play(1, { type: 'vote', ja: true });
    expect(game.waits(table.view())).toMatchObject([{ seats: [0, 2, 3, 4], length: { turns: 1.5 } }]);
    expect(game.waits(table.votes(5).view())).toMatchObject([{ seats: [0], length: { turns: 1 } }]);
  });
});

describe('the selfish bot', () => {
  test("always keeps its own party's tiles", () => {
    const liberals = tableOf(5, { top: 'FFL' }).elect(2);
    expect(seen(botMoves(liberals, 0, 'selfish'), 'policy')).toEqual(['fascist']);
    expect(seen(botMoves(liberals.discard('fascist'), 2, 'selfish'), 'policy')).toEqual(['liberal']);
    const fascists = fascistGovernment('FLL');
    expect(seen(botMoves(fascists, 3, 'selfish'), 'policy')).toEqual(['liberal']);
    expect(seen(botMoves(fascists.discard('liberal'), 4, 'selfish'), 'policy')).toEqual(['fascist']);
  });

  test("never vetoes its own party's tile away", () => {
    const table = tableOf(5, { fascist: 5, top: 'FFL' }).elect(2).discard('fascist');
    expect(seen(botMoves(table, 2, 'selfish'), 'type')).toEqual(['enact']);
    expect(seen(botMoves(table.chancellor({ type: 'proposeVeto' }), 0, 'selfish'), 'agree')).toEqual([false]);
  });

  test('otherwise plays at random', () => {
    expect(seen(botMoves(tableOf(5), 0, 'selfish'), 'target')).toEqual([1, 2, 3, 4]);
    expect(seen(botMoves(tableOf(5).nominate(4), 3, 'selfish'), 'ja')).toEqual([false, true]);
  });

  test('as a liberal claims the truth', () => {
    const table = tableOf(9, { top: 'FFL' }).elect(2).discard('fascist').enact('fascist');
    expect([0, 2].map((seat) => seen(botMoves(table, seat, 'selfish'), 'said'))).toEqual([['FFL'], ['FL']]);
    table.play(0, botMoves(table, 0, 'selfish')[0]).president({ type: 'investigate', target: 8 });
    expect(botMoves(table, 0, 'selfish')[0]).toMatchObject({ about: 'investigation', said: 'F' });
  });

  test.each([
    ['FFL', 'liberal', 'FFF', 'FF'],
    ['FLL', 'liberal', 'FFL', 'FF'],
    ['LLL', 'liberal', 'LLL', 'LL'],
  ] as const)(
    'as a fascist claims the hand that would have forced its play from %s',
    (top, policy, ...said) => {
      const table = fascistGovernment(top).discard(policy).enact();
      expect([3, 4].flatMap((seat) => seen(botMoves(table, seat, 'selfish'), 'said'))).toEqual(said);
    },
  );
});

test('the random bot discards either tile', () => {
  expect(seen(botMoves(tableOf(5, { top: 'FFL' }).elect(2), 0, 'random'), 'policy')).toEqual([
    'fascist',
    'liberal',
  ]);
});

describe.each(game.botLevels)('the %s bot', (level) => {
  test('has nothing to do once it has voted', () => {
    const table = tableOf(5).nominate(2).play(1, { type: 'vote', ja: true });
    expect(new Set(botMoves(table, 1, level))).toEqual(new Set([null]));
  });

  test('never claims for a person', () => {
    expect(new Set(botMoves(tableOf(5).govern(2), 0, level, true))).toEqual(new Set([null]));
  });

  test('plays whole games without a refusal', () => {
    for (let seed = 0; seed < 12; seed++) {
      const table = tableOf(5 + (seed % 6), { seed });
      const context = { random: seededRandom(seed), lexicon, level, standIn: false };
      for (let at = 0; at < 5000 && !table.outcome(); at++) {
        const seat = at % table.state.roles.length;
        const command = game.bot(table.view(seat), context);
        if (command) table.play(seat, command);
      }
      expect(table.outcome()).not.toBeNull();
    }
  });
});

import { describe, expect, test } from 'vitest';
import { game, lexicon, openTable, seatsOf, startTable } from './table.ts';

type Table = ReturnType<typeof openTable>;

const decide = (table: Table, seat: number, level = 'best') =>
  game.bot(table.view(seat), { ...table.context, level, standIn: false });

/** As the room does: secret moves until a public one, or until the bot has nothing to do. */
function tick(table: Table, seat: number, level: string) {
  for (let moves = 0; moves < 50; moves++) {
    const command = decide(table, seat, level);
    if (!command) return moves;
    const isSecret = command.type === 'bet' || (command.type === 'scout' && !table.state.faceOff);
    table.play(seat, command);
    if (!isSecret) return moves + 1;
  }
  throw new Error('The bot loops');
}

function playOut(table: Table, levels: readonly string[]) {
  for (let ticks = 0; !game.outcome(table.state); ticks++) {
    const seats = table.context.random.shuffle(seatsOf(levels.length));
    const moves = seats.map((seat) => tick(table, seat, levels[seat]!));
    if (ticks > 2000 || moves.every((count) => count === 0)) throw new Error('The game is stuck');
  }
  return game.outcome(table.state)!;
}

describe.each(game.botLevels)('the %s bot', (level) => {
  test.each([3, 8])('plays only legal moves to the end of a game of %i', (players) => {
    const table = openTable(seatsOf(players));
    expect(playOut(table, Array(players).fill(level)).winners).toHaveLength(1);
    const chosen = game.record(table.state).moves.filter(({ type }) => type === 'chooseWord');
    expect(lexicon.fairWords()).toEqual(expect.arrayContaining(chosen.map(({ word }) => word)));
    expect(table.view().ending!.players.filter(({ bets }) => bets.length > 0).length).toBe(players - 2);
  });

  test('uncovers words that no list holds', () => {
    const table = startTable(['zzxqy', 'привет', 'λόγος', 'crème'], { anyWord: true });
    expect(playOut(table, Array(4).fill(level)).winners).toHaveLength(1);
  });

  test.each([
    ['through', 'kangaroo'],
    ['cake', 'zorblake'],
    ['кошка', 'ложка'],
  ])('finds a swap from %s to %s, whose length it does not know', (victims, word) => {
    const table = startTable(['apple', victims, 'stone'], { anyWord: true });
    table.defeat(0, 1);
    table.play(0, { type: 'swapWord', word });
    for (let turn = 0; turn < 200 && table.state.winner === null; turn++) {
      tick(table, 2, level);
      if (table.state.winner === null) table.scout(0, 2, 'a');
    }
    expect(table.state.winner).toBe(2);
  });

  test('passes, and then has nothing more to do', () => {
    const table = startTable(3, { points: 0 });
    expect(decide(table, 0, level)).toEqual({ type: 'pass', round: 1 });
    table.pass(0);
    expect(decide(table, 0, level)).toBeNull();
    expect(game.bot(table.view(), { ...table.context, level, standIn: false })).toBeNull();
  });
});

describe('the best bot', () => {
  function knowing(letters: string, points: number) {
    const table = startTable(3, { points: points + 2 * letters.length - 1 });
    for (const letter of letters) table.scout(0, 2, letter);
    return table;
  }

  test('guesses as soon as one word stands out, and saves up for that', () => {
    expect(decide(knowing('an', 5), 0)).toMatchObject({ type: 'guess', target: 2, word: 'banana' });
    expect(decide(knowing('an', 4), 0)).toMatchObject({ type: 'pass' });
  });

  test('swaps a word that a rival has nearly uncovered, and keeps one that is safe', () => {
    const answer = (letters: string) => {
      const table = startTable(4);
      for (const letter of letters) table.scout(2, 0, letter);
      table.defeat(0, 1);
      return decide(table, 0)?.type;
    };
    expect([answer('ple'), answer('')]).toEqual(['swapWord', 'keepWord']);
  });

  test('wins most games against three baselines', () => {
    const wins = seatsOf(24).filter((seed) => {
      const levels = seatsOf(4).map((seat) => (seat === seed % 4 ? 'best' : 'random'));
      return playOut(openTable([0, 0, 0, 0], { seed }), levels).winners[0] === seed % 4;
    });
    expect(wins.length).toBeGreaterThan(12);
  });
});

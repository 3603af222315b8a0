import { describe, expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { fill } from '../../../../shared/offers.ts';
import { game, seatsOf, tableOf } from './table.ts';

const muted = (table) => seatsOf(table.state).filter((seat) => !game.talk(table.view(seat)).say);
const claims = (table, seat) => table.offers(seat).filter(({ type }) => type === 'claim');

describe('talk', () => {
  test('the government is silent from its election until its policy or veto is settled', () => {
    const table = tableOf(7, { fascist: 5 }).nominate(2);
    expect(muted(table)).toEqual([]);
    expect(muted(table.votes(7))).toEqual([0, 2]);
    expect(muted(table.discard())).toEqual([0, 2]);
    expect(muted(table.chancellor({ type: 'proposeVeto' }))).toEqual([0, 2]);
    expect(muted(table.president({ type: 'answerVeto', agree: true }))).toEqual([]);
  });

  test('the president may talk over a power, and the executed are silent until the game ends', () => {
    const table = tableOf(7, { fascist: 3, top: 'FFF' }).govern(2);
    expect(muted(table)).toEqual([]);
    expect(muted(table.president({ type: 'execute', target: 2 }))).toEqual([2]);
    expect(claims(table, 2)).toEqual([]);
    expect(muted(table.elect(6))).toEqual([]);
  });

  test('nobody whispers or reads notes, and every seat keeps its own', () => {
    const table = tableOf(5).elect(2);
    expect(game.talk(table.view(0))).toEqual({ say: false, whisperTo: [], editNote: true, readNotes: [] });
    expect(game.talk(table.view())).toEqual({ say: false, whisperTo: [], editNote: false, readNotes: [] });
  });
});

describe('a claim', () => {
  test('is offered to each officer once the session is over, and may be false', () => {
    const table = tableOf(5, { top: 'FFF' }).elect(2).discard();
    expect(claims(table, 0)).toEqual([]);
    table.enact();
    expect([0, 1, 2].map((seat) => claims(table, seat))).toEqual([
      [{ type: 'claim', turn: 0, about: 'hand', said: ['FFF', 'FFL', 'FLL', 'LLL'] }],
      [],
      [{ type: 'claim', turn: 0, about: 'hand', said: ['FF', 'FL', 'LL'] }],
    ]);
    table.play(0, fill(claims(table, 0)[0], { said: 'LLL' }));
    expect(table.view().claims).toEqual([[0, 0, 'hand', 'LLL', 10]]);
    expect(claims(table, 0)).toEqual([]);
  });

  test('can be made about a peek or an investigation, apart from the hand', () => {
    const peeked = tableOf(5, { fascist: 2, top: 'FFF' }).govern(2);
    peeked.play(0, { type: 'claim', turn: 0, about: 'peek', said: 'LFL' });
    expect(claims(peeked, 0).map(({ about }) => about)).toEqual(['hand']);

    const table = tableOf(9, { top: 'FFF' }).govern(2).president({ type: 'investigate', target: 4 });
    table.play(0, { type: 'claim', turn: 0, about: 'investigation', said: 'F' });
    expect(logOf(table.view()).at(-1)).toMatchObject({
      about: 'investigation',
      target: 4,
      said: ['fascist'],
    });
  });

  test('can come turns later, stands in the log where it was made, and moves no pin or timer', () => {
    const table = tableOf(7, { top: 'LLL' }).govern(2).fail().nominate(4);
    const before = [table.offer(1, 'vote'), game.waits(table.view())];
    table.play(2, { type: 'claim', turn: 0, about: 'hand', said: 'LL' });
    expect([table.offer(1, 'vote'), game.waits(table.view())]).toEqual(before);
    const lines = logOf(table.votes(7).view()).filter(({ turn }) => turn === 2);
    expect(lines.map(({ kind }) => kind)).toEqual(['turn', 'nominate', 'claim', 'vote']);
  });
});

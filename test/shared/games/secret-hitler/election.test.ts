import { describe, expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { game, tableOf } from './table.ts';

const JA = { type: 'vote', ja: true };
const NEIN = { type: 'vote', ja: false };

describe('nomination', () => {
  test('the president may nominate any other player', () => {
    expect(tableOf(5).offers(0)[0]).toEqual({ type: 'nominate', step: 0, target: [1, 2, 3, 4] });
    expect(tableOf(5).offer(1, 'nominate')).toBeUndefined();
  });

  test('the last elected president and chancellor are term-limited', () => {
    const table = tableOf(6, { top: 'LLL' }).govern(3);
    expect(table.view().termLimited).toEqual([0, 3]);
    expect(table.targets()).toEqual([2, 4, 5]);
  });

  test('with five at the table only the last chancellor is term-limited', () => {
    expect(tableOf(5, { top: 'LLL' }).govern(3).targets()).toEqual([0, 2, 4]);
  });

  test('an execution that leaves five alive frees the last president', () => {
    const table = tableOf(6, { fascist: 3, top: 'FFF' }).govern(3).president({ type: 'execute', target: 2 });
    expect(table.targets()).toEqual([0, 4, 5]);
  });

  test('a failed government neither sets nor clears term limits', () => {
    expect(tableOf(7, { top: 'LLL' }).govern(3).nominate(4).votes(0).view().termLimited).toEqual([0, 3]);
  });

  test('the presidency passes clockwise, and round the end of the table', () => {
    const { turns } = tableOf(5).fail(6).view();
    expect(turns.map(({ president }) => president)).toEqual([0, 1, 2, 3, 4, 0, 1]);
  });
});

describe('the vote', () => {
  test('a majority elects, and a tie fails', () => {
    expect(tableOf(6).nominate(2).votes(4).view()).toMatchObject({
      phase: 'discard',
      chancellor: 2,
      nominee: null,
    });
    expect(tableOf(6).nominate(2).votes(3).view()).toMatchObject({
      phase: 'nominate',
      president: 1,
      tracker: 1,
    });
  });

  test('who has voted is public, and how is not until all have', () => {
    const table = tableOf(5).nominate(2).play(3, JA).play(1, NEIN);
    expect(table.view()).toMatchObject({ voted: [1, 3], waitingOn: [0, 2, 4], ballot: null, nominee: 2 });
    expect(table.view().turns).toEqual([{ president: 0, chancellor: 2 }]);
    expect(table.play(0, JA).play(2, JA).play(4, NEIN).view().turns[0].ballots).toBe('JNJJN');
  });

  test('a ballot can be changed, which only its voter sees', () => {
    const table = tableOf(5).nominate(2).play(3, JA);
    const others = () => [null, 0, 1, 2, 4].map((seat) => table.view(seat));
    const before = others();
    expect(table.play(3, NEIN).view(3).ballot).toBe(false);
    expect(others()).toEqual(before);
  });

  test('tapping Ja twice leaves one Ja standing, and the very same state', () => {
    const table = tableOf(5).nominate(2).play(3, JA);
    const { state } = table;
    expect(table.play(3, JA).state).toBe(state);
    expect(table.view(3)).toMatchObject({ ballot: true, voted: [3] });
  });

  test('the vote offer keeps its pin until the election closes', () => {
    const table = tableOf(5).nominate(2);
    const offer = table.offer(3, 'vote');
    expect(table.play(3, JA).play(0, NEIN).offer(3, 'vote')).toEqual(offer);
    expect(table.play(1, NEIN).play(2, NEIN).play(4, NEIN).offer(3, 'vote')).toBeUndefined();
  });

  test('only the living vote, and a majority of them is enough', () => {
    const table = tableOf(6, { fascist: 3, top: 'FFF' }).govern(3).president({ type: 'execute', target: 2 });
    expect(table.nominate(4).offers(2)).toEqual([]);
    expect(table.votes(3).view().turns[1].ballots).toBe('JJ-JNN');
    expect(table.view().phase).toBe('discard');
  });
});

describe('Hitler as chancellor', () => {
  test('is harmless before three fascist policies', () => {
    expect(tableOf(7, { fascist: 2 }).elect(6).view()).toMatchObject({ phase: 'discard', notHitler: [] });
  });

  test('wins from three on, before any draw, and every role is shown', () => {
    const table = tableOf(7, { fascist: 3 }).elect(6);
    expect(table.outcome()).toMatchObject({ winners: [4, 5, 6], ending: 'hitler-elected' });
    expect(table.view()).toMatchObject({ piles: { draw: 14 }, roles: table.state.roles, notHitler: [] });
    expect(table.view(0).hands).toEqual([]);
  });

  test('any other chancellor elected then is known not to be Hitler', () => {
    expect(tableOf(7, { fascist: 3 }).elect(5).view().notHitler).toEqual([5]);
    expect(tableOf(7, { fascist: 3 }).nominate(5).votes(0).view().notHitler).toEqual([]);
  });
});

describe('the election tracker', () => {
  test('is reset by an enacted policy, not by an election', () => {
    const table = tableOf(7).fail(2).elect();
    expect(table.view().tracker).toBe(2);
    expect(table.discard().enact().view().tracker).toBe(0);
  });

  test('at three enacts the top tile, grants no power and clears term limits', () => {
    const table = tableOf(9, { top: 'LLLF' }).govern(3).fail(3);
    expect(table.view()).toMatchObject({
      tracks: { liberal: 1, fascist: 1 },
      tracker: 0,
      phase: 'nominate',
      president: 4,
      termLimited: [],
    });
  });

  test('a chaos that leaves two tiles is followed by a reshuffle', () => {
    const table = tableOf(5, { top: 'L', left: 3 }).fail(3);
    expect(table.view().piles).toEqual({ draw: 16, discard: 0 });
    const kinds = logOf(table.view()).map(({ kind }) => kind);
    expect(kinds.slice(-4)).toEqual(['tracker', 'chaos', 'reshuffle', 'turn']);
  });

  test('chaos can end the game, and no shuffle follows', () => {
    const table = tableOf(5, { liberal: 4, top: 'L', left: 3 }).fail(3);
    expect(table.outcome()).toMatchObject({ winners: [0, 1, 2], ending: 'liberal-policies' });
    expect(table.state.shuffles).toHaveLength(1);
    expect(game.waits(table.view())).toEqual([]);
  });
});

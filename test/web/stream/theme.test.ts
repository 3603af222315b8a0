import { expect, test } from 'vitest';
import { REFUSALS } from '../../../shared/games/secret-hitler/refusals.ts';
import { en } from '../../../web/games/secret-hitler/text/en.ts';
import { usurper } from '../../../web/games/secret-hitler/theme/usurper.ts';
import { en as streamText } from '../../../web/stream/text/en.ts';
import { isolate } from '../../../web/text/grammar.ts';
import { THE_ERA } from './era.ts';

const ARGUMENTS = ['liberal', 'fascist', 1, 2, ['liberal'], ['liberal', 'fascist']];
const retold = usurper.catalogue(en);

/** An argument of the wrong kind may throw. */
function resultsOf(entry): unknown[] {
  const results = ARGUMENTS.flatMap((first) =>
    ARGUMENTS.flatMap((rest) => {
      try {
        return [entry(first, rest, rest, rest)];
      } catch {
        return [];
      }
    }),
  );
  expect(results.length).toBeGreaterThan(0);
  return results;
}

function stringsOf(entry): string[] {
  if (typeof entry === 'string') return [entry];
  return (typeof entry === 'function' ? resultsOf(entry) : Object.values(entry)).flatMap(stringsOf);
}

test('no string of the retold catalogue recalls the original', () => {
  expect(stringsOf(en).filter((line) => THE_ERA.test(line)).length).toBeGreaterThan(100);
  expect(stringsOf(retold).filter((line) => THE_ERA.test(line))).toEqual([]);
});

test('nor does a refusal, or a question to the audience', () => {
  const sentences = [...Object.values(REFUSALS), ...Object.values(streamText.questions)];
  expect(sentences.map(usurper.sentence).filter((line) => THE_ERA.test(line))).toEqual([]);
});

test('the retelling reads as English', () => {
  expect(usurper.sentence('Secret Hitler')).toBe('The Usurper');
  expect(retold.end.how['hitler-executed']).toBe('The Usurper has been banished.');
  expect(retold.vote.hitlerWarning).toBe('If this Steward is the Usurper, the Plotters win.');
  expect(retold.hand.enact('fascist')).toBe('Enact the Plotter decree');
  expect([retold.ja, retold.powers.execute]).toEqual(['Aye!', 'Banish']);
  expect(stringsOf(retold).filter((line) => /\bthe the\b|\ban [bcdfprs]|\ba the\b/i.test(line))).toEqual([]);
});

test('a player keeps their name, and a word keeps its parts', () => {
  const name = isolate('Liberal Ja');
  expect(retold.theirMove.nominate(name)).toBe(`Regent ${name} is choosing a Steward.`);
  expect(usurper.sentence('A ninja in a jam')).toBe('A ninja in a jam');
});

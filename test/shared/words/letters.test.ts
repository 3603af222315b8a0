import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLetters, lettersOf, normalise, utf8Bytes } from '../../../shared/words/letters.ts';

const AWKWARD = [...'aAiIİıſßẞΣσςᾳǅŉǰΐﬁＡｶﾞ한कि𐐀 \u0301\u0307\u0323\u0345\u200d\u1112\u1161\u11ab'];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const holds = (check: (typed: string) => void) =>
  fc.assert(
    fc.property(text, (typed) => void check(typed)),
    { seed: 1, numRuns: 3000 },
  );

test('normalising twice changes nothing more, so a record replays as it was played', () => {
  holds((typed) => expect(normalise(normalise(typed))).toBe(normalise(typed)));
});

test('composed and decomposed text normalise alike', () => {
  holds((typed) => expect(normalise(typed.normalize('NFD'))).toBe(normalise(typed)));
});

test('letters that are run together part again as the same letters', () => {
  holds((typed) => {
    const word = normalise(typed);
    if (isLetters(word)) expect(lettersOf(lettersOf(word).join(''))).toEqual(lettersOf(word));
  });
});

test('bytes are counted as UTF-8 does', () => {
  holds((typed) => expect(utf8Bytes(typed)).toBe(Buffer.byteLength(typed)));
});

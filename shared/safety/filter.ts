import { BREAK, plainReading, type Reading, SEAM, wordReading } from './reading.ts';
import { HATE_CODES, HATE_SIGNS, INNOCENT, SLURS, SWEARING } from './terms.ts';

/** `standard` stops slurs and hate symbols. `strict` stops swearing too. */
export type FilterLevel = 'off' | 'standard' | 'strict';

/** In the original text: where its first and its last character start. */
type Span = readonly [first: number, last: number];

const GAP = `[${SEAM}${BREAK}]`;
const WORD_END = `(?=${GAP})`;
const STAND_INS: Readonly<Record<string, string>> = { i: 'l', l: 'i', u: 'v' };
/** A shorter term turns up by chance across two words. */
const LEAST_SPLIT_LETTERS = 5;

/** Each letter may be repeated or replaced by its stand-in, and followed by any of `gaps`. */
function spelling(letters: string, gaps: string): string {
  return letters.replace(/(\w)\1?| /g, (run, letter: string, index: number) => {
    if (run === ' ') return `${BREAK}?`;
    // A match is tried from every seam, so without a bound one long run would take quadratic time.
    const repeated = `${letter}[${letter}${gaps}]${index === 0 ? '{0,16}' : '*'}`;
    const standIn = STAND_INS[letter];
    const last = standIn ? `(?:${repeated}|${standIn}[${gaps}]?)` : repeated;
    return run.length === 1 ? last : `[${letter}${standIn ?? ''}][${gaps}]?${last}`;
  });
}

function termPattern(term: string): string {
  return spelling(term.replaceAll('*', ''), SEAM) + (term.endsWith('*') ? '' : WORD_END);
}

function patternOf(terms: readonly string[]): string {
  const anywhere = terms.filter((term) => term.startsWith('*'));
  const split = anywhere
    .map((term) => term.replaceAll('*', ''))
    .filter((letters) => letters.length >= LEAST_SPLIT_LETTERS)
    .map((letters) => `${spelling(letters, SEAM + BREAK)}s?${WORD_END}`);
  const words = terms.filter((term) => !anywhere.includes(term)).map(termPattern);
  return [...anywhere.map(termPattern), atWordStart([...words, ...split])].join('|');
}

function atWordStart(patterns: readonly string[]): string {
  return `(?<=${GAP})(?:${patterns.join('|')})`;
}

function innocentPattern(phrase: string): string {
  return phrase.replaceAll('*', '[a-z]*').replaceAll(' ', `${GAP}?`) + WORD_END;
}

function lazily(pattern: () => string): () => RegExp {
  let built: RegExp | undefined;
  return () => {
    built ??= new RegExp(pattern(), 'g');
    return built;
  };
}

const slurs = lazily(() => patternOf(SLURS));
const codes = lazily(() => patternOf(HATE_CODES));
const swearing = lazily(() => patternOf(SWEARING));
const innocent = lazily(() => atWordStart(INNOCENT.map(innocentPattern)));

function spansOf({ text, sources }: Reading, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  // Not matchAll, which copies the pattern at every call.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const length = match[0].replace(/[. ]+$/, '').length;
    spans.push([sources[match.index] ?? 0, sources[match.index + length - 1] ?? 0]);
  }
  return spans;
}

function offendingSpans(text: string, level: FilterLevel): Span[] {
  if (level === 'off') return [];
  const plain = plainReading(text);
  const words = wordReading(plain);
  const found = [...spansOf(words, slurs()), ...(level === 'strict' ? spansOf(words, swearing()) : [])];
  const excused = found.length > 0 ? spansOf(words, innocent()) : [];
  const isMeant = ([first, last]: Span): boolean =>
    // Digits alone are a number, whatever they might spell.
    /[^\d\s.,:/-]/.test(text.slice(first, last + 1)) &&
    !excused.some(([from, to]) => from <= first && last <= to);
  // The digits must be there, since at this table "BB" is a claim.
  const coded = /[18][\W_]?8/.test(plain.text) ? spansOf(words, codes()) : [];
  const hasDigits = ([first, last]: Span): boolean =>
    text
      .slice(first, last + 1)
      .normalize('NFKC')
      .includes('8');
  return [...found.filter(isMeant), ...coded.filter(hasDigits), ...spansOf(plain, HATE_SIGNS)];
}

/** The text with an asterisk for each character of whatever the level stops. */
export function mask(text: string, level: FilterLevel): string {
  const spans = offendingSpans(text, level);
  if (spans.length === 0) return text;
  return text.replace(/./gsu, (character, index: number) =>
    spans.some(([first, last]) => first <= index && index <= last) ? '*' : character,
  );
}

export function isOffensive(text: string, level: FilterLevel): boolean {
  return offendingSpans(text, level).length > 0;
}

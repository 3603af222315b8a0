import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { ensureWordTable } from '../../../infra/build/words.ts';
import { lexiconAt } from '../../../lambdas/lexicon.ts';

const path = await ensureWordTable();
const lexicon = lexiconAt(path);

describe('the word list', () => {
  test.each(['colour', 'color', 'realise', 'realize', 'aah', 'zoo', 'zygote', 'cats', 'cafe'])(
    'has %s',
    (word) => {
      expect(lexicon.has(word)).toBe(true);
    },
  );

  test.each(['', 'at', 'paris', 'zzz-', 'zzzzz', 'ca', 'catt', 'café', '__proto__'])('lacks %j', (word) => {
    expect(lexicon.has(word)).toBe(false);
  });

  test('finds every word of a length, which it lists once each, commonest first', () => {
    const entries = lexicon.ofLength(4);
    expect(entries.length).toBeGreaterThan(2000);
    expect(entries.filter(({ word }) => word.length !== 4 || !lexicon.has(word))).toEqual([]);
    expect(new Set(entries.map(({ word }) => word)).size).toBe(entries.length);
    expect(entries).toEqual(entries.toSorted((one, other) => one.rarity - other.rarity));
    expect(lexicon.ofLength(17)).toEqual([]);
  });

  test('has thousands of fair words, all playable and none offensive', () => {
    const fair = lexicon.fairWords();
    expect(fair.length).toBeGreaterThan(2000);
    expect(fair.filter((word) => !lexicon.has(word))).toEqual([]);
    expect(fair).toContain('garden');
    for (const word of ['bastard', 'murder', 'slave', 'racist', 'gardens']) expect(fair).not.toContain(word);
  });
});

describe('rhyme', () => {
  test.each([
    ['through', 'blue'],
    ['read', 'red'],
    ['read', 'seed'],
    ['nation', 'station'],
    ['cake', 'earthquake'],
    ['maine', 'reign'],
  ])('%s sounds like %s from the last stressed vowel on', (one, other) => {
    expect([lexicon.rhyme(one, other), lexicon.rhyme(other, one)]).toEqual([true, true]);
  });

  test.each([
    ['though', 'tough'],
    ['red', 'seed'],
    ['walking', 'singing'],
    ['love', 'move'],
    ['and', 'fund'],
  ])('%s does not sound like %s', (one, other) => {
    expect(lexicon.rhyme(one, other)).toBe(false);
  });

  test.each([
    ['zorblake', 'cake', true],
    ['zorblake', 'bike', false],
    ['zorblake', 'stone', false],
    ['zorbakes', 'bikes', false],
    ['zorbaked', 'liked', false],
    ['zorboat', 'float', true],
    ['zorboat', 'cat', false],
    ['zorbough', 'tough', true],
    ['zorbake', 'quake', true],
    ['zorbak', 'yak', true],
    ['zorby', 'happy', true],
    ['zorbé', 'café', true],
    ['кот', 'рот', true],
    ['кот', 'кит', false],
    ['λόγος', 'δρόμος', true],
    ['고양이', '강아지', true],
    ['पानी', 'कहानी', true],
    ['पानी', 'खाना', false],
  ])('without a pronunciation, %s and %s go by spelling: %s', (one, other, rhymes) => {
    expect([lexicon.rhyme(one, other), lexicon.rhyme(other, one)]).toEqual([rhymes, rhymes]);
  });

  test.each(['through', 'read', 'orange', 'walking', 'zorblake'])(
    'the rhymes listed for %s are valid',
    (word) => {
      const rhymes = lexicon.rhymesOf(word, 30).map((entry) => entry.word);
      expect(rhymes.length).toBeGreaterThan(0);
      expect(rhymes.length).toBeLessThanOrEqual(30);
      expect(
        rhymes.filter((each) => each === word || !lexicon.has(each) || !lexicon.rhyme(word, each)),
      ).toEqual([]);
    },
  );

  test('no offensive rhyme is listed', () => {
    const rhymes = lexicon.rhymesOf('duck', 999).map((entry) => entry.word);
    expect(rhymes).toContain('luck');
    expect(rhymes).not.toContain('fuck');
  });
});

describe('the table', () => {
  const folder = mkdtempSync(join(tmpdir(), 'backroom-words-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('is read at the first call, and only then', () => {
    const copy = join(folder, 'late.txt');
    const late = lexiconAt(copy);
    copyFileSync(path, copy);
    expect(late.has('cat')).toBe(true);
    rmSync(copy);
    expect(late.has('dog')).toBe(true);
  });

  test('says so when it is cut short', () => {
    const cut = join(folder, 'cut.txt');
    writeFileSync(cut, readFileSync(path).subarray(0, 100_000));
    expect(() => lexiconAt(cut).has('cat')).toThrow('damaged');
  });

  test('is rebuilt when outdated, and left alone when current', async () => {
    const own = mkdtempSync(join(folder, 'build-'));
    const built = join(own, 'words.txt');
    writeFileSync(built, 'an older stamp\n');
    await ensureWordTable(built);
    expect(readFileSync(built).equals(readFileSync(path))).toBe(true);
    const { ino } = statSync(built);
    await ensureWordTable(built);
    expect(statSync(built).ino).toBe(ino);
    expect(readdirSync(own)).toEqual(['words.txt']);
  });
});

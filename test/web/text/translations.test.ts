import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../infra/build/root.ts';
import { NAME_LENGTH } from '../../../shared/limits.ts';
import {
  attempt,
  combinations,
  FOLDERS,
  leavesOf,
  read,
  SAMPLES,
  sayings,
  TRANSLATED,
} from './catalogues.ts';

/** Titles, addresses, commands and patterns without words, which no language changes. */
const UNCHANGED =
  /^games\.[^.]+\.(title|links\.\d\.href|links\.1\.label)$|^gate\.command$|^home\.codeExample$/;
const ONLY_TRANSLATED = /^(refusals|picker)\./;
const LESSON_LENGTH = 175;

function isSentence(words: string): boolean {
  return (
    (words.match(/\p{L}{2,}/gu) ?? []).filter((word) => !/^(Ana|Bo|Cy|Di|liberal|fascist)$/i.test(word))
      .length > 1
  );
}

async function pairsOf(language: string) {
  const pairs = [];
  for (const folder of FOLDERS) {
    const translated = leavesOf(await read(folder, language));
    for (const [path, english] of leavesOf(await read(folder, 'en'))) {
      pairs.push({ where: `${folder} ${path}`, path, english, translated: translated.get(path) });
    }
  }
  return pairs;
}

/** The arguments that change the English and leave the translation as it was. */
function droppedArguments(english, translated): number[] {
  const dropped = combinations(SAMPLES, english.length).flatMap((kinds) => {
    const values = kinds.map(([first]) => first);
    return kinds.flatMap(([, second], index) => {
      const both = [values, values.with(index, second)];
      const [one, other] = both.map((each) => attempt(english, each));
      if (!one || !other || one === other) return [];
      const [before, after] = both.map((each) => attempt(translated, each));
      return before && before === after ? index : [];
    });
  });
  return [...new Set(dropped)];
}

function codesInRoutes(): string[] {
  const folder = join(PROJECT_ROOT, 'lambdas');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [...readFileSync(join(folder, path), 'utf8').matchAll(/failure\(\s*\d+,\s*'(.+?)'/g)])
    .map(([, code]) => code);
}

describe.each(TRANSLATED)('%s', async (language) => {
  const pairs = await pairsOf(language);
  const shell = await read('web/text', language);
  const whereIs = (isFaulty) => pairs.filter(isFaulty).map(({ where }) => where);

  test('every catalogue has the entries of the English, down to each list’s length', async () => {
    expect(FOLDERS.length).toBeGreaterThan(15);
    for (const folder of FOLDERS) {
      const paths = async (each) =>
        [...leavesOf(await read(folder, each)).keys()].filter((path) => !ONLY_TRANSLATED.test(path)).sort();
      expect(await paths(language), folder).toEqual(await paths('en'));
    }
  });

  test('every entry says something', () => {
    const isBlank = (said) => said.length === 0 || said.some((words) => !words.trim());
    expect(whereIs(({ translated }) => isBlank(sayings(translated)))).toEqual([]);
  });

  test('no sentence is left in English', () => {
    const isLeft = ({ path, english, translated }) => {
      const said = new Set(sayings(translated));
      return !UNCHANGED.test(path) && sayings(english).some((words) => isSentence(words) && said.has(words));
    };
    expect(whereIs(isLeft)).toEqual([]);
  });

  test('every sentence keeps its parameters', () => {
    const drops = ({ english, translated }) =>
      typeof english === 'function' && droppedArguments(english, translated).length > 0;
    expect(whereIs(drops)).toEqual([]);
  });

  test('every sentence keeps its figures', () => {
    const figures = (words) => String((words.match(/\d+/g) ?? []).sort());
    const differs = ({ english, translated }) =>
      typeof english === 'string' && figures(english) !== figures(translated);
    expect(whereIs(differs)).toEqual([]);
  });

  test('every code that a route refuses with has a sentence', () => {
    expect(codesInRoutes()).toContain('wrong-key');
    expect(codesInRoutes().filter((code) => !shell.refusals[code])).toEqual([]);
  });

  test('a lesson fits a phone, and an alias fits a name', async () => {
    for (const folder of FOLDERS.filter((each) => /^web\/games\/.*teach/.test(each))) {
      const lessons = Object.values<any>((await read(folder, language)).lessons);
      expect(lessons.filter(({ title, body }) => `${title} ${body}`.length > LESSON_LENGTH)).toEqual([]);
    }
    const { moods, beasts } = shell.aliases;
    const aliases = moods.flatMap((mood) => beasts.map((beast) => `${mood} ${beast}`));
    expect(aliases.filter((alias) => alias.length > NAME_LENGTH)).toEqual([]);
  });
});

test('plurals, lists, numbers and dates follow the language', async () => {
  const inEach = async (folder, say) =>
    Promise.all(TRANSLATED.map(async (language) => say(await read(folder, language)).replace(/\s/g, ' ')));
  const words = 'web/games/secrets-shall-hang/text';
  expect(await inEach(words, (t) => t.points(0))).toEqual(['0 Punkte', '0 puntos', '0 point']);
  expect(await inEach(words, (t) => t.points(1))).toEqual(['1 Punkt', '1 punto', '1 point']);
  expect(await inEach(words, (t) => t.points(12_000))).toEqual([
    '12.000 Punkte',
    '12.000 puntos',
    '12 000 points',
  ]);
  expect(await inEach(words, (t) => t.ask.waitingFor(['Ana', 'Bo']))).toEqual([
    'Warten auf Ana und Bo.',
    'Esperando a Ana y Bo.',
    'On attend Ana et Bo.',
  ]);
  expect(await inEach('web/app/page/text', (t) => t.when(new Date(2030, 0, 15, 18, 30).getTime()))).toEqual([
    '15.01.2030, 18:30',
    '15 ene 2030, 18:30',
    '15 janv. 2030, 18:30',
  ]);
});

import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { PROJECT_ROOT } from '../../../infra/build/root.ts';
import { LANGUAGES } from '../../../shared/protocol/lobby.ts';

export const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');

/** Found on disk, so that a new catalogue is tested without being listed. */
export const FOLDERS = readdirSync(join(PROJECT_ROOT, 'web'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith(join('text', 'en.ts')))
  .map((path) => ['web', ...dirname(path).split(sep)].join('/'));

export async function read(folder: string, language: string) {
  return (await import(join(PROJECT_ROOT, folder, `${language}.ts`)))[language];
}

/** Every string and function of a catalogue, by its dotted path. */
export function leavesOf(entry, path = ''): Map<string, any> {
  if (typeof entry !== 'object') return new Map([[path, entry]]);
  return new Map(
    Object.entries(entry).flatMap(([key, item]) => [...leavesOf(item, path ? `${path}.${key}` : key)]),
  );
}

/** Two values of each kind that a catalogue's functions take. */
export const SAMPLES: any[][] = [
  ['Ana', 'Bo'],
  [7, 48],
  [1, 0],
  ['liberal', 'fascist'],
  [['liberal'], ['fascist', 'liberal']],
  [['Ana', 'Bo', 'Cy', 'Di'], ['Ana']],
];

export function combinations(values: any[], length: number): any[][] {
  if (length === 0) return [[]];
  return combinations(values, length - 1).flatMap((rest) => values.map((value) => [value, ...rest]));
}

/** Undefined for arguments of the wrong kind, which throw or show in the result. */
export function attempt(sentence, values: unknown[]): string | undefined {
  try {
    const said = sentence(...values);
    return typeof said === 'string' && !/undefined|NaN|^[ ,]*$/.test(said) ? said : undefined;
  } catch {
    return undefined;
  }
}

/** All that a string or a function can say. */
export function sayings(leaf): string[] {
  if (typeof leaf === 'string') return [leaf];
  const values = leaf.length > 2 ? SAMPLES.map(([first]) => first) : SAMPLES.flat();
  return combinations(values, leaf.length).flatMap((each) => attempt(leaf, each) ?? []);
}

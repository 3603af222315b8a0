import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** A file, and one that it imports. Both are paths from the project's root. */
export type Import = readonly [from: string, to: string];

/** Of every kind: values, types and `import()`. The formatter sees to it that each is written one way. */
export function importsOf(file: string, source: string): Import[] {
  const paths = source.matchAll(/(?:\bfrom |\bimport[ (])'(\.[^']+)'/g);
  return [...paths].map(([, path]) => [file, posix.join(posix.dirname(file), path)]);
}

export function importsUnder(folder: string): Import[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .flatMap((file) => importsOf(file, readFileSync(file, 'utf8')));
}

/** The two things, each a folder or a file, that lie side by side where the paths part. */
function siblingsOf([from, to]: Import): Import {
  const [first, second] = [from.split('/'), to.split('/')];
  const depth = first.findIndex((name, index) => name !== second[index]) + 1;
  return [first.slice(0, depth).join('/'), second.slice(0, depth).join('/')];
}

/** The imports that are part of a circle of folders, at any depth and of any length. Files side by side may share types. */
export function circularImports(imports: readonly Import[]): Import[] {
  const edges = imports.map(siblingsOf);
  function reaches(start: string, goal: string): boolean {
    const seen = new Set([start]);
    for (const node of seen) for (const [from, to] of edges) if (from === node) seen.add(to);
    return seen.has(goal);
  }
  return imports.filter(([from, to], index) => {
    const [start, end] = edges[index];
    return (start !== from || end !== to) && reaches(end, start);
  });
}

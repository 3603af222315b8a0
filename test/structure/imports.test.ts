import { expect, test } from 'vitest';
import { circularImports, importsOf, importsUnder } from './imports.ts';

test('no folders of shared/ or lambdas/ import each other', () => {
  expect(circularImports(['shared', 'lambdas'].flatMap(importsUnder))).toEqual([]);
});

test('a circle is found though it is made of types, passes a third folder, and repeats no file', () => {
  const circle = [
    ...importsOf('top/a/one.ts', "import type { B } from '../b/one.ts';"),
    ...importsOf('top/b/two.ts', "export { c } from '../c/deep/one.ts';"),
    ...importsOf('top/c/two.ts', "await import('../a/two.ts');"),
  ];
  const innocent = importsOf('top/a/one.ts', "import { d } from '../d/one.ts';");
  expect(circularImports([...circle, ...innocent])).toEqual(circle);
  expect(circle).toHaveLength(3);
});

import { expect, test } from 'vitest';
import { buildClient } from '../../../infra/build/client.ts';
import { tempFolder } from '../../support/scratch.ts';

const SITE = {
  'web/index.html': '<!doctype html><head><!-- assets --></head>',
  'web/main.tsx': `import './main.css'; import { common } from './common.ts';
    console.log(BUILD_ID, common); import('./game.ts');`,
  'web/main.css': 'body { color: red }',
  'web/common.ts': 'export const common = Math.random();',
  'web/game.ts': `import href from './game.css?url'; import { common } from './common.ts';
    console.log(href, common);`,
  'web/game.css': '.table { background: url(./felt.svg) }',
  'web/felt.svg': '<svg/>',
  'web/public/icons/icon.svg': '<svg/>',
};

const build = (changes = {}) => buildClient(tempFolder({ ...SITE, ...changes }));
const text = (client, path) => Buffer.from(client.files.get(path)).toString();

test('the page names its stylesheet, its script and what that imports, all hashed', async () => {
  const client = await build();
  const named = [...text(client, '/index.html').matchAll(/"(\/assets\/[^"]+)"/g)].map((match) => match[1]);
  expect(named).toEqual([
    expect.stringMatching(/^\/assets\/main-\w{8}\.css$/),
    expect.stringMatching(/^\/assets\/main-\w{8}\.js$/),
    expect.stringMatching(/^\/assets\/chunk-\w{8}\.js$/),
  ]);
  expect(client.firstLoad).toEqual(['/index.html', ...named]);
  expect(text(client, named[1])).toContain(client.id);
  expect(client.files.has('/icons/icon.svg')).toBe(true);
});

test('a ?url stylesheet is minified, and stays out of the first load', async () => {
  const client = await build();
  const [script, stylesheet] = client.onDemand.get('web/game.ts');
  expect(text(client, script)).toContain(stylesheet);
  const [, picture] = text(client, stylesheet).match(/^\.table\{background:url\("?([^")]+)"?\)\}/);
  expect(text(client, picture)).toBe('<svg/>');
  expect(client.firstLoad.map((path) => text(client, path)).join()).not.toContain('.table');
});

test('the same source gives the same client, wherever and however often it is built at once', async () => {
  const [first, second] = await Promise.all([build(), build()]);
  expect(second).toEqual(first);
});

test.each(['web/index.html', 'web/game.css', 'web/game.ts', 'web/public/icons/icon.svg'])(
  'a change to %s changes the build id',
  async (path) => {
    const changed = await build({ [path]: SITE[path].replace(/head|table|log|svg/, 'other') });
    expect(changed.id).not.toBe((await build()).id);
  },
);

test('a page with nowhere to put the tags fails the build', async () => {
  await expect(build({ 'web/index.html': '<!doctype html>' })).rejects.toThrow('<!-- assets -->');
});

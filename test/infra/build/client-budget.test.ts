import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../infra/build/root.ts';
import { LANGUAGES } from '../../../shared/protocol/lobby.ts';
import { builtClient } from '../../support/scratch.ts';

const client = await builtClient();
const games = readdirSync(join(PROJECT_ROOT, 'web/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const gzippedBytes = (paths) => paths.reduce((sum, path) => sum + gzipSync(client.files.get(path)).length, 0);
const isEnglish = (source) => source.endsWith('/text/en.ts');

function toPlay(game) {
  const entries = ['web/room/RoomPage.tsx', `web/games/${game}/index.ts`];
  return [...new Set([...client.firstLoad, ...entries.flatMap((entry) => client.onDemand.get(entry))])];
}

test('the first load is at most 30,000 bytes gzipped', async ({ annotate }) => {
  await annotate(`${gzippedBytes(client.firstLoad)} bytes`);
  expect(gzippedBytes(client.firstLoad)).toBeLessThanOrEqual(30_000);
});

test('the page holds no inline script or style, which the content security policy would block', () => {
  const page = Buffer.from(client.files.get('/index.html')).toString();
  expect(page).not.toMatch(/<style|<script(?![^>]* src=)|\s(?:style|on\w+)=/);
});

describe.each(games)('%s', (game) => {
  const isOwn = (source) => source.includes(`games/${game}/`);

  test('is loaded on demand, its styles too', () => {
    expect(client.onDemand.has(`web/games/${game}/index.ts`)).toBe(true);
    expect(client.firstLoad.flatMap((path) => client.sources.get(path) ?? []).filter(isOwn)).toEqual([]);
  });

  test('is at most 60,000 bytes gzipped, with the first load and the room', async ({ annotate }) => {
    const bytes = gzippedBytes(toPlay(game));
    await annotate(`${bytes} bytes`);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('in %s', (language) => {
  /** With the translation of each English catalogue among them. */
  function translated(paths) {
    const catalogues = paths.flatMap((path) => client.sources.get(path) ?? []).filter(isEnglish);
    const files = catalogues.flatMap((source) =>
      client.onDemand.get(source.replace(/en\.ts$/, `${language}.ts`)),
    );
    return [...new Set([...paths, ...files])];
  }

  test('the first load is still at most 30,000 bytes gzipped', async ({ annotate }) => {
    const bytes = gzippedBytes(translated(client.firstLoad));
    await annotate(`${bytes} bytes`);
    expect(bytes).toBeGreaterThan(gzippedBytes(client.firstLoad));
    expect(bytes).toBeLessThanOrEqual(30_000);
  });

  // The English is still fetched, so a translated game is over the 60,000 that an English one keeps to.
  test.for(games)('the translation adds at most 12,000 bytes gzipped to %s', async (game, { annotate }) => {
    const bytes = gzippedBytes(translated(toPlay(game)));
    await annotate(`${bytes} bytes in all`);
    expect(bytes - gzippedBytes(toPlay(game))).toBeLessThanOrEqual(12_000);
  });
});

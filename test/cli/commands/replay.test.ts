import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { recordOf, statesOf } from '../../shared/games/secret-hitler/table.ts';
import { RECORD } from '../../shared/records/samples.ts';
import { tempFolder } from '../../support/scratch.ts';

const folder = tempFolder();

const ILLEGAL = { ...RECORD, moves: RECORD.moves.toReversed() };

function file(name, ...games) {
  const path = join(folder, name);
  writeFileSync(
    path,
    games.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('\n'),
  );
  return path;
}

const COMMAND = ['--import', 'tsx', 'cli/main.ts', 'replay'];

function replay(args, input = '') {
  const { status, stdout } = spawnSync(process.execPath, [...COMMAND, ...args], { input, encoding: 'utf8' });
  return { status, lines: stdout.trimEnd().split('\n') };
}

test('an error outranks an illegal game, names its file and line, and stops nothing', () => {
  const [mixed, missing] = [file('mixed.jsonl', RECORD, '{"oops', ILLEGAL), join(folder, 'missing.json')];
  const { status, lines } = replay([mixed, missing, folder, '-', '--json'], JSON.stringify(RECORD));
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { legal: true, over: false },
    { error: expect.stringContaining(`${mixed}:2: Not valid JSON`) },
    { legal: false, move: 0, message: expect.stringContaining('No election is open') },
    { error: `${missing}: There is no such file.` },
    { error: expect.stringContaining('This is a folder') },
    { legal: true, over: false },
  ]);
  expect(status).toBe(2);
});

test('a word game is refereed against the English list, and an illegal game exits with 1', () => {
  const wordGame = (word) => ({
    format: 'backroom/1',
    game: 'secrets-shall-hang',
    players: ['Ana', 'Bo', 'Cy'],
    deal: { points: [0, 0, 0] },
    moves: [{ seat: 0, type: 'chooseWord', word }],
  });
  const { status, lines } = replay([file('words.jsonl', wordGame('apple'), wordGame('zzxqj')), '--json']);
  expect(lines.map((line) => JSON.parse(line).legal)).toEqual([true, false]);
  expect(status).toBe(1);
});

test("legal games exit with 0, and in readable lines a player's name cannot steer the terminal", () => {
  const record = recordOf(statesOf(0).at(-1));
  const path = file('names.json', { ...record, players: record.players.map(() => 'Žo\x1b[2J\n\x9b\u202e') });
  const { status, lines } = replay([path]);
  expect(lines).toEqual([
    expect.stringContaining(`${path}:1: legal, won by Žo\\u001b[2J\\u000a\\u009b\\u202e, `),
  ]);
  expect(status).toBe(0);
});

test('a reader that stops early, as `head` does, causes no crash', async () => {
  const child = spawn(process.execPath, [...COMMAND, file('many.jsonl', RECORD, RECORD)]);
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ errors, status }).toEqual({ errors: '', status: 0 });
});

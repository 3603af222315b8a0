// Usage: node --import tsx test/shared/records/real-games.ts FOLDER
// FOLDER holds summaries.jsonl and, line for line, expected.jsonl. They are not ours to distribute.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';

const folder = process.argv[2];
if (!folder) {
  console.error('Name the folder that holds summaries.jsonl and expected.jsonl.');
  process.exit(2);
}

function jsonLines(text) {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

/** An expected error is the name of a variant, which any message may carry. */
function agrees(expected, actual) {
  return expected?.error ? actual?.error?.includes(expected.error) : isDeepStrictEqual(actual, expected);
}

const main = fileURLToPath(new URL('../../../cli/main.ts', import.meta.url));
const run = spawnSync(process.execPath, ['--import', 'tsx', main, 'replay', '--json', '-'], {
  input: readFileSync(join(folder, 'summaries.jsonl')),
  stdio: ['pipe', 'pipe', 'inherit'],
  encoding: 'utf8',
});
const actual = jsonLines(run.stdout);
const expected = jsonLines(readFileSync(join(folder, 'expected.jsonl'), 'utf8'));

const total = Math.max(actual.length, expected.length);
let matching = 0;
for (let index = 0; index < total; index++) {
  if (agrees(expected[index], actual[index])) matching++;
  else {
    console.error(
      `Line ${index + 1}: expected ${JSON.stringify(expected[index])}, got ${JSON.stringify(actual[index])}`,
    );
  }
}
console.log(`${matching} of ${total} real games come out as expected.`);
process.exitCode = total > 0 && matching === total ? 0 : 1;

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME_BYTES, FRAME_DEPTH } from '../../../shared/limits.ts';
import { parseFrame } from '../../../shared/protocol/parse.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { mutate } from './mutate.ts';

const token = 'SECRET-token-of-22-chr';
const create = { action: 'create', id: 'a', token, name: 'Ana', game: 'secret-hitler' };
const join = { action: 'join', id: 'a', token, name: 'Ana', code: 'BCFGHJ' };
const command = { action: 'command', id: 'a', room: 'r', command: { type: 'vote', step: 1, ja: true } };
const sync = { action: 'sync', id: 'a', room: 'r', seq: 0 };
const FRAMES = [
  create,
  { ...create, options: { public: true } },
  join,
  { ...join, code: undefined, room: 'r' },
  command,
  sync,
];

const parse = (frame) => parseFrame(JSON.stringify(frame));
const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

test.each(FRAMES)('the contract’s frame is read, whatever else it holds: %j', (frame) => {
  expect(parse({ ...frame, fromTheFuture: [1] })).toEqual({ ok: true, frame });
});

test.each([
  ['id', { ...sync, id: 'x'.repeat(40) }, { ...sync, id: 'x'.repeat(41) }],
  ['token', { ...join, token: 'x'.repeat(22) }, { ...join, token: 'x'.repeat(21) }],
  ['token', { ...create, token: 'x'.repeat(128) }, { ...create, token: 'x'.repeat(129) }],
  ['name', create, { ...create, name: 7 }],
  ['game', create, { ...create, game: undefined }],
  ['options', { ...create, options: {} }, { ...create, options: [] }],
  ['code', join, { ...join, code: undefined }],
  ['room', command, { ...command, room: '' }],
  ['command', command, { ...command, command: 'vote' }],
  ['command.type', command, { ...command, command: {} }],
  ['seq', { ...sync, seq: -1 }, { ...sync, seq: '0' }],
])('a bad %s is refused by name', (field, good, bad) => {
  expect(parse(good).ok).toBe(true);
  expect(parse(bad).refusal).toEqual({ code: 'bad-frame', message: expect.stringContaining(`"${field}"`) });
});

test.each([
  '',
  'null',
  '7',
  '[]',
  '{"id":"a"',
  '{"action":"sync"}',
  '{"id":7}',
  `{"id":"${'x'.repeat(41)}"}`,
])('the id is null where none can be read: %s', (body) =>
  expect(parseFrame(body)).toMatchObject({ ok: false, id: null }),
);

test.each(['dance', 'CREATE', 'constructor', '__proto__', '$connect', 7, undefined])(
  'the action %s is unknown',
  (action) =>
    expect(parse({ ...create, action })).toMatchObject({ id: 'a', refusal: { code: 'unknown-action' } }),
);

test('size is counted in bytes', () => {
  const room = FRAME_BYTES - JSON.stringify({ ...sync, padding: '' }).length;
  expect(parse({ ...sync, padding: 'x'.repeat(room) }).ok).toBe(true);
  const over = parse({ ...sync, padding: `${'x'.repeat(room - 1)}é` });
  expect(over).toMatchObject({ id: 'a', refusal: { code: 'too-large' } });
});

test('nesting is limited, and cannot overflow the stack', () => {
  expect(parse({ ...sync, extra: nested(FRAME_DEPTH - 1) }).ok).toBe(true);
  expect(parse({ ...sync, extra: nested(FRAME_DEPTH) })).toMatchObject({ ok: false, id: 'a' });
  for (const depth of [8000, 60_000]) {
    const body = `{"id":"a","extra":${'['.repeat(depth)}${']'.repeat(depth)}}`;
    expect(parseFrame(body)).toMatchObject({ ok: false, id: 'a' });
  }
});

function isSound(body) {
  const parsed = parseFrame(body);
  if (parsed.ok) return typeof parsed.frame.id === 'string' && parse(parsed.frame).ok;
  return (
    /^[A-Z][^{}]{20,150}\.$/.test(parsed.refusal.message) && !/SECRET|Invalid/.test(parsed.refusal.message)
  );
}

test('a damaged frame is read, or refused in a sentence of ours that quotes none of it', () => {
  const random = seededRandom(1);
  const bodies = Array.from({ length: 4000 }, () => mutate(pick(random, FRAMES), random));
  expect(bodies.filter((body) => !isSound(body))).toEqual([]);
  expect(bodies.filter((body) => !parseFrame(body).ok).length).toBeGreaterThan(2000);
});

test('so is any text at all', () => {
  fc.assert(fc.property(fc.oneof(fc.json(), fc.string({ unit: 'binary' })), isSound), {
    seed: 1,
    numRuns: 500,
  });
});

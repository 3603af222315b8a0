import { pick, type Random } from '../../../shared/random.ts';

const ODD_VALUES = [
  ...[null, true, false, 0, -1, 1, 1.5, 1e308, 2 ** 53, '', ' ', '0', 'true', '__proto__', 'constructor'],
  ...['toString', '\u0000', '\ud800', '#:0', 'x'.repeat(129), 'x'.repeat(20_000), [], [0], [[]], ['liberal']],
  ...[{}, { type: 'start' }, { length: 1 }, { toString: 1 }, JSON.parse('{"__proto__":{"type":"leave"}}')],
  JSON.parse(`${'['.repeat(50)}${']'.repeat(50)}`),
];

function mutateValue(value, random: Random) {
  const names = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (names.length === 0 || random.int(12) === 0) return ODD_VALUES[random.int(ODD_VALUES.length)];
  const name = pick(random, names);
  return { ...value, [name]: random.int(4) === 0 ? undefined : mutateValue(value[name], random) };
}

/** The text of `frame` with one thing wrong: a field's value or presence, or the JSON itself. */
export function mutate(frame: object, random: Random): string {
  if (random.int(5) > 0) return JSON.stringify(mutateValue(frame, random));
  const text = JSON.stringify(frame);
  const at = random.int(text.length);
  const rest = random.int(2) === 0 ? '' : pick(random, [...'{}[]",:\\\u0000\ufeff']) + text.slice(at + 1);
  return text.slice(0, at) + rest;
}

import { expect, test } from 'vitest';
import { NAME_LENGTH } from '../../../../shared/limits.ts';
import { expectRefused, nameList } from '../../../support/scenes.ts';
import { HANG, World } from '../../../support/world.ts';

async function roomOf(name) {
  const world = new World();
  const host = world.person(name);
  await host.create(HANG);
  return { world, host, join: (other) => world.person(other).join(host.view.code) };
}

test.each([
  ['Czech', 'Žofie'],
  ['Chinese', '李雷'],
  ['Vietnamese', 'Nguyễn Thị'],
  ['Hindi', 'लक्ष्मी'],
  ['Thai', 'น้ำผึ้ง'],
  ['Hebrew', 'שרה'],
  ['Persian, with a non-joiner', 'علی\u200cرضا'],
  ['Sinhala, with a joiner', 'ශ්\u200dරී'],
  ['an emoji', '🦊'],
  ['a family', '👩\u200d👩\u200d👧\u200d👦'],
  ['a skin tone', '👍🏽'],
  ['a heart', 'Jo❤\ufe0f'],
  ['a keycap', '7\ufe0f\u20e3'],
  ['a flag', '🇨🇿'],
  ['the flag of Wales', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'],
  ['punctuation', "D'Arcy-O’Neil Jr."],
  ['markup', '<b>"Bo"</b>&\\'],
  ['a property of every object', '__proto__'],
  ['the longest', 'x'.repeat(NAME_LENGTH)],
  ['the longest in emoji', '🦊'.repeat(NAME_LENGTH)],
])('a name survives intact: %s', async (_, name) => {
  const { host, join } = await roomOf('Host');
  await join(name);
  expect(nameList(host.view.players)).toEqual(['Host', name]);
});

test.each([
  ['spaces are tidied', '  Ana \t\n Maria ', 'Ana Maria'],
  ['accents are composed', 'Z\u030cofie', 'Žofie'],
  ['changes of direction go', '\u202eanA\u202c\u2067\u200f', 'anA'],
  ['invisible characters go', 'A\u200bn\u2060a\ufeff\u00ad\u200d', 'Ana'],
  ['control codes go', 'A\u001b[31m\u0000\u0007', 'A[31m'],
  ['half a surrogate pair is mended', 'Ana\ud83e', 'Ana\ufffd'],
])('in a name, %s', async (_, given, shown) => {
  expect(nameList((await roomOf(given)).host.view.players)).toEqual([shown]);
});

test.each([
  ['empty', ''],
  ['spaces', ' \u00a0\u3000'],
  ['invisible', '\u200b\u200d\u202e'],
  ['a Hangul filler', '\u3164'],
  ['blank Braille', '\u2800'],
  ['a bare accent', '\u0301'],
  ['too long', 'x'.repeat(NAME_LENGTH + 1)],
  ['one endless emoji', Array(40).fill('👩').join('\u200d')],
])('a name is refused, at a create as at a join: %s', async (_, name) => {
  const { world, join } = await roomOf('Host');
  await expectRefused(world, 'bad-name', () => join(name));
  await expectRefused(world, 'bad-name', () => world.person(name).create());
});

test.each([
  ['case', 'Ana', 'ana'],
  ['case beyond ASCII', 'Žofie', 'žOFIE'],
  ['Cyrillic', 'Ana', '\u0410n\u0430'],
  ['Cyrillic capitals', 'Tom', '\u0422\u041e\u041c'],
  ['Greek', 'Bo', 'B\u03bf'],
  ['full width', 'Ana', 'Ａｎａ'],
  ['mathematical letters', 'Ana', '𝐀𝐧𝐚'],
  ['capital I for l', 'Bill', 'BiII'],
  ['zero for O', 'BOB', 'B0B'],
  ['spaces', 'Ana', ' A na'],
  ['an invisible character', 'Ana', 'An\u200ba'],
  ['a change of direction', 'Ana', '\u202dAna'],
  ['a joiner', '李雷', '李\u200d雷'],
  ['a tag character', '李雷', '李雷\u{e0041}'],
  ['a decomposed accent', 'Žofie', 'Z\u030cofie'],
])('a look-alike cannot pass for another player: %s', async (_, name, lookAlike) => {
  const { world, join } = await roomOf(name);
  await expectRefused(world, 'name-taken', () => join(lookAlike));
});

test.each([
  [['Ana', 'Anna', 'Ian', 'Lan', 'Žofie', 'Zofie', '李雷', '李蕾', '🦊', '🐺', 'Анна']],
  [[...'ABCDEFGHIJKLMNOP']],
  [Array.from({ length: 16 }, (_, index) => `Player ${index}`)],
])('different names sit together: %j', async (names) => {
  const { host, join } = await roomOf(names[0]);
  for (const name of names.slice(1)) await join(name);
  expect(nameList(host.view.players)).toEqual(names);
});

test('nobody can take the name of a bot', async () => {
  const { world, host, join } = await roomOf('Host');
  await host.take('addBot');
  await expectRefused(world, 'name-taken', () => join(host.view.players[1].name));
});

test('a name on the roster is free for the device that its holder had moved to', async () => {
  const world = new World();
  const [, guest, ...others] = await world.start(5);
  const { code } = guest.view;
  const [tablet, stranger] = [world.person(guest.name), world.person(guest.name)];
  await guest.take('moveDevice', { pass: 'a-pass-of-twenty-two-letters' });
  await tablet.join(undefined, { room: guest.room, pass: 'a-pass-of-twenty-two-letters' });
  await tablet.take('leave');
  await world.play([world.people[0], ...others]);
  expect(await stranger.join(code)).toMatchObject({ code: 'name-taken' });
  expect(await tablet.join(code)).toMatchObject({ type: 'view' });
});

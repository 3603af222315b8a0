import { describe, expect, test } from 'vitest';
import { deal, profileOf, publicWordGame, quickPlay } from '../../support/public-scenes.ts';
import { expectRefused } from '../../support/scenes.ts';
import { HANG, HITLER, World } from '../../support/world.ts';
import { SLUR, SWASTIKAS, SWEAR_WORD } from './samples.ts';

const OFFENCES = [SLUR, ...SWASTIKAS];

describe.each([
  ['public', { public: true }],
  ['streamed', { streamer: true }],
])('in a %s room a slur or a swastika', (_kind, options) => {
  test.each(OFFENCES)('is refused in a name or title, and masked in chat (%#)', async (offence) => {
    const text = `Big ${offence}`;
    const world = new World();
    const [host, guest] = await world.gather(2, HITLER, options);
    const troll = world.person(text);
    await expectRefused(world, 'offensive', () => troll.create(HITLER, options));
    await expectRefused(world, 'offensive', () => troll.join(host.view.code));
    await expectRefused(world, 'offensive', () =>
      world.person('Cy').create(HITLER, { ...options, title: text }),
    );
    await expectRefused(world, 'offensive', () =>
      host.command({ type: 'setOption', option: 'title', value: text }),
    );
    await guest.take('say', { text });
    expect(host.lines.at(-1).text).toMatch(/^Big \*+$/);
  });
});

describe('the filter', () => {
  test('guards quick play and profile names', async () => {
    const world = new World();
    await expectRefused(world, 'offensive', () => quickPlay(world.person(SLUR)));
    expect(await profileOf(world.person('Ana'), 'save', { name: SLUR })).toMatchObject({ code: 'offensive' });
  });

  test('refuses a chosen word and a guess in a public room', async () => {
    const world = new World();
    const [chooser] = await deal(await world.gather(3, HANG, { public: true }));
    await expectRefused(world, 'offensive', () => chooser.command({ type: 'chooseWord', word: SLUR }));
    const [guesser] = (await publicWordGame(world)).people;
    await expectRefused(world, 'offensive', () => guesser.command({ type: 'guess', target: 1, word: SLUR }));
  });

  test('is off among friends, and the host can raise it a level at a time', async () => {
    const [host, guest] = await new World().gather(2);
    const heard = [];
    for (const value of [undefined, 'standard', 'strict']) {
      if (value) await host.command({ type: 'setOption', option: 'filter', value });
      await guest.take('say', { text: `${SLUR} ${SWEAR_WORD}` });
      heard.push(host.lines.at(-1).text);
    }
    expect(heard).toEqual([`${SLUR} ${SWEAR_WORD}`, `****** ${SWEAR_WORD}`, '****** ****']);
  });
});

import { beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => {
  vi.resetModules();
});

/** A catalogue that says its language's name. Its files arrive when `arrive` lets them. */
async function freshCatalogue(arrive: (language: string) => unknown = () => {}) {
  const languages = await import('../../../web/text/languages.ts');
  const asked = [];
  const file = (language) => async () => {
    asked.push(language);
    await arrive(language);
    return { [language]: language } as any;
  };
  return {
    ...languages,
    asked,
    text: languages.catalogue('en', { de: file('de'), es: file('es'), fr: file('fr') }),
  };
}

test('only the chosen language is fetched, once, and English not at all', async () => {
  const { speak, text, asked } = await freshCatalogue();
  await speak('en');
  expect(asked).toEqual([]);
  for (const language of ['de', 'en', 'de'] as const) await speak(language);
  expect([text.value, asked]).toEqual(['de', ['de']]);
});

test('a part that loads later is in the language by the time that its words are awaited', async () => {
  await (await freshCatalogue()).speak('fr');
  const { fetchWords, text } = await freshCatalogue();
  expect([await fetchWords(), text.value]).toEqual([true, 'fr']);
});

test('a language that fails to load in one part changes none', async () => {
  const sound = await freshCatalogue();
  const broken = await freshCatalogue(() => Promise.reject(new Error('offline')));
  expect([await sound.speak('es'), sound.text.value, broken.text.value]).toEqual([false, 'en', 'en']);
});

test('the last choice wins, even if an earlier one arrives after it', async () => {
  let release;
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  const { speak, text } = await freshCatalogue((language) => language === 'de' && slow);
  const first = speak('de');
  await speak('fr');
  release();
  await first;
  expect(text.value).toBe('fr');
});

test('a code that two games share is explained by the game being played', async () => {
  const { speak } = await import('../../../web/text/languages.ts');
  const { explain } = await import('../../../web/text/shell.ts');
  await import('../../../web/games/secret-hitler/text/catalogue.ts');
  await import('../../../web/games/secrets-shall-hang/text/catalogue.ts');
  const refusal = (code) => ({ code, message: 'As the server said.' });
  expect(explain(refusal('not-your-turn'), 'secret-hitler')).toBe('As the server said.');

  await speak('de');
  expect(explain(refusal('not-your-turn'), 'secret-hitler')).toMatch(/^Du bist nicht dran/);
  expect(explain(refusal('not-your-turn'), 'secrets-shall-hang')).toBe('Dein Gegenüber ist dran.');
  expect(explain(refusal('paused'), 'secret-hitler')).toMatch(/^Das Spiel ist pausiert/);
  expect(explain(refusal('newer-than-this-page'))).toBe('As the server said.');
});

import { fetchWords } from '../../../text/languages.ts';
import { retelling } from '../text/catalogue.ts';

let wanted = 'classic';

/** Resolves once the table's words and pictures are in that theme. */
export async function applyTheme(theme: string): Promise<void> {
  wanted = theme;
  const chosen = theme === 'neutral' ? (await import('./usurper.ts')).usurper : undefined;
  // One language's glossary would leave another's words as they are.
  if (chosen && !(await fetchWords())) throw new Error('The retelling did not load');
  // The host may have changed their mind while it loaded.
  if (wanted !== theme) return;
  retelling.value = chosen;
  document.documentElement.toggleAttribute('data-retold', chosen !== undefined);
}

/** For words about the game from outside its catalogue, such as its title or a refusal. */
export function retell(sentence: string): string {
  return retelling.value?.sentence(sentence) ?? sentence;
}

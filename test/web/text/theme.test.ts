import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../shared/protocol/lobby.ts';
import { text as replayText } from '../../../web/games/secret-hitler/replay/text/catalogue.ts';
import { text as teachText } from '../../../web/games/secret-hitler/teach/text/catalogue.ts';
import { retelling, text } from '../../../web/games/secret-hitler/text/catalogue.ts';
import { usurper } from '../../../web/games/secret-hitler/theme/usurper.ts';
import { text as streamText } from '../../../web/stream/text/catalogue.ts';
import { speak } from '../../../web/text/languages.ts';
import { text as shellText } from '../../../web/text/shell.ts';
import { leavesOf, sayings } from './catalogues.ts';

/** The stems of all four languages, so that every inflection is caught. */
const THE_ERA =
  /hitler|fas[cz]h?is|lib[eé]ra|nazi|kanzler|canciller|chancel|pr[aäeé]sident|hin(ge)?richt|e[jx][eé]cu/i;

function linesOf(catalogues): string[] {
  return [...leavesOf(catalogues).values()].flatMap(sayings);
}

/** The table and the replay are retold whole, and the rest a sentence at a time. */
function themedLines(retell: (sentence: string) => string): string[] {
  const sentences = linesOf([teachText.value.lessons, streamText.value.questions, shellText.value.refusals]);
  return [...linesOf([text.value, replayText.value, shellText.value.retold]), ...sentences.map(retell)];
}

test.each(LANGUAGES)('in %s, no string of the neutral theme recalls the original', async (language) => {
  await speak(language);
  retelling.value = undefined;
  expect(themedLines(String).filter((line) => THE_ERA.test(line)).length).toBeGreaterThan(100);
  retelling.value = usurper;
  expect(themedLines(usurper.sentence).filter((line) => THE_ERA.test(line))).toEqual([]);
});

test('the retelling keeps each language’s grammar, and follows a change of language', async () => {
  retelling.value = usurper;
  const told = () => [
    text.value.log.enact('Ana', 'fascist'),
    text.value.end.winners.liberal,
    text.value.secrets.goal.liberal,
  ];

  await speak('de');
  expect(told()).toEqual([
    'Ana erlässt ein intrigantes Dekret.',
    'Die Loyalen gewinnen',
    'Ihr gewinnt mit fünf loyalen Dekreten oder wenn der Usurpator verbannt wird. Du kennst keine andere Rolle.',
  ]);
  await speak('es');
  expect(told()).toEqual([
    'Ana promulga una ordenanza rebelde.',
    'Ganan los leales',
    'Promulga cinco ordenanzas leales o destierra al Usurpador. No conoces el rol de nadie.',
  ]);
  await speak('fr');
  expect(told()).toEqual([
    'Ana adopte une charte rebelle.',
    'Les loyalistes gagnent',
    'Fais adopter cinq chartes loyalistes, ou exiler l’Usurpateur. Tu ne connais aucun autre rôle.',
  ]);
});

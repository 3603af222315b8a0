import type { en } from './en.ts';

export const de: typeof en = {
  refused: 'Die Tür bleibt zu',
  titles: {
    rotated: 'Gut gespielt',
    'not-ready': 'Du hast den Aufruf verpasst',
    'table-waits': 'Dieser Tisch fängt noch nicht an',
    gone: 'Dein Platz ist weg',
    'seated-elsewhere': 'Ein Tisch nach dem anderen',
    'must-wait': 'Noch nicht',
  },
  stale: 'Dieser Tisch hat inzwischen geschlossen.',
  another: 'Anderen Tisch finden',
  backToGame: 'Zurück zu deinem Spiel',
  audience: 'Zurück ins Publikum',
  howLong: 'Wie lange noch?',
};

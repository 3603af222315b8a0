import type { en } from './en.ts';

export const fr: typeof en = {
  refused: 'La porte reste close',
  titles: {
    rotated: 'Bien joué',
    'not-ready': 'Tu as manqué l’appel',
    'table-waits': 'Cette table ne commence pas encore',
    gone: 'Tu n’as plus de place',
    'seated-elsewhere': 'Une table à la fois',
    'must-wait': 'Pas tout de suite',
  },
  stale: 'Cette table a fermé depuis l’affichage de la liste.',
  another: 'Trouver une autre table',
  backToGame: 'Retourner à ta partie',
  audience: 'Retour au public',
  howLong: 'Voir combien de temps',
};

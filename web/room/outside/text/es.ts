import type { en } from './en.ts';

export const es: typeof en = {
  refused: 'La puerta no se abre',
  titles: {
    rotated: 'Bien jugado',
    'not-ready': 'No confirmaste a tiempo',
    'table-waits': 'Esa mesa aún no empieza',
    gone: 'Ya no tienes asiento',
    'seated-elsewhere': 'Una mesa cada vez',
    'must-wait': 'Todavía no',
  },
  stale: 'Esa mesa ha cerrado desde que se cargó la lista.',
  another: 'Buscar otra mesa',
  backToGame: 'Volver a tu partida',
  audience: 'Volver al público',
  howLong: 'Ver cuánto falta',
};

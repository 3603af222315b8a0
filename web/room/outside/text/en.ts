export const en = {
  refused: 'The door stays shut',
  titles: {
    rotated: 'Well played',
    'not-ready': 'You missed the ready check',
    'table-waits': 'That table is not starting yet',
    gone: 'Your seat has gone',
    'seated-elsewhere': 'One table at a time',
    'must-wait': 'Not just yet',
  },
  stale: 'That table has closed since the list was drawn.',
  another: 'Find another table',
  backToGame: 'Back to your game',
  audience: 'Back to the audience',
  howLong: 'See for how long',
};

import { grammarOf } from '../../text/grammar.ts';

const { list } = grammarOf('en');

export const en = {
  home: 'Back to the start',
  back: 'Back to the file',
  table: 'The table',
  spoilers: 'Show spoilers',
  showEnding: 'Show the ending',
  seat: (seat: number): string => `Player ${seat}`,
  place: (chapter: string, move: number, total?: number): string =>
    total === undefined ? `${chapter} · move ${move}` : `${chapter} · move ${move} of ${total}`,
  panels: { moves: 'Moves', review: 'Review' },
  viewpoints: {
    label: 'Point of view',
    public: 'Public view',
    everything: 'Everything',
    seat: (name: string): string => `As ${name}`,
  },
  transport: {
    slider: 'Move',
    turnBack: 'Previous turn',
    back: 'Previous move',
    play: 'Play',
    pause: 'Pause',
    next: 'Next move',
    turnOn: 'Next turn',
  },
  captions: {
    opening: 'The game begins. Step through it, or press play. Nothing is given away until you ask.',
    atEnding: 'The next move ends the game.',
    forced: 'Nobody chose this: it was automatic.',
    standIn: 'A bot played this move for them.',
    stops: 'The replay stops here.',
  },
  moves: {
    chapter: 'Moves of',
    keys: 'Keys: ← and → step, and with Shift jump a turn. Space plays. Without spoilers, this list and the slider go only as far as you have been.',
  },
  keep: {
    open: 'Share',
    title: 'Share this game',
    link: 'Link',
    copy: 'Copy the link',
    anyone: 'Anyone with the link can watch, without spoilers until they ask.',
    noLink: 'This game came from a file, so it has no link.',
    download: 'Download the record',
    holdsSecrets: 'The record holds every secret. It opens again under Replays.',
  },
  flaws: {
    unplayable: 'This game cannot be replayed',
    unknownGame: (game: string): string => `Backroom does not play “${game}”.`,
    tooLong: (most: number): string =>
      `It has more than ${most.toLocaleString('en')} moves. The command “backroom replay” can still referee it.`,
    broken: 'This record is damaged. It is shown as far as it can be played.',
    illegalMove: (move: number): string =>
      `Move ${move} of this record is illegal, so the replay stops before it.`,
    illegalTurn: (turn: number): string =>
      `Turn ${turn} of this game is illegal, so the replay stops before it.`,
    unfinished: 'This game is unfinished: its record stops before the end.',
    truncated: 'This game ran too long to keep whole, so its record stops before the end.',
  },
  missing: {
    title: 'No game has this link',
    detail: 'Check that the link is whole. A game gets one when it ends, and keeps it for a year.',
    open: 'Open a file instead',
  },
  file: {
    title: 'Replays',
    drop: 'Drop a recorded game here',
    choose: 'Choose a file',
    formats:
      'A Backroom record or a secrethitler.io summary, one game or many. The file stays on this device. Games played here also get a link when they end.',
    games: 'Games in this file',
    game: (number: number, title: string): string => `Game ${number}: ${title}`,
    players: list,
    fault: (line: number, error: string): string => `Line ${line}: ${error}`,
    failed: 'That could not be read. Check that it is a file and that you are online, then choose it again.',
    more: 'Show more',
  },
};

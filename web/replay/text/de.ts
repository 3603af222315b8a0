import { grammarOf } from '../../text/grammar.ts';
import type { en } from './en.ts';

const { list } = grammarOf('de');

export const de: typeof en = {
  home: 'Zur Startseite',
  back: 'Zurück zur Datei',
  table: 'Der Tisch',
  spoilers: 'Spoiler zeigen',
  showEnding: 'Ende zeigen',
  seat: (seat) => `Platz ${seat}`,
  place: (chapter, move, total) =>
    total === undefined ? `${chapter} · Zug ${move}` : `${chapter} · Zug ${move} von ${total}`,
  panels: { moves: 'Züge', review: 'Analyse' },
  viewpoints: {
    label: 'Blickwinkel',
    public: 'Öffentlich',
    everything: 'Alles',
    seat: (name) => `Als ${name}`,
  },
  transport: {
    slider: 'Zug',
    turnBack: 'Vorige Runde',
    back: 'Voriger Zug',
    play: 'Abspielen',
    pause: 'Pause',
    next: 'Nächster Zug',
    turnOn: 'Nächste Runde',
  },
  captions: {
    opening: 'Das Spiel beginnt. Geh es Zug um Zug durch oder spiel es ab. Verraten wird nur, was du willst.',
    atEnding: 'Der nächste Zug beendet das Spiel.',
    forced: 'Das hat niemand gewählt: Es geschah automatisch.',
    standIn: 'Diesen Zug hat ein Bot für die Person gemacht.',
    stops: 'Hier endet das Replay.',
  },
  moves: {
    chapter: 'Züge in',
    keys: 'Tasten: ← und → gehen einen Zug, mit Umschalt eine Runde. Die Leertaste spielt ab. Ohne Spoiler reichen Liste und Regler nur so weit, wie du schon warst.',
  },
  keep: {
    open: 'Teilen',
    title: 'Dieses Spiel teilen',
    link: 'Link',
    copy: 'Link kopieren',
    anyone: 'Alle mit dem Link können zuschauen, Spoiler gibt es nur auf Wunsch.',
    noLink: 'Dieses Spiel kommt aus einer Datei und hat keinen Link.',
    download: 'Aufzeichnung laden',
    holdsSecrets: 'Die Aufzeichnung enthält alle Geheimnisse. Unter „Replays“ öffnest du sie wieder.',
  },
  flaws: {
    unplayable: 'Dieses Spiel lässt sich nicht abspielen',
    unknownGame: (game) => `Backroom kennt „${game}“ nicht.`,
    tooLong: (most) =>
      `Es hat mehr als ${most.toLocaleString('de')} Züge. Der Befehl „backroom replay“ kann es trotzdem prüfen.`,
    broken: 'Diese Aufzeichnung ist beschädigt. Sie wird gezeigt, so weit es geht.',
    illegalMove: (move) => `Zug ${move} dieser Aufzeichnung ist regelwidrig, das Replay endet davor.`,
    illegalTurn: (turn) => `Runde ${turn} dieses Spiels ist regelwidrig, das Replay endet davor.`,
    unfinished: 'Dieses Spiel ist unvollendet: Die Aufzeichnung bricht vor dem Ende ab.',
    truncated: 'Dieses Spiel war zu lang, um es ganz zu speichern. Die Aufzeichnung bricht vor dem Ende ab.',
  },
  missing: {
    title: 'Kein Spiel hat diesen Link',
    detail: 'Prüf, ob der Link vollständig ist. Ein Spiel bekommt ihn am Ende und behält ihn ein Jahr.',
    open: 'Datei öffnen',
  },
  file: {
    title: 'Replays',
    drop: 'Leg hier ein aufgezeichnetes Spiel ab',
    choose: 'Datei wählen',
    formats:
      'Eine Backroom-Aufzeichnung oder eine Zusammenfassung von secrethitler.io, ein Spiel oder viele. Die Datei bleibt auf diesem Gerät. Hier gespielte Partien bekommen am Ende auch einen Link.',
    games: 'Spiele in dieser Datei',
    game: (number, title) => `Spiel ${number}: ${title}`,
    players: list,
    fault: (line, error) => `Zeile ${line}: ${error}`,
    failed:
      'Das ließ sich nicht lesen. Prüf, ob es eine Datei ist und du online bist, und wähl sie noch mal.',
    more: 'Mehr zeigen',
  },
};

import { grammarOf } from '../../text/grammar.ts';
import type { en } from './en.ts';

const { list } = grammarOf('fr');

export const fr: typeof en = {
  home: 'Retour à l’accueil',
  back: 'Retour au fichier',
  table: 'La table',
  spoilers: 'Tout dévoiler',
  showEnding: 'Voir la fin',
  seat: (seat) => `Place ${seat}`,
  place: (chapter, move, total) =>
    total === undefined ? `${chapter} · coup ${move}` : `${chapter} · coup ${move} sur ${total}`,
  panels: { moves: 'Coups', review: 'Analyse' },
  viewpoints: {
    label: 'Point de vue',
    public: 'Vue publique',
    everything: 'Tout',
    seat: (name) => `Vu par ${name}`,
  },
  transport: {
    slider: 'Coup',
    turnBack: 'Tour précédent',
    back: 'Coup précédent',
    play: 'Lecture',
    pause: 'Pause',
    next: 'Coup suivant',
    turnOn: 'Tour suivant',
  },
  captions: {
    opening:
      'La partie commence. Avance coup par coup, ou lance la lecture. Rien n’est dévoilé sans ta demande.',
    atEnding: 'Le prochain coup termine la partie.',
    forced: 'Personne ne l’a choisi : c’était automatique.',
    standIn: 'Un bot a joué ce coup à sa place.',
    stops: 'Le replay s’arrête ici.',
  },
  moves: {
    chapter: 'Coups de',
    keys: 'Touches : ← et → changent de coup, et de tour avec Maj. Espace lance la lecture. Sans tout dévoiler, la liste et le curseur s’arrêtent à ce que tu as vu.',
  },
  keep: {
    open: 'Partager',
    title: 'Partager cette partie',
    link: 'Lien',
    copy: 'Copier le lien',
    anyone: 'Toute personne qui a le lien peut regarder, sans rien se dévoiler d’avance.',
    noLink: 'Cette partie vient d’un fichier : elle n’a pas de lien.',
    download: 'Télécharger la partie',
    holdsSecrets: 'Le fichier contient tous les secrets. Il se rouvre dans « Replays ».',
  },
  flaws: {
    unplayable: 'Impossible de revoir cette partie',
    unknownGame: (game) => `Backroom ne connaît pas « ${game} ».`,
    tooLong: (most) =>
      `Elle a plus de ${most.toLocaleString('fr')} coups. La commande « backroom replay » peut quand même l’arbitrer.`,
    broken: 'Cet enregistrement est abîmé. Il est montré aussi loin que possible.',
    illegalMove: (move) => `Le coup ${move} de cet enregistrement est illégal : le replay s’arrête avant.`,
    illegalTurn: (turn) => `Le tour ${turn} de cette partie est illégal : le replay s’arrête avant.`,
    unfinished: 'Cette partie est inachevée : son enregistrement s’arrête avant la fin.',
    truncated:
      'Cette partie était trop longue pour être gardée entière : son enregistrement s’arrête avant la fin.',
  },
  missing: {
    title: 'Aucune partie n’a ce lien',
    detail: 'Vérifie que le lien est complet. Une partie en reçoit un à sa fin, et le garde un an.',
    open: 'Ouvrir un fichier',
  },
  file: {
    title: 'Replays',
    drop: 'Dépose ici une partie enregistrée',
    choose: 'Choisir un fichier',
    formats:
      'Un enregistrement Backroom ou un résumé de secrethitler.io, d’une ou plusieurs parties. Le fichier reste sur cet appareil. Les parties jouées ici reçoivent aussi un lien à leur fin.',
    games: 'Parties de ce fichier',
    game: (number, title) => `Partie ${number} : ${title}`,
    players: list,
    fault: (line, error) => `Ligne ${line} : ${error}`,
    failed:
      'Lecture impossible. Vérifie que c’est un fichier et que tu es en ligne, puis choisis-le de nouveau.',
    more: 'Voir plus',
  },
};

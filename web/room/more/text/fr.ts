import type { en } from './en.ts';

export const fr: typeof en = {
  save: 'Enregistrer',
  code: {
    copy: 'Copier le code',
    hidden: 'Le code du salon est masqué',
    rotate: 'Nouveau code',
    rotated: 'Le code a changé. L’ancien ne marche plus.',
  },
  staff: {
    approve: 'Afficher son nom',
    disapprove: 'Masquer son nom',
    kick: 'Exclure',
    kickWarning: 'Cette personne sortira du salon.',
    publicKickWarning:
      'Cette personne sera exclue pour de bon, et personne d’autre de son réseau ne pourra rejoindre la table.',
    ban: 'Bannir',
    banWarning: 'Cette personne sortira du salon, sans pouvoir y revenir.',
  },
  table: {
    title: 'La table',
    options: {
      language: { label: 'Langue', hint: 'Ce qu’on parle à cette table.' },
      maxPlayers: { label: 'Places', hint: 'Au-delà, on regarde.' },
      filter: { label: 'Filtre de mots', hint: 'Normal bloque la haine. Strict, les jurons aussi.' },
      theme: { label: 'Thème', hint: 'Neutre fait du jeu des gouvernements « L’Usurpateur ».' },
    },
  },
  name: { label: 'Titre', hint: 'Le nom de cette table.' },
  door: {
    title: 'La porte',
    options: {
      public: { label: 'Liste publique', hint: 'Décidé à l’ouverture du salon.' },
      locked: { label: 'Verrouillé', hint: 'Le code ne laisse plus entrer personne.' },
    },
    password: 'Mot de passe',
    hasPassword: 'Pour entrer, il faut le mot de passe et le code.',
    noPassword: 'Il n’y en a pas : le code suffit.',
    removePassword: 'Retirer le mot de passe',
    lock: 'Verrouiller',
    unlock: 'Déverrouiller',
    rotateWarning: 'L’ancien code et l’ancien lien ne marcheront plus. Tout le monde ici reste.',
  },
  stream: {
    title: 'En direct',
    options: {
      streamer: { label: 'Mode direct', hint: 'Garde le code du salon hors de l’écran.' },
      audience: { label: 'Public', hint: 'Il peut faire la queue, pronostiquer et voter.' },
      crowd: { label: 'Voix du public', hint: 'Le vote du public arrive à la table.' },
      stageChat: { label: 'Chat sur scène', hint: 'Montre la discussion de la table en direct.' },
      stageNames: { label: 'Tous les noms', hint: 'Sinon, seuls ceux que tu approuves.' },
    },
    feedDelay: {
      label: 'Différé',
      hint: 'Retarde la page du public pour suivre ton direct.',
      name: (seconds) => (seconds ? `${seconds} s` : 'Aucun'),
    },
  },
};

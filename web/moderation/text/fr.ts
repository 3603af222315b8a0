import { grammarOf } from '../../text/grammar.ts';
import type { en } from './en.ts';

const { plural } = grammarOf('fr');

function span(hours: number): string {
  if (hours % 24 === 0) return plural(hours / 24, { one: '# jour', other: '# jours' });
  return plural(hours, { one: '# heure', other: '# heures' });
}

export const fr: typeof en = {
  reasons: {
    abuse: 'Insultes ou haine',
    name: 'Nom choquant',
    cheating: 'Triche',
    spoiling: 'Sabotage de la partie',
    other: 'Autre chose',
  },
  complaint: {
    report: 'Signaler',
    reason: 'Que s’est-il passé ?',
    words: 'Autre chose ? (facultatif)',
    detail: 'Le signalement part, avec le chat récent, à qui gère ce site. La personne n’en sait rien.',
    send: 'Envoyer',
    sent: 'C’est signalé. Merci.',
    block: 'Bloquer',
    blockWarning: 'Vous ne jouerez plus de partie ensemble, et cette personne n’en est pas informée.',
    blockAsHost: 'Tu gardes ta table, et elle ne fera que regarder la prochaine partie.',
    blockInGame: 'Cette partie continue, et tu ne joueras pas la suivante si elle la joue.',
    blockCostsSeat: 'Tu cèdes ta place ici tant qu’elle garde la sienne.',
    blocked: 'C’est fait. Tu peux annuler dans ton profil.',
    unblocked: 'Blocage levé.',
    unblock: 'Débloquer',
    blockedAsHost: 'Blocage fait. Pour libérer sa place tout de suite, exclus cette personne.',
  },
  title: 'Modération',
  gate: {
    title: 'Pour qui gère le site',
    key: 'Clé de modération',
    detail: 'Elle est gardée jusqu’à la fermeture de cet onglet.',
    enter: 'Ouvrir',
    closed: 'La modération est fermée',
    closedDetail: 'Elle le reste jusqu’à ce que qui gère ce site crée une clé avec cette commande :',
    command: 'backroom key moderation',
    again: 'J’ai une clé',
    leave: 'Verrouiller la page',
  },
  reports: {
    title: 'Signalements ouverts',
    none: 'Aucun signalement ouvert',
    noneDetail: 'Les nouveaux apparaissent ici tout seuls, du plus ancien au plus récent.',
    by: (reporter) => `Signalé par ${reporter}`,
    playingAs: (name) => `sous le nom de ${name}`,
    withheld:
      'La partie continue : le texte du signalement et les chuchotements restent masqués jusqu’à la fin.',
    chat: 'Chat',
    noChat: 'Rien n’avait été dit.',
    accused: 'Personne signalée',
    length: 'Durée',
    span,
    mute: 'Sourdine',
    ban: 'Bannir',
    resolve: 'Classer',
  },
  rooms: {
    title: 'Fermer un salon',
    which: 'Son code ou son id',
    close: 'Fermer le salon',
    warning: 'Tout le monde en sort, et sa partie est perdue.',
  },
  errors: {
    'no-such-room': 'Aucun salon n’a ce code ou cet identifiant. Il a pu fermer, ou changer de code.',
    'bad-request': 'Le serveur n’a pas compris cette page. Recharge-la et réessaie.',
    'rate-limited': 'Trop de mauvaises clés sont venues d’ici. Une bonne clé ouvre toujours.',
  },
  paging: { previous: 'Page précédente', next: 'Page suivante' },
  sanctions: {
    title: 'Sanctions en vigueur',
    search: 'Chercher par nom',
    none: 'Personne n’est sanctionné.',
    noMatch: 'Aucune de ces personnes ne porte ce nom.',
    mutedUntilMs: (when) => `En sourdine jusqu’au ${when}`,
    bannedUntilMs: (when) => `Bannissement jusqu’au ${when}`,
    lift: { mute: 'Lever la sourdine', ban: 'Lever le bannissement' },
    shorten: { mute: 'Écourter la sourdine', ban: 'Écourter le bannissement' },
    shortenWarning: (length) => `Une sanction plus longue est en vigueur. Elle prendra fin dans ${length}.`,
    reported: (count) =>
      plural(count, { one: '# signalement en 90 jours', other: '# signalements en 90 jours' }),
    past: 'Antécédents',
    noAddress:
      'Son adresse est inconnue, donc seul son profil est visé. Derrière un tunnel ou un proxy, lance le serveur avec --trust-proxy.',
  },
  switches: {
    title: 'Interrupteurs',
    publicRoomsOff: { label: 'Plus de nouveaux salons publics', hint: 'Les parties en cours continuent.' },
    rateSharedAddresses: {
      label: 'Classer les adresses partagées',
      hint: 'Pour un club sur un seul réseau. Vaut pour les nouveaux salons.',
    },
  },
  log: {
    title: 'Journal',
    none: 'Rien n’a encore été fait.',
    mute: (name, hours) =>
      hours ? `${name} en sourdine pour ${span(hours)}` : `Sourdine levée pour ${name}`,
    ban: (name, hours) =>
      hours ? `Bannissement de ${name} pour ${span(hours)}` : `Bannissement levé pour ${name}`,
    resolve: (name) => `Signalement sur ${name} classé`,
    closeRoom: (room) => `Salon ${room} fermé`,
    switch: (setting) => `Réglage : ${setting}`,
    longerStood: (done) => `${done}, mais une sanction plus longue reste en vigueur`,
    by: (name) => `Clé : ${name}`,
  },
};

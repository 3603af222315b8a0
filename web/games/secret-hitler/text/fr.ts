import type { RefusalCode } from '../../../../shared/games/secret-hitler/refusals.ts';
import type { Policy, Role } from '../../../../shared/games/secret-hitler/types.ts';
import { grammarOf } from '../../../text/grammar.ts';
import type { WithRefusals } from '../../../text/translation.ts';
import type { en } from './en.ts';

const { plural, list } = grammarOf('fr');

const roles: Record<Role, string> = { liberal: 'Libéral', fascist: 'Fasciste', hitler: 'Hitler' };
const policies: Record<Policy, string> = { liberal: 'Libérale', fascist: 'Fasciste' };

function tiles(held: readonly Policy[]): string {
  return held.map((policy) => policies[policy]).join(', ');
}

function law(policy: Policy): string {
  return `loi ${policies[policy].toLowerCase()}`;
}

export const fr: WithRefusals<typeof en, RefusalCode> = {
  roles,
  policies,
  tiles,
  list,
  ja: 'Ja!',
  nein: 'Nein!',
  powers: { peek: 'Aperçu', investigate: 'Enquête', specialElection: 'Élection', execute: 'Exécution' },
  board: {
    title: 'Le plateau',
    count: (enacted, needed) => `${enacted} sur ${needed}`,
    win: 'Victoire',
    veto: 'Veto possible',
    hitlerZone: 'Gare à Hitler',
    tracker: 'Échecs',
    draw: (count) => `Pioche ${count}`,
    discard: (count) => `Défausse ${count}`,
  },
  seats: {
    title: 'Places, dans l’ordre du tour',
    president: 'Président',
    chancellor: 'Chancelier',
    nominee: 'En lice',
    termLimited: 'Inéligible',
    notHitler: 'Pas Hitler',
    dead: 'Hors jeu',
    voted: 'A voté',
    party: { liberal: 'Libéral', fascist: 'Camp fasciste' },
  },
  yourMove: {
    nominate: 'Tu présides. Choisis qui sera Chancelier.',
    discard: 'Défausse une loi et passe les deux autres. Ne parle pas.',
    enact: 'Adopte l’une des deux. Ne parle pas.',
    answerVeto: 'Le Chancelier veut un veto sur les deux lois. D’accord ? Ne parle pas.',
    investigate: 'Choisis quelqu’un. Personne d’autre ne verra son parti.',
    specialElection: 'Choisis qui sera Président.',
    execute: 'Tu dois exécuter quelqu’un. Choisis.',
  },
  theirMove: {
    nominate: (name) => `${name} choisit qui sera Chancelier.`,
    discard: (name) => `${name} défausse une loi sur trois.`,
    enact: (name) => `${name} choisit la loi à adopter.`,
    answerVeto: (name) => `${name} se prononce sur le veto.`,
    investigate: (name) => `${name} choisit sur qui enquêter.`,
    specialElection: (name) => `${name} choisit qui sera Président.`,
    execute: (name) => `${name} choisit qui exécuter.`,
  },
  paused: 'Personne ne joue avant que l’hôte reprenne.',
  sent: 'Ton choix est en route.',
  silence: {
    inSession: 'Tu dois te taire tant que la loi n’est pas décidée.',
    executed: 'Tu es hors jeu, et dois te taire jusqu’à la fin.',
  },
  vote: {
    ask: (president, chancellor) => `Élire ${president} Président et ${chancellor} Chancelier ?`,
    waitingFor: (names) =>
      names.length > 3
        ? plural(names.length, { other: 'Il manque # votes.' })
        : `On attend le vote de ${list(names)}.`,
    mayChange: 'Tu peux encore changer ton vote.',
    yes: 'Pour',
    no: 'Contre',
    hitlerWarning: 'Si ce Chancelier est Hitler, les fascistes gagnent.',
    chaosWarning: 'Un échec de plus, et la loi du dessus est adoptée à l’aveugle.',
  },
  target: {
    none: 'Touche une place',
    confirm: {
      nominate: (name) => `Proposer ${name}`,
      investigate: (name) => `Enquêter sur ${name}`,
      specialElection: (name) => `Désigner ${name}`,
      execute: (name) => `Exécuter ${name}`,
    },
    barred: {
      self: () => 'Tu ne peux pas te choisir.',
      dead: (name) => `${name} est hors jeu.`,
      termLimited: (name) =>
        `${name} était du dernier gouvernement élu, et ne peut pas être Chancelier cette fois.`,
      investigated: (name) => `On a déjà enquêté sur ${name}, et jamais deux fois.`,
    },
  },
  hand: {
    look: 'Voir les lois',
    covered: 'Loi cachée',
    cover: 'Tout cacher',
    fate: {
      discard: { chosen: 'Défausser', other: 'Passer' },
      enact: { chosen: 'Adopter', other: 'Défausser' },
    },
    none: { discard: 'Laquelle défausser ?', enact: 'Laquelle adopter ?' },
    pass: (passed) => `Passer ${passed.map((one) => policies[one]).join(' + ')}`,
    enact: (policy) => `Adopter la ${law(policy)}`,
  },
  veto: {
    offer: 'Veto…',
    propose: 'Proposer le veto',
    agree: 'Accepter',
    refuse: 'Refuser',
    none: 'Accepte ou refuse',
    confirmAgree: 'Défausser les deux',
    confirmRefuse: 'En faire adopter une',
    spent: 'Le veto a été refusé, et tu n’en proposes qu’un par main.',
    counts: 'Un veto compte comme un échec.',
    chaos: 'Un veto compte comme troisième échec : la loi du dessus est adoptée à l’aveugle.',
  },
  secrets: {
    title: 'Tes secrets',
    show: 'Mon rôle',
    cover: 'Cacher',
    lookFirst: 'Touche « Mon rôle » quand personne ne voit ton écran.',
    learned: 'Tu as appris quelque chose. C’est dans « Mon rôle ».',
    youAre: { liberal: 'Tu es du camp libéral', fascist: 'Tu es fasciste', hitler: 'Tu es Hitler' },
    goal: {
      liberal: 'Fais adopter cinq lois libérales, ou exécuter Hitler. Tu ne connais aucun autre rôle.',
      fascist: 'Fais adopter six lois fascistes, ou élire Hitler Chancelier après trois.',
      hitler: 'Passe pour libéral, et fais-toi élire Chancelier après trois lois fascistes.',
    },
    hitlerIs: (name) => `${name} est Hitler.`,
    fascistsAre: (names) =>
      `${list(names)} ${plural(names.length, { one: 'est fasciste.', other: 'sont fascistes.' })}`,
    hitlerKnows: 'À cinq ou six, Hitler et son complice se connaissent.',
    hitlerBlind: 'À sept ou plus, Hitler ne sait pas qui sont les fascistes.',
    found: (name, party) => `${name} est du parti ${roles[party].toLowerCase()}.`,
    peeked: (turn, seen) => `Aperçu du tour ${turn}, depuis le dessus : ${tiles(seen)}.`,
  },
  claim: {
    open: 'Déclarer',
    title: 'Dis-le à la table',
    rule: 'Tu peux mentir. Tout le monde voit ta déclaration, et elle est définitive.',
    ask: {
      hand: (turn) => `Qu’avais-tu au tour ${turn} ?`,
      peek: (turn) => `Qu’as-tu vu au tour ${turn}, depuis le dessus ?`,
    },
    askParty: (name) => `De quel parti est ${name} ?`,
    remind: 'Rappelle-moi',
    confirm: 'Déclarer ceci',
  },
  statement: {
    open: 'Avis',
    title: 'À qui te fies-tu ?',
    rule: (aTurn, aGame) =>
      `Tout le monde l’entend, même les bots, et tu peux mentir. Tu as ${aTurn} avis par tour, et encore ${aGame} dans cette partie.`,
    reason: 'Donne une raison, si tu veux',
    oneSided: 'Cette raison ne va qu’avec l’un des deux.',
    stances: { trust: 'Je crois', suspect: 'Je soupçonne' },
  },
  log: {
    title: 'Le registre',
    turn: (turn) => `Tour ${turn}`,
    opens: {
      normal: (name) => `${name} préside.`,
      special: (name) => `${name} préside, par élection spéciale.`,
      resumed: (name) => `${name} préside : l’ordre habituel reprend.`,
    },
    nominate: (name, target) => `${name} propose ${target}.`,
    elected: (president, chancellor, ja, nein) =>
      `${president} et ${chancellor} l’emportent, ${ja} contre ${nein}.`,
    rejected: (president, chancellor, ja, nein) =>
      `${president} et ${chancellor} échouent, ${ja} contre ${nein}.`,
    notHitler: (name) => `${name} n’est pas Hitler.`,
    discard: (name) => `${name} passe deux lois.`,
    proposeVeto: (name) => `${name} propose un veto.`,
    vetoAgreed: (name) => `${name} accepte le veto.`,
    vetoRefused: (name) => `${name} refuse le veto.`,
    enact: (name, policy) => `${name} adopte une ${law(policy)}.`,
    tracker: (count, limit) => `Échecs : ${count} sur ${limit}.`,
    reshuffle: 'Les lois sont remélangées.',
    chaos: (policy) => `Chaos ! Une ${law(policy)} de la pioche est adoptée.`,
    peek: (name) => `${name} regarde les trois lois du dessus.`,
    investigate: (name, target) => `${name} enquête sur ${target}.`,
    specialElection: (name, target) => `${name} convoque une élection spéciale pour ${target}.`,
    execute: (name, target) => `${name} exécute ${target}.`,
    trust: (name, target, reason) => `${name} se fie à ${target} : « ${reason} »`,
    suspect: (name, target, reason) => `${name} soupçonne ${target} : « ${reason} »`,
    reasons: {
      hunch: 'Une intuition.',
      policies: 'Regardez ses lois.',
      votes: 'Regardez ses votes.',
      investigated: 'J’ai vu son parti.',
      reported: 'Je me fie à l’enquête.',
      'not-hitler': 'Au moins, ce n’est pas Hitler.',
      lied: 'Je sais que c’était un mensonge.',
      conflict: 'Sa version est contestée.',
      deck: 'Ses dires ne collent pas à la pioche.',
    },
    claims: {
      hand: (name, turn) => `${name} déclare cette main au tour ${turn} :`,
      peek: (name, turn) => `${name} déclare cet aperçu au tour ${turn}, depuis le dessus :`,
    },
    claimsParty: (name, target) => `Selon ${name}, l’allégeance de ${target} est :`,
  },
  why: {
    resumed:
      'Après une élection spéciale, la présidence passe à la personne qui suit celle qui l’a convoquée.',
    tie: 'Un gouvernement a besoin de plus de la moitié des voix : une égalité échoue.',
    notHitler: 'Avec trois lois fascistes, élire Hitler aurait mis fin à la partie.',
    veto: 'Un veto accepté compte comme un échec, et peut donc amener le chaos.',
    tracker:
      'À trois, la loi du dessus est adoptée à l’aveugle. Seule une loi adoptée remet le compte à zéro.',
    reshuffle: 'Il en restait moins de trois : elles ont été mélangées à la défausse.',
    chaos:
      'Trois gouvernements de suite ont échoué. Cette loi ne donne aucun pouvoir, et tout le monde redevient éligible.',
    investigate: 'Le Président voit un parti, pas un rôle : Hitler apparaît comme fasciste.',
    specialElection:
      'Elle dure un tour. Puis la présidence passe à la personne qui suit celle qui l’a convoquée.',
    execute: 'Son rôle reste secret, sauf si c’est Hitler : la partie s’arrête alors.',
    forced:
      'Le temps était écoulé : un bot a joué. Il ne se sert de ce que sait cette personne que pour choisir une loi.',
    standIn: 'Cette personne était absente : un bot a joué à sa place, avec ce qu’elle savait.',
  },
  stamps: { elected: 'Élu', rejected: 'Rejeté', chaos: 'Chaos', veto: 'Veto', execute: 'Exécution' },
  votes: {
    open: 'Votes',
    title: 'Tous les votes',
    none: 'Aucune élection n’est encore close.',
    turn: 'Tour',
    result: 'Loi',
    president: 'P',
    chancellor: 'C',
    key: 'P désigne le Président, et C le Chancelier. Le dernier vote vient en premier.',
  },
  end: {
    winners: { liberal: 'Les libéraux gagnent', fascist: 'Les fascistes gagnent' },
    how: {
      'liberal-policies': 'Cinq lois libérales sont en vigueur.',
      'hitler-executed': 'Hitler a été exécuté.',
      'fascist-policies': 'Six lois fascistes sont en vigueur.',
      'hitler-elected': 'Hitler a été élu Chancelier.',
    },
    won: 'La partie est finie, et ton camp a gagné.',
    lost: 'La partie est finie, et ton camp a perdu.',
    watched: 'La partie est finie.',
  },
  rules: {
    open: 'Règles',
    title: 'Comment jouer',
    cast: (liberals, fascists) =>
      `À cette table : ${liberals} libéraux, ${plural(fascists, { one: '# fasciste', other: '# fascistes' })} et Hitler.`,
    chapters: [
      {
        title: 'Gagner',
        body: 'Les libéraux gagnent avec cinq lois libérales, ou en faisant exécuter Hitler. Les fascistes gagnent avec six lois fascistes, ou en élisant Hitler Chancelier dès qu’il y en a trois.',
      },
      {
        title: 'Un tour',
        body: 'Le Président propose un Chancelier, et tout le monde vote. S’ils l’emportent, le Président pioche trois lois et en défausse une, et le Chancelier adopte l’une des deux autres. Ensuite, les deux peuvent dire ce qu’ils avaient, et mentir.',
      },
      {
        title: 'Inéligibilité',
        body: 'Le dernier Chancelier élu ne peut pas être proposé. Le dernier Président élu non plus, tant qu’il reste plus de cinq personnes en jeu.',
      },
      {
        title: 'Veto',
        body: 'Dès cinq lois fascistes, Président et Chancelier peuvent convenir de défausser les deux lois. Cela compte comme un échec, et trois échecs de suite font adopter la loi du dessus.',
      },
    ],
    pile: (liberal, fascist) =>
      `La pioche commence avec ${liberal} lois libérales et ${fascist} fascistes : un gouvernement honnête n’a pas toujours le choix.`,
    powersTitle: 'Pouvoirs de la piste fasciste',
    powers: {
      peek: 'Le Président voit les trois prochaines lois.',
      investigate: 'Le Président voit le parti d’une personne.',
      specialElection: 'Le Président choisit qui lui succède.',
      execute: 'Le Président met une personne hors jeu.',
    },
  },
  refusals: {
    'unknown-move': 'Ce coup n’existe pas dans ce jeu.',
    'game-over': 'La partie est finie, il n’y a plus de coup à jouer.',
    executed: 'Tu es hors jeu : tu regardes jusqu’à la fin.',
    stale: 'La table a avancé depuis ce choix. Regarde avant de jouer.',
    'not-your-turn': 'Ce n’est pas à toi. Attends ton tour.',
    'wrong-move': 'C’est à toi, mais une autre décision passe d’abord.',
    'no-election': 'Aucune élection n’est ouverte. Attends qu’un Chancelier soit proposé.',
    'bad-target': 'Choisis quelqu’un à cette table.',
    'target-self': 'Tu ne peux pas te choisir. Choisis quelqu’un d’autre.',
    'target-executed': 'Cette personne est hors jeu. Choisis-en une qui joue encore.',
    'term-limited':
      'Cette personne était du dernier gouvernement élu, et ne peut pas être Chancelier. Choisis-en une autre.',
    'already-investigated': 'On n’enquête jamais deux fois sur la même personne. Choisis-en une autre.',
    'bad-answer': 'Réponds par oui ou par non.',
    'not-in-hand': 'Tu n’as pas cette loi. Choisis dans ta main.',
    'veto-locked': 'Un veto demande cinq lois fascistes. Adopte l’une des tiennes.',
    'veto-pending': 'Tu as proposé un veto. Attends la réponse.',
    'veto-already-refused': 'Le veto a été refusé. Adopte l’une de tes lois.',
    silent: 'Le gouvernement se tait tant que sa loi ou son veto n’est pas décidé. Parle ensuite.',
    'nothing-to-claim': 'Tu ne peux déclarer que ta propre main, ton aperçu ou ton enquête.',
    'already-claimed': 'Tu as déjà fait ta déclaration à ce sujet.',
    'bad-claim': 'Choisis une des déclarations proposées.',
    'forced-claim': 'Le chrono ne déclare jamais rien à la place de quelqu’un.',
    'bad-stance': 'Dis si tu crois cette personne ou si tu la soupçonnes.',
    'bad-reason': 'Choisis une des raisons proposées.',
    'said-enough-this-turn': 'Tu as donné assez d’avis pour ce tour. Attends le suivant.',
    'said-enough': 'Tu as donné tous tes avis pour cette partie.',
    'forced-statement': 'Le chrono ne donne jamais d’avis à la place de quelqu’un.',
  },
};

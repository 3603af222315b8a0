import type { RefusalCode } from '../../../../shared/games/secret-hitler/refusals.ts';
import type { Policy, Role } from '../../../../shared/games/secret-hitler/types.ts';
import { grammarOf } from '../../../text/grammar.ts';
import type { WithRefusals } from '../../../text/translation.ts';
import type { en } from './en.ts';

const { plural, list } = grammarOf('de');

const roles: Record<Role, string> = { liberal: 'Liberal', fascist: 'Faschist', hitler: 'Hitler' };
const policies: Record<Policy, string> = { liberal: 'Liberal', fascist: 'Faschist' };
/** Without its ending. */
const adjectives: Record<Policy, string> = { liberal: 'liberal', fascist: 'faschistisch' };

function tiles(held: readonly Policy[]): string {
  return held.map((policy) => policies[policy]).join(', ');
}

/** The neutral theme swaps words, so “Hitler” stays in the nominative and “hinrichten” in one piece. */
export const de: WithRefusals<typeof en, RefusalCode> = {
  roles,
  policies,
  tiles,
  list,
  ja: 'Ja!',
  nein: 'Nein!',
  powers: { peek: 'Einsicht', investigate: 'Prüfen', specialElection: 'Wahl', execute: 'Hinrichten' },
  board: {
    title: 'Der Spielplan',
    count: (enacted, needed) => `${enacted} von ${needed}`,
    win: 'Sieg',
    veto: 'Veto möglich',
    hitlerZone: 'Vorsicht: Kanzler Hitler',
    tracker: 'Fehlwahlen',
    draw: (count) => `Stapel ${count}`,
    discard: (count) => `Ablage ${count}`,
  },
  seats: {
    title: 'Plätze, der Reihe nach',
    president: 'Präsident',
    chancellor: 'Kanzler',
    nominee: 'Nominiert',
    termLimited: 'Gesperrt',
    notHitler: 'Nicht Hitler',
    dead: 'Raus',
    voted: 'Hat gewählt',
    party: { liberal: 'Liberal', fascist: 'Team Faschist' },
  },
  yourMove: {
    nominate: 'Du bist Präsident. Wähl aus, wer Kanzler werden soll.',
    discard: 'Wirf ein Gesetz ab und gib zwei weiter. Sag nichts.',
    enact: 'Erlasse eins dieser beiden. Sag nichts.',
    answerVeto: 'Der Kanzler will ein Veto gegen beide Gesetze. Stimmst du zu? Sag nichts.',
    investigate: 'Wähl eine Person. Nur du siehst ihre Partei.',
    specialElection: 'Bestimme, wer als Nächstes Präsident wird.',
    execute: 'Du musst jemanden hinrichten. Wähl aus.',
  },
  theirMove: {
    nominate: (name) => `${name} wählt, wer Kanzler wird.`,
    discard: (name) => `${name} wirft eins von drei Gesetzen ab.`,
    enact: (name) => `${name} wählt, welches Gesetz erlassen wird.`,
    answerVeto: (name) => `${name} entscheidet über das Veto.`,
    investigate: (name) => `${name} wählt, wer überprüft wird.`,
    specialElection: (name) => `${name} bestimmt, wer als Nächstes Präsident wird.`,
    execute: (name) => `${name} wählt, wer hingerichtet wird.`,
  },
  paused: 'Niemand kann ziehen, bis der Host fortsetzt.',
  sent: 'Deine Wahl ist unterwegs.',
  silence: {
    inSession: 'Du musst schweigen, bis das Gesetz feststeht.',
    executed: 'Du wurdest hingerichtet und musst bis zum Spielende schweigen.',
  },
  vote: {
    ask: (president, chancellor) => `${president} als Präsident und ${chancellor} als Kanzler?`,
    waitingFor: (names) =>
      names.length > 3
        ? plural(names.length, { other: 'Es fehlen noch # Stimmen.' })
        : `Warten auf ${list(names)}.`,
    mayChange: 'Du kannst deine Stimme noch ändern.',
    yes: 'Dafür',
    no: 'Dagegen',
    hitlerWarning: 'Ist dieser Kanzler in Wahrheit Hitler, gewinnen die Faschisten.',
    chaosWarning: 'Scheitert auch diese Wahl, wird das oberste Gesetz blind erlassen.',
  },
  target: {
    none: 'Tipp auf einen Platz',
    confirm: {
      nominate: (name) => `${name} nominieren`,
      investigate: (name) => `${name} überprüfen`,
      specialElection: (name) => `${name} ernennen`,
      execute: (name) => `${name} hinrichten`,
    },
    barred: {
      self: () => 'Du kannst dich nicht selbst wählen.',
      dead: (name) => `${name} wurde hingerichtet.`,
      termLimited: (name) =>
        `${name} war in der letzten gewählten Regierung und kann diesmal nicht Kanzler werden.`,
      investigated: (name) => `${name} wurde schon überprüft, und das geht nur einmal.`,
    },
  },
  hand: {
    look: 'Gesetze ansehen',
    covered: 'Verdecktes Gesetz',
    cover: 'Verdecken',
    fate: {
      discard: { chosen: 'Abwerfen', other: 'Weitergeben' },
      enact: { chosen: 'Erlassen', other: 'Abwerfen' },
    },
    none: { discard: 'Was wirfst du ab?', enact: 'Was erlässt du?' },
    pass: (passed) => `Weiter: ${passed.map((one) => policies[one]).join(' + ')}`,
    enact: (policy) => `Ein ${adjectives[policy]}es Gesetz erlassen`,
  },
  veto: {
    offer: 'Veto…',
    propose: 'Veto vorschlagen',
    agree: 'Zustimmen',
    refuse: 'Ablehnen',
    none: 'Zustimmen oder ablehnen',
    confirmAgree: 'Beide Gesetze abwerfen',
    confirmRefuse: 'Eins muss erlassen werden',
    spent: 'Das Veto wurde abgelehnt, und es gibt nur eins pro Hand.',
    counts: 'Ein Veto zählt als Fehlwahl.',
    chaos: 'Ein Veto zählt als dritte Fehlwahl: Das oberste Gesetz wird blind erlassen.',
  },
  secrets: {
    title: 'Deine Geheimnisse',
    show: 'Rolle',
    cover: 'Fertig',
    lookFirst: 'Tipp auf „Rolle“, wenn niemand deinen Bildschirm sieht.',
    learned: 'Du hast etwas erfahren. Es steht unter „Rolle“.',
    youAre: { liberal: 'Du bist liberal', fascist: 'Du bist Faschist', hitler: 'Du bist Hitler' },
    goal: {
      liberal:
        'Ihr gewinnt mit fünf liberalen Gesetzen oder wenn Hitler hingerichtet wird. Du kennst keine andere Rolle.',
      fascist: 'Ihr gewinnt mit sechs faschistischen Gesetzen oder wenn nach dreien Hitler Kanzler wird.',
      hitler: 'Gib dich liberal und lass dich nach drei faschistischen Gesetzen zum Kanzler wählen.',
    },
    hitlerIs: (name) => `${name} ist Hitler.`,
    fascistsAre: (names) =>
      `${list(names)} ${plural(names.length, { one: 'ist Faschist.', other: 'sind Faschisten.' })}`,
    hitlerKnows: 'Zu fünft oder sechst kennen Hitler und der Faschist einander.',
    hitlerBlind: 'Ab sieben Personen erfährt Hitler nicht, wer die Faschisten sind.',
    found: (name, party) => `${name} gehört zur ${adjectives[party]}en Partei.`,
    peeked: (turn, seen) => `Einsicht in Runde ${turn}, von oben: ${tiles(seen)}.`,
  },
  claim: {
    open: 'Aussage',
    title: 'Sag es dem Tisch',
    rule: 'Du darfst lügen. Alle sehen deine Aussage, und sie ist endgültig.',
    ask: {
      hand: (turn) => `Was hattest du in Runde ${turn}?`,
      peek: (turn) => `Was hast du in Runde ${turn} gesehen, von oben?`,
    },
    askParty: (name) => `Zu welcher Partei gehört ${name}?`,
    remind: 'Erinnere mich',
    confirm: 'So aussagen',
  },
  statement: {
    open: 'Trauen?',
    title: 'Wem traust du?',
    rule: (aTurn, aGame) =>
      `Alle hören es, auch Bots, und du darfst lügen. Du hast ${aTurn} pro Runde und noch ${aGame} in diesem Spiel.`,
    reason: 'Nenn einen Grund, wenn du magst',
    oneSided: 'Dieser Grund passt nur zu einem von beiden.',
    stances: { trust: 'Ich traue', suspect: 'Ich misstraue' },
  },
  log: {
    title: 'Das Protokoll',
    turn: (turn) => `Runde ${turn}`,
    opens: {
      normal: (name) => `${name} ist Präsident.`,
      special: (name) => `${name} ist Präsident, durch Sonderwahl.`,
      resumed: (name) => `${name} ist Präsident: Es geht der Reihe nach weiter.`,
    },
    nominate: (name, target) => `${name} nominiert ${target}.`,
    elected: (president, chancellor, ja, nein) =>
      `${president} und ${chancellor} sind gewählt, ${ja} zu ${nein}.`,
    rejected: (president, chancellor, ja, nein) =>
      `${president} und ${chancellor} sind abgelehnt, ${ja} zu ${nein}.`,
    notHitler: (name) => `${name} ist nicht Hitler.`,
    discard: (name) => `${name} gibt zwei Gesetze weiter.`,
    proposeVeto: (name) => `${name} schlägt ein Veto vor.`,
    vetoAgreed: (name) => `${name} stimmt dem Veto zu.`,
    vetoRefused: (name) => `${name} lehnt das Veto ab.`,
    enact: (name, policy) => `${name} erlässt ein ${adjectives[policy]}es Gesetz.`,
    tracker: (count, limit) => `Fehlwahlen: ${count} von ${limit}.`,
    reshuffle: 'Die Gesetze werden neu gemischt.',
    chaos: (policy) => `Chaos! Vom Stapel wird ein ${adjectives[policy]}es Gesetz erlassen.`,
    peek: (name) => `${name} sieht die obersten drei Gesetze an.`,
    investigate: (name, target) => `${name} überprüft ${target}.`,
    specialElection: (name, target) => `${name} ruft eine Sonderwahl für ${target} aus.`,
    execute: (name, target) => `${name} lässt ${target} hinrichten.`,
    trust: (name, target, reason) => `${name} traut ${target}: „${reason}“`,
    suspect: (name, target, reason) => `${name} misstraut ${target}: „${reason}“`,
    reasons: {
      hunch: 'Nur so ein Gefühl.',
      policies: 'Seht euch die Gesetze an.',
      votes: 'Seht euch die Stimmen an.',
      investigated: 'Ich habe die Partei gesehen.',
      reported: 'Ich glaube der Überprüfung.',
      'not-hitler': 'Immerhin nicht Hitler.',
      lied: 'Ich weiß, dass das gelogen war.',
      conflict: 'Da steht Aussage gegen Aussage.',
      deck: 'Die Aussagen passen nicht zum Stapel.',
    },
    claims: {
      hand: (name, turn) => `${name} hatte in Runde ${turn} angeblich:`,
      peek: (name, turn) => `${name} sah in Runde ${turn} angeblich, von oben:`,
    },
    claimsParty: (name, target) => `Laut ${name} ist die Partei von ${target}:`,
  },
  why: {
    resumed: 'Nach einer Sonderwahl geht das Amt an die Person nach der, die sie ausgerufen hat.',
    tie: 'Eine Regierung braucht mehr als die Hälfte der Stimmen. Ein Gleichstand reicht nicht.',
    notHitler: 'Bei drei faschistischen Gesetzen wäre das Spiel vorbei, wenn Hitler gewählt worden wäre.',
    veto: 'Ein angenommenes Veto zählt als Fehlwahl und kann daher Chaos auslösen.',
    tracker:
      'Bei drei wird das oberste Gesetz blind erlassen. Nur ein erlassenes Gesetz setzt den Zähler zurück.',
    reshuffle: 'Es waren weniger als drei übrig, also wurden sie mit der Ablage gemischt.',
    chaos:
      'Drei Regierungen in Folge sind gescheitert. Dieses Gesetz gibt keine Vollmacht, und alle Sperren fallen.',
    investigate: 'Der Präsident sieht die Partei, nicht die Rolle: Hitler erscheint als Faschist.',
    specialElection: 'Sie gilt eine Runde. Dann geht das Amt an die Person nach der, die sie ausgerufen hat.',
    execute: 'Die Rolle bleibt geheim, außer es ist Hitler: Dann endet das Spiel.',
    forced:
      'Die Zeit war um, also hat ein Bot gezogen. Das Wissen dieser Person nutzt er nur bei der Wahl eines Gesetzes.',
    standIn: 'Die Person war weg, also hat ein Bot mit ihrem Wissen für sie gespielt.',
  },
  stamps: {
    elected: 'Gewählt',
    rejected: 'Abgelehnt',
    chaos: 'Chaos',
    veto: 'Veto',
    execute: 'Hingerichtet',
  },
  votes: {
    open: 'Wahlen',
    title: 'Alle Wahlen',
    none: 'Noch ist keine Wahl beendet.',
    turn: 'Runde',
    result: 'Gesetz',
    president: 'P',
    chancellor: 'K',
    key: 'P steht für Präsident, K für Kanzler. Die neueste Wahl steht vorn.',
  },
  end: {
    winners: { liberal: 'Die Liberalen gewinnen', fascist: 'Die Faschisten gewinnen' },
    how: {
      'liberal-policies': 'Fünf liberale Gesetze sind in Kraft.',
      'hitler-executed': 'Hitler wurde hingerichtet.',
      'fascist-policies': 'Sechs faschistische Gesetze sind in Kraft.',
      'hitler-elected': 'Hitler wurde zum Kanzler gewählt.',
    },
    won: 'Das Spiel ist aus, und deine Seite hat gewonnen.',
    lost: 'Das Spiel ist aus, und deine Seite hat verloren.',
    watched: 'Das Spiel ist aus.',
  },
  rules: {
    open: 'Regeln',
    title: 'So wird gespielt',
    cast: (liberals, fascists) =>
      `An diesem Tisch: ${liberals} Liberale, ${plural(fascists, { one: '# Faschist', other: '# Faschisten' })} und Hitler.`,
    chapters: [
      {
        title: 'Der Sieg',
        body: 'Die Liberalen gewinnen mit fünf liberalen Gesetzen oder wenn Hitler hingerichtet wird. Die Faschisten gewinnen mit sechs faschistischen Gesetzen oder wenn nach dreien Hitler zum Kanzler gewählt wird.',
      },
      {
        title: 'Eine Runde',
        body: 'Der Präsident nominiert einen Kanzler, und alle stimmen ab. Bei einer Mehrheit zieht der Präsident drei Gesetze und wirft eins ab. Der Kanzler erlässt eins der beiden anderen. Danach dürfen beide sagen, was sie hatten, und dabei lügen.',
      },
      {
        title: 'Sperren',
        body: 'Der zuletzt gewählte Kanzler darf nicht nominiert werden. Der zuletzt gewählte Präsident auch nicht, solange mehr als fünf im Spiel sind.',
      },
      {
        title: 'Veto',
        body: 'Ab fünf faschistischen Gesetzen dürfen Präsident und Kanzler gemeinsam beide Gesetze abwerfen. Das zählt als Fehlwahl, und nach dreien in Folge wird das oberste Gesetz erlassen.',
      },
    ],
    pile: (liberal, fascist) =>
      `Der Stapel beginnt mit ${liberal} liberalen und ${fascist} faschistischen Gesetzen. Auch eine ehrliche Regierung hat also manchmal keine Wahl.`,
    powersTitle: 'Vollmachten auf der faschistischen Leiste',
    powers: {
      peek: 'Der Präsident sieht die nächsten drei Gesetze.',
      investigate: 'Der Präsident sieht die Partei einer Person.',
      specialElection: 'Der Präsident bestimmt, wer als Nächstes das Amt hat.',
      execute: 'Der Präsident nimmt eine Person aus dem Spiel.',
    },
  },
  refusals: {
    'unknown-move': 'Diesen Zug gibt es in diesem Spiel nicht.',
    'game-over': 'Das Spiel ist aus, es gibt keine Züge mehr.',
    executed: 'Du wurdest hingerichtet und schaust bis zum Ende nur zu.',
    stale: 'Am Tisch ist es inzwischen weitergegangen. Schau noch mal hin.',
    'not-your-turn': 'Du bist nicht dran. Warte, bis du an der Reihe bist.',
    'wrong-move': 'Du bist dran, aber erst steht eine andere Entscheidung an.',
    'no-election': 'Es läuft keine Wahl. Warte auf die Nominierung.',
    'bad-target': 'Wähl eine Person an diesem Tisch.',
    'target-self': 'Du kannst dich nicht selbst wählen. Wähl jemand anderen.',
    'target-executed': 'Diese Person wurde hingerichtet. Wähl jemanden, der noch im Spiel ist.',
    'term-limited':
      'Diese Person war in der letzten gewählten Regierung und kann nicht Kanzler werden. Wähl eine andere.',
    'already-investigated': 'Niemand wird zweimal überprüft. Wähl jemand anderen.',
    'bad-answer': 'Antworte mit Ja oder Nein.',
    'not-in-hand': 'So ein Gesetz hast du nicht. Wähl eins aus deiner Hand.',
    'veto-locked': 'Ein Veto geht erst ab fünf faschistischen Gesetzen. Erlasse eins von deinen.',
    'veto-pending': 'Du hast ein Veto vorgeschlagen. Warte auf die Antwort.',
    'veto-already-refused': 'Das Veto wurde abgelehnt. Erlasse eins deiner Gesetze.',
    silent: 'Die Regierung schweigt, bis Gesetz oder Veto feststehen. Sprich danach.',
    'nothing-to-claim': 'Aussagen kannst du nur über deine eigene Hand, Einsicht oder Überprüfung.',
    'already-claimed': 'Dazu hast du schon ausgesagt.',
    'bad-claim': 'Wähl eine der angebotenen Aussagen.',
    'forced-claim': 'Die Uhr sagt nie für jemanden aus.',
    'bad-stance': 'Sag, ob du dieser Person traust oder misstraust.',
    'bad-reason': 'Wähl einen der angebotenen Gründe.',
    'said-enough-this-turn': 'Du hast für diese Runde genug Einschätzungen abgegeben. Warte auf die nächste.',
    'said-enough': 'Du hast alle Einschätzungen für dieses Spiel verbraucht.',
    'forced-statement': 'Die Uhr gibt nie für jemanden eine Einschätzung ab.',
  },
};

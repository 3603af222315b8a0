import type { RefusalCode } from '../../../../shared/games/secret-hitler/refusals.ts';
import type { Policy, Role } from '../../../../shared/games/secret-hitler/types.ts';
import { grammarOf } from '../../../text/grammar.ts';
import type { WithRefusals } from '../../../text/translation.ts';
import type { en } from './en.ts';

const { plural, list } = grammarOf('es');

const roles: Record<Role, string> = { liberal: 'Liberal', fascist: 'Fascista', hitler: 'Hitler' };
const policies: Record<Policy, string> = { liberal: 'Liberal', fascist: 'Fascista' };
const adjectives: Record<Policy, string> = { liberal: 'liberal', fascist: 'fascista' };

function tiles(held: readonly Policy[]): string {
  return held.map((policy) => policies[policy]).join(', ');
}

export const es: WithRefusals<typeof en, RefusalCode> = {
  roles,
  policies,
  tiles,
  list,
  ja: 'Ja!',
  nein: 'Nein!',
  powers: { peek: 'Vistazo', investigate: 'Investigar', specialElection: 'Elección', execute: 'Ejecutar' },
  board: {
    title: 'El tablero',
    count: (enacted, needed) => `${enacted} de ${needed}`,
    win: 'Victoria',
    veto: 'Hay veto',
    hitlerZone: 'Cuidado con Hitler',
    tracker: 'Fracasos',
    draw: (count) => `Mazo ${count}`,
    discard: (count) => `Descarte ${count}`,
  },
  seats: {
    title: 'Asientos, por orden de turno',
    president: 'Presidente',
    chancellor: 'Canciller',
    nominee: 'Aspirante',
    termLimited: 'No elegible',
    notHitler: 'No es Hitler',
    dead: 'Fuera',
    voted: 'Ha votado',
    party: { liberal: 'Liberal', fascist: 'Lado fascista' },
  },
  yourMove: {
    nominate: 'Eres Presidente. Elige Canciller entre los asientos.',
    discard: 'Descarta una ley y pasa dos. No hables.',
    enact: 'Promulga una de estas dos. No hables.',
    answerVeto: 'Tu Canciller quiere vetar las dos leyes. ¿Aceptas? No hables.',
    investigate: 'Elige a alguien. Solo tú verás su partido.',
    specialElection: 'Elige quién será Presidente.',
    execute: 'Debes ejecutar a alguien. Elige.',
  },
  theirMove: {
    nominate: (name) => `${name} está eligiendo Canciller.`,
    discard: (name) => `${name} está descartando una de tres leyes.`,
    enact: (name) => `${name} está eligiendo qué ley promulgar.`,
    answerVeto: (name) => `${name} está decidiendo sobre el veto.`,
    investigate: (name) => `${name} está eligiendo a quién investigar.`,
    specialElection: (name) => `${name} está eligiendo quién será Presidente.`,
    execute: (name) => `${name} está eligiendo a quién ejecutar.`,
  },
  paused: 'Nadie puede jugar hasta que se reanude.',
  sent: 'Tu elección va de camino.',
  silence: {
    inSession: 'No puedes hablar hasta que se decida la ley.',
    executed: 'Te han ejecutado y no puedes hablar hasta el final.',
  },
  vote: {
    ask: (president, chancellor) => `¿${president} de Presidente y ${chancellor} de Canciller?`,
    waitingFor: (names) =>
      names.length > 3
        ? plural(names.length, { other: 'Faltan # votos.' })
        : `Esperando el voto de ${list(names)}.`,
    mayChange: 'Aún puedes cambiar tu voto.',
    yes: 'A favor',
    no: 'En contra',
    hitlerWarning: 'Si Hitler sale Canciller, ganan los fascistas.',
    chaosWarning: 'Si también fracasa, se promulga a ciegas la primera ley del mazo.',
  },
  target: {
    none: 'Toca un asiento',
    confirm: {
      nominate: (name) => `Proponer a ${name}`,
      investigate: (name) => `Investigar a ${name}`,
      specialElection: (name) => `Nombrar a ${name}`,
      execute: (name) => `Ejecutar a ${name}`,
    },
    barred: {
      self: () => 'No puedes elegirte a ti.',
      dead: (name) => `Han ejecutado a ${name}.`,
      termLimited: (name) =>
        `${name} estuvo en el último gobierno elegido y esta vez no puede ser Canciller.`,
      investigated: (name) => `Ya se investigó a ${name}, y solo se puede una vez.`,
    },
  },
  hand: {
    look: 'Mirar las leyes',
    covered: 'Ley tapada',
    cover: 'Tapar secretos',
    fate: {
      discard: { chosen: 'Descartar', other: 'Pasar' },
      enact: { chosen: 'Promulgar', other: 'Descartar' },
    },
    none: { discard: 'Toca la que descartas', enact: 'Toca la que promulgas' },
    pass: (passed) => `Pasar ${passed.map((one) => policies[one]).join(' + ')}`,
    enact: (policy) => `Promulgar la ${adjectives[policy]}`,
  },
  veto: {
    offer: 'Vetar…',
    propose: 'Proponer vetar ambas',
    agree: 'Aceptar',
    refuse: 'Rechazar',
    none: 'Acepta o rechaza',
    confirmAgree: 'Descartar las dos',
    confirmRefuse: 'Obligar a promulgar una',
    spent: 'El veto fue rechazado, y solo puedes proponer uno por mano.',
    counts: 'Un veto cuenta como votación fracasada.',
    chaos: 'Un veto cuenta como tercer fracaso: se promulga a ciegas la primera ley del mazo.',
  },
  secrets: {
    title: 'Tus secretos',
    show: 'Mi rol',
    cover: 'Tapar',
    lookFirst: 'Toca «Mi rol» cuando nadie vea tu pantalla.',
    learned: 'Has descubierto algo. Está en «Mi rol».',
    youAre: { liberal: 'Eres liberal', fascist: 'Eres fascista', hitler: 'Eres Hitler' },
    goal: {
      liberal: 'Promulga cinco leyes liberales o ejecuta a Hitler. No conoces el rol de nadie.',
      fascist: 'Promulga seis leyes fascistas, o haz Canciller a Hitler cuando haya tres.',
      hitler: 'Hazte pasar por liberal y llega a Canciller cuando haya tres leyes fascistas.',
    },
    hitlerIs: (name) => `${name} es Hitler.`,
    fascistsAre: (names) =>
      `${list(names)} ${plural(names.length, { one: 'es fascista.', other: 'son fascistas.' })}`,
    hitlerKnows: 'Con cinco o seis personas, Hitler y su cómplice se conocen.',
    hitlerBlind: 'Con siete personas o más, Hitler no sabe quiénes son fascistas.',
    found: (name, party) => `${name} es del partido ${adjectives[party]}.`,
    peeked: (turn, seen) => `Vistazo del turno ${turn}, desde arriba: ${tiles(seen)}.`,
  },
  claim: {
    open: 'Declarar',
    title: 'Cuéntaselo a la mesa',
    rule: 'Puedes mentir. Toda la mesa ve tu declaración, y no se puede cambiar.',
    ask: {
      hand: (turn) => `¿Qué tenías en el turno ${turn}?`,
      peek: (turn) => `¿Qué viste en el turno ${turn}, desde arriba?`,
    },
    askParty: (name) => `¿De qué partido es ${name}?`,
    remind: 'Recuérdamelo',
    confirm: 'Declarar esto',
  },
  statement: {
    open: 'Opinar',
    title: '¿En quién confías?',
    rule: (aTurn, aGame) =>
      `Lo oye toda la mesa, también los bots, y puedes mentir. Tienes ${aTurn} por turno y ${aGame} más en esta partida.`,
    reason: 'Da un motivo, si quieres',
    oneSided: 'Este motivo solo vale para una de las dos.',
    stances: { trust: 'Confío', suspect: 'Sospecho' },
  },
  log: {
    title: 'El acta',
    turn: (turn) => `Turno ${turn}`,
    opens: {
      normal: (name) => `${name} es Presidente.`,
      special: (name) => `${name} es Presidente, por elección especial.`,
      resumed: (name) => `${name} es Presidente: vuelve el orden normal.`,
    },
    nominate: (name, target) => `${name} propone a ${target}.`,
    elected: (president, chancellor, ja, nein) =>
      `${president} y ${chancellor} ganan la votación, ${ja} a ${nein}.`,
    rejected: (president, chancellor, ja, nein) =>
      `${president} y ${chancellor} pierden la votación, ${ja} a ${nein}.`,
    notHitler: (name) => `${name} no es Hitler.`,
    discard: (name) => `${name} pasa dos leyes.`,
    proposeVeto: (name) => `${name} propone un veto.`,
    vetoAgreed: (name) => `${name} acepta el veto.`,
    vetoRefused: (name) => `${name} rechaza el veto.`,
    enact: (name, policy) => `${name} promulga una ley ${adjectives[policy]}.`,
    tracker: (count, limit) => `Votaciones fracasadas: ${count} de ${limit}.`,
    reshuffle: 'Se barajan las leyes.',
    chaos: (policy) => `¡Caos! Se promulga una ley ${adjectives[policy]} del mazo.`,
    peek: (name) => `${name} mira las tres primeras leyes.`,
    investigate: (name, target) => `${name} investiga a ${target}.`,
    specialElection: (name, target) => `${name} convoca una elección especial para ${target}.`,
    execute: (name, target) => `${name} ejecuta a ${target}.`,
    trust: (name, target, reason) => `${name} confía en ${target}: «${reason}»`,
    suspect: (name, target, reason) => `${name} sospecha de ${target}: «${reason}»`,
    reasons: {
      hunch: 'Es una corazonada.',
      policies: 'Basta ver sus leyes.',
      votes: 'Basta ver cómo vota.',
      investigated: 'He visto su partido.',
      reported: 'Me guío por la investigación.',
      'not-hitler': 'Al menos no es Hitler.',
      lied: 'Sé que mintió.',
      conflict: 'Hay quien desmiente su versión.',
      deck: 'Lo que dice no cuadra con el mazo.',
    },
    claims: {
      hand: (name, turn) => `${name} declara esta mano en el turno ${turn}:`,
      peek: (name, turn) => `${name} declara este vistazo en el turno ${turn}, desde arriba:`,
    },
    claimsParty: (name, target) => `${name} declara que el partido de ${target} es:`,
  },
  why: {
    resumed: 'Tras una elección especial, la presidencia pasa a quien sigue a quien la convocó.',
    tie: 'Un gobierno necesita más de la mitad de los votos, así que un empate fracasa.',
    notHitler: 'Con tres leyes fascistas, elegir a Hitler habría terminado la partida.',
    veto: 'Un veto aceptado cuenta como votación fracasada, y puede traer el caos.',
    tracker:
      'Al llegar a tres, se promulga a ciegas la primera ley. Solo una ley promulgada reinicia la cuenta.',
    reshuffle: 'Quedaban menos de tres, así que se barajaron con los descartes.',
    chaos: 'Fracasaron tres gobiernos seguidos. Esta ley no da poder, y todo el mundo vuelve a ser elegible.',
    investigate: 'Se ve el partido, no el rol: Hitler aparece como fascista.',
    specialElection: 'Dura un turno. Luego la presidencia pasa a quien sigue a quien la convocó.',
    execute: 'Su rol sigue en secreto, salvo que sea Hitler: eso termina la partida.',
    forced: 'Se acabó el tiempo y jugó un bot. Solo usa lo que sabe esa persona para elegir una ley.',
    standIn: 'Esa persona no estaba y jugó un bot, sabiendo lo mismo que ella.',
  },
  stamps: { elected: 'Aprobado', rejected: 'Rechazado', chaos: 'Caos', veto: 'Vetado', execute: 'Ejecución' },
  votes: {
    open: 'Votos',
    title: 'Todos los votos',
    none: 'Aún no ha terminado ninguna votación.',
    turn: 'Turno',
    result: 'Ley',
    president: 'P',
    chancellor: 'C',
    key: 'P indica Presidente, y C, Canciller. La última votación va primero.',
  },
  end: {
    winners: { liberal: 'Ganan los liberales', fascist: 'Ganan los fascistas' },
    how: {
      'liberal-policies': 'Hay cinco leyes liberales.',
      'hitler-executed': 'Hitler ha sido ejecutado.',
      'fascist-policies': 'Hay seis leyes fascistas.',
      'hitler-elected': 'Hitler ha sido elegido Canciller.',
    },
    won: 'Fin de la partida: tu bando ha ganado.',
    lost: 'Fin de la partida: tu bando ha perdido.',
    watched: 'Fin de la partida.',
  },
  rules: {
    open: 'Reglas',
    title: 'Cómo se juega',
    cast: (liberals, fascists) =>
      `En esta mesa: ${liberals} liberales, ${plural(fascists, { one: '# fascista', other: '# fascistas' })} y Hitler.`,
    chapters: [
      {
        title: 'Ganar',
        body: 'Los liberales ganan con cinco leyes liberales o al ejecutar a Hitler. Los fascistas ganan con seis leyes fascistas, o al elegir Canciller a Hitler cuando ya hay tres.',
      },
      {
        title: 'Un turno',
        body: 'Quien preside propone Canciller y toda la mesa vota. Si ganan, quien preside roba tres leyes y descarta una, y su Canciller promulga una de las otras dos. Después pueden decir qué tenían, y pueden mentir.',
      },
      {
        title: 'Límite de mandato',
        body: 'No se puede proponer a quien fue Canciller en el último gobierno elegido. Tampoco a quien lo presidió, mientras queden más de cinco en juego.',
      },
      {
        title: 'Veto',
        body: 'Con cinco leyes fascistas, Presidente y Canciller pueden acordar descartar las dos leyes. Cuenta como votación fracasada, y con tres seguidas se promulga la primera ley del mazo.',
      },
    ],
    pile: (liberal, fascist) =>
      `El mazo empieza con ${liberal} leyes liberales y ${fascist} fascistas, así que un gobierno honrado puede no tener opción.`,
    powersTitle: 'Poderes del marcador fascista',
    powers: {
      peek: 'Quien preside ve las tres leyes siguientes.',
      investigate: 'Quien preside ve el partido de una persona.',
      specialElection: 'Quien preside elige quién presidirá después.',
      execute: 'Quien preside saca a una persona de la partida.',
    },
  },
  refusals: {
    'unknown-move': 'Este juego no tiene esa jugada.',
    'game-over': 'La partida ha terminado y no quedan jugadas.',
    executed: 'Te han ejecutado, así que solo miras hasta el final.',
    stale: 'La mesa ha avanzado desde esa elección. Mira otra vez antes de jugar.',
    'not-your-turn': 'No te toca. Espera tu turno.',
    'wrong-move': 'Te toca, pero antes va otra decisión.',
    'no-election': 'No hay votación abierta. Espera a que se proponga Canciller.',
    'bad-target': 'Elige a alguien de esta mesa.',
    'target-self': 'No puedes elegirte a ti. Elige a otra persona.',
    'target-executed': 'Ya han ejecutado a esa persona. Elige a alguien que siga en juego.',
    'term-limited':
      'Esa persona estuvo en el último gobierno elegido y no puede ser Canciller. Elige a otra.',
    'already-investigated': 'A nadie se le investiga dos veces. Elige a otra persona.',
    'bad-answer': 'Responde sí o no.',
    'not-in-hand': 'No tienes esa ley. Elige una de tu mano.',
    'veto-locked': 'Para vetar hacen falta cinco leyes fascistas. Promulga una de las tuyas.',
    'veto-pending': 'Has propuesto un veto. Espera la respuesta.',
    'veto-already-refused': 'El veto fue rechazado. Promulga una de tus leyes.',
    silent: 'El gobierno no puede hablar hasta decidir su ley o su veto. Habla después.',
    'nothing-to-claim': 'Solo puedes declarar sobre una mano, un vistazo o una investigación propios.',
    'already-claimed': 'Ya has declarado sobre eso.',
    'bad-claim': 'Elige una de las declaraciones disponibles.',
    'forced-claim': 'El reloj nunca declara por nadie.',
    'bad-stance': 'Di si confías en esa persona o sospechas de ella.',
    'bad-reason': 'Elige uno de los motivos disponibles.',
    'said-enough-this-turn': 'Ya has opinado bastante en este turno. Espera al siguiente.',
    'said-enough': 'Has gastado todas tus opiniones de esta partida.',
    'forced-statement': 'El reloj nunca opina por nadie.',
  },
};

import { grammarOf } from '../../text/grammar.ts';
import type { en } from './en.ts';

const { plural } = grammarOf('es');

function span(hours: number): string {
  if (hours % 24 === 0) return plural(hours / 24, { one: '# día', other: '# días' });
  return plural(hours, { one: '# hora', other: '# horas' });
}

export const es: typeof en = {
  reasons: {
    abuse: 'Insultos u odio',
    name: 'Nombre ofensivo',
    cheating: 'Trampas',
    spoiling: 'Sabotear la partida',
    other: 'Otra cosa',
  },
  complaint: {
    report: 'Denunciar',
    reason: '¿Qué ha pasado?',
    words: '¿Algo que añadir? (opcional)',
    detail: 'Se envía, con el chat reciente, a quien lleva este sitio. La persona no se entera.',
    send: 'Enviar denuncia',
    sent: 'Denuncia enviada. Gracias.',
    block: 'Bloquear',
    blockWarning: 'No volveréis a jugar una partida juntos, y no se le avisa.',
    blockAsHost: 'Conservas tu mesa, y solo mirará la próxima partida.',
    blockInGame: 'Esta partida sigue, y no jugarás la próxima si la juega.',
    blockCostsSeat: 'Dejas tu asiento aquí mientras conserve el suyo.',
    blocked: 'Hecho. Puedes deshacerlo en tu perfil.',
    unblocked: 'Bloqueo retirado.',
    unblock: 'Desbloquear',
    blockedAsHost: 'Bloqueo hecho. Para liberar su asiento ya, échale.',
  },
  title: 'Moderación',
  gate: {
    title: 'Para quien lleva el sitio',
    key: 'Clave de moderación',
    detail: 'Se guarda hasta que cierres esta pestaña.',
    enter: 'Abrir',
    closed: 'La moderación está cerrada',
    closedDetail: 'Seguirá así hasta que quien lleva este sitio cree una clave con este comando:',
    command: 'backroom key moderation',
    again: 'Ya tengo clave',
    leave: 'Bloquear la página',
  },
  reports: {
    title: 'Denuncias abiertas',
    none: 'No hay denuncias abiertas',
    noneDetail: 'Las nuevas aparecen aquí solas, de más antigua a más reciente.',
    by: (reporter) => `Denuncia de ${reporter}`,
    playingAs: (name) => `jugando como ${name}`,
    withheld:
      'La partida sigue, así que el texto de la denuncia y los susurros se ocultan hasta que termine.',
    chat: 'Chat',
    noChat: 'No se había dicho nada.',
    accused: 'Persona denunciada',
    length: 'Cuánto tiempo',
    span,
    mute: 'Silenciar',
    ban: 'Suspender',
    resolve: 'Resolver',
  },
  rooms: {
    title: 'Cerrar una sala',
    which: 'Su código o id',
    close: 'Cerrar la sala',
    warning: 'Sale todo el mundo y su partida se pierde.',
  },
  errors: {
    'no-such-room': 'Ninguna sala tiene ese código o id. Puede que haya cerrado o cambiado de código.',
    'bad-request': 'El servidor no ha entendido esta página. Recárgala y vuelve a intentarlo.',
    'rate-limited': 'Han llegado demasiadas claves incorrectas desde aquí. Una correcta sigue abriendo.',
  },
  paging: { previous: 'Página anterior', next: 'Página siguiente' },
  sanctions: {
    title: 'Sanciones vigentes',
    search: 'Buscar por nombre',
    none: 'No hay nadie silenciado ni suspendido.',
    noMatch: 'Nadie de la lista se llama así.',
    mutedUntilMs: (when) => `En silencio hasta: ${when}`,
    bannedUntilMs: (when) => `Suspensión hasta: ${when}`,
    lift: { mute: 'Quitar el silencio', ban: 'Levantar la suspensión' },
    shorten: { mute: 'Acortar el silencio', ban: 'Acortar la suspensión' },
    shortenWarning: (length) => `Hay una más larga vigente. Terminará dentro de ${length}.`,
    reported: (count) =>
      plural(count, {
        one: '# denuncia en los últimos 90 días',
        other: '# denuncias en los últimos 90 días',
      }),
    past: 'Antecedentes',
    noAddress:
      'No se conoce su dirección, así que solo afecta a su perfil. Tras un túnel o un proxy, inicia el servidor con --trust-proxy.',
  },
  switches: {
    title: 'Interruptores',
    publicRoomsOff: { label: 'No abrir más salas públicas', hint: 'Las partidas en curso siguen.' },
    rateSharedAddresses: {
      label: 'Puntuar direcciones compartidas',
      hint: 'Para un club en una sola red. Se aplica a las salas nuevas.',
    },
  },
  log: {
    title: 'Registro',
    none: 'Aún no se ha hecho nada.',
    mute: (name, hours) =>
      hours ? `Se silenció a ${name} durante ${span(hours)}` : `Se devolvió la voz a ${name}`,
    ban: (name, hours) =>
      hours ? `Se suspendió a ${name} durante ${span(hours)}` : `Se levantó la suspensión de ${name}`,
    resolve: (name) => `Se resolvió una denuncia sobre ${name}`,
    closeRoom: (room) => `Se cerró la sala ${room}`,
    switch: (setting) => `Ajuste: ${setting}`,
    longerStood: (done) => `${done}, pero sigue vigente una sanción más larga`,
    by: (name) => `Clave: ${name}`,
  },
};

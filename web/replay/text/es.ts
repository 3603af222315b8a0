import { grammarOf } from '../../text/grammar.ts';
import type { en } from './en.ts';

const { list } = grammarOf('es');

export const es: typeof en = {
  home: 'Volver al inicio',
  back: 'Volver al archivo',
  table: 'La mesa',
  spoilers: 'Ver spoilers',
  showEnding: 'Ver el final',
  seat: (seat) => `Asiento ${seat}`,
  place: (chapter, move, total) =>
    total === undefined ? `${chapter} · jugada ${move}` : `${chapter} · jugada ${move} de ${total}`,
  panels: { moves: 'Jugadas', review: 'Análisis' },
  viewpoints: {
    label: 'Punto de vista',
    public: 'Vista pública',
    everything: 'Todo',
    seat: (name) => `Como ${name}`,
  },
  transport: {
    slider: 'Jugada',
    turnBack: 'Turno anterior',
    back: 'Jugada anterior',
    play: 'Reproducir',
    pause: 'Pausa',
    next: 'Jugada siguiente',
    turnOn: 'Turno siguiente',
  },
  captions: {
    opening: 'Empieza la partida. Avanza paso a paso o reprodúcela. No se revela nada hasta que lo pidas.',
    atEnding: 'La siguiente jugada termina la partida.',
    forced: 'Nadie lo eligió: fue automático.',
    standIn: 'Esta jugada la hizo un bot en su lugar.',
    stops: 'La repetición acaba aquí.',
  },
  moves: {
    chapter: 'Jugadas de',
    keys: 'Teclas: ← y → mueven una jugada, y con Mayús, un turno. Espacio reproduce. Sin spoilers, la lista y la barra solo llegan hasta donde has visto.',
  },
  keep: {
    open: 'Compartir',
    title: 'Compartir esta partida',
    link: 'Enlace',
    copy: 'Copiar el enlace',
    anyone: 'Cualquiera con el enlace puede verla, sin spoilers hasta que los pida.',
    noLink: 'Esta partida viene de un archivo y no tiene enlace.',
    download: 'Descargar el registro',
    holdsSecrets: 'El registro contiene todos los secretos. Se vuelve a abrir en «Repeticiones».',
  },
  flaws: {
    unplayable: 'Esta partida no se puede reproducir',
    unknownGame: (game) => `Backroom no conoce «${game}».`,
    tooLong: (most) =>
      `Tiene más de ${most.toLocaleString('es')} jugadas. El comando «backroom replay» sí puede arbitrarla.`,
    broken: 'Este registro está dañado. Se muestra hasta donde se puede.',
    illegalMove: (move) => `La jugada ${move} de este registro es ilegal, y la repetición se detiene antes.`,
    illegalTurn: (turn) => `El turno ${turn} de esta partida es ilegal, y la repetición se detiene antes.`,
    unfinished: 'Esta partida está inacabada: su registro se corta antes del final.',
    truncated:
      'Esta partida fue demasiado larga para guardarla entera: su registro se corta antes del final.',
  },
  missing: {
    title: 'Ninguna partida tiene este enlace',
    detail: 'Comprueba que el enlace esté completo. Una partida lo recibe al terminar y lo conserva un año.',
    open: 'Abrir un archivo',
  },
  file: {
    title: 'Repeticiones',
    drop: 'Suelta aquí una partida grabada',
    choose: 'Elegir un archivo',
    formats:
      'Un registro de Backroom o un resumen de secrethitler.io, con una partida o muchas. El archivo no sale de este dispositivo. Las partidas jugadas aquí también reciben un enlace al terminar.',
    games: 'Partidas de este archivo',
    game: (number, title) => `Partida ${number}: ${title}`,
    players: list,
    fault: (line, error) => `Línea ${line}: ${error}`,
    failed: 'No se pudo leer. Comprueba que es un archivo y que tienes conexión, y elígelo otra vez.',
    more: 'Ver más',
  },
};

import type { en } from './en.ts';

export const es: typeof en = {
  save: 'Guardar',
  code: {
    copy: 'Copiar código',
    hidden: 'El código de la sala está oculto',
    rotate: 'Código nuevo',
    rotated: 'El código ha cambiado. El anterior ya no vale.',
  },
  staff: {
    approve: 'Mostrar su nombre',
    disapprove: 'Ocultar su nombre',
    kick: 'Echar',
    kickWarning: 'Saldrá de la sala.',
    publicKickWarning: 'Saldrá para siempre, y nadie nuevo de su red podrá unirse a esta mesa.',
    ban: 'Prohibir entrada',
    banWarning: 'Saldrá de la sala y no podrá volver.',
  },
  table: {
    title: 'La mesa',
    options: {
      language: { label: 'Idioma', hint: 'Lo que se habla en esta mesa.' },
      maxPlayers: { label: 'Asientos', hint: 'El resto mira.' },
      filter: {
        label: 'Filtro de palabras',
        hint: 'Normal frena el odio. Estricto, también las palabrotas.',
      },
      theme: { label: 'Tema', hint: 'Neutro cuenta el juego de gobiernos como «El Usurpador».' },
    },
  },
  name: { label: 'Título', hint: 'Cómo se llama esta mesa.' },
  door: {
    title: 'La puerta',
    options: {
      public: { label: 'En la lista pública', hint: 'Se decidió al abrir la sala.' },
      locked: { label: 'Con llave', hint: 'El código no deja entrar a nadie más.' },
    },
    password: 'Contraseña',
    hasPassword: 'Para entrar hacen falta la contraseña y el código.',
    noPassword: 'No hay ninguna: basta con el código.',
    removePassword: 'Quitar la contraseña',
    lock: 'Cerrar con llave',
    unlock: 'Quitar la llave',
    rotateWarning: 'El código y el enlace anteriores dejarán de valer. Quienes están aquí se quedan.',
  },
  stream: {
    title: 'En directo',
    options: {
      streamer: { label: 'Modo directo', hint: 'Mantiene el código fuera de la pantalla.' },
      audience: { label: 'Público', hint: 'Puede hacer cola, pronosticar y votar.' },
      crowd: { label: 'Voz del público', hint: 'El voto del público llega a la mesa.' },
      stageChat: { label: 'Chat en escena', hint: 'Muestra la charla de la mesa en el directo.' },
      stageNames: { label: 'Todos los nombres', hint: 'Si no, solo salen los que apruebes.' },
    },
    feedDelay: {
      label: 'Retardo',
      hint: 'Retrasa la página del público para ir a la par del directo.',
      name: (seconds) => (seconds ? `${seconds} s` : 'Ninguno'),
    },
  },
};

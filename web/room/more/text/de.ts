import type { en } from './en.ts';

export const de: typeof en = {
  save: 'Speichern',
  code: {
    copy: 'Code kopieren',
    hidden: 'Der Raumcode ist verborgen',
    rotate: 'Neuer Code',
    rotated: 'Der Code wurde geändert. Der alte gilt nicht mehr.',
  },
  staff: {
    approve: 'Name auf die Bühne',
    disapprove: 'Name von der Bühne',
    kick: 'Rauswerfen',
    kickWarning: 'Die Person muss den Raum verlassen.',
    publicKickWarning:
      'Die Person muss endgültig gehen, und aus ihrem Netzwerk kommt niemand Neues an diesen Tisch.',
    ban: 'Sperren',
    banWarning: 'Die Person muss den Raum verlassen und kann nicht zurückkommen.',
  },
  table: {
    title: 'Der Tisch',
    options: {
      language: { label: 'Sprache', hint: 'Was an diesem Tisch gesprochen wird.' },
      maxPlayers: { label: 'Plätze', hint: 'Alle weiteren schauen zu.' },
      filter: { label: 'Wortfilter', hint: 'Normal stoppt Hassworte, Streng auch Flüche.' },
      theme: { label: 'Thema', hint: 'Neutral erzählt das Regierungsspiel als „Der Usurpator“.' },
    },
  },
  name: { label: 'Titel', hint: 'Wie dieser Tisch heißt.' },
  door: {
    title: 'Die Tür',
    options: {
      public: { label: 'Öffentlich gelistet', hint: 'Wurde beim Öffnen des Raums festgelegt.' },
      locked: { label: 'Abgeschlossen', hint: 'Der Code lässt niemand Neues herein.' },
    },
    password: 'Passwort',
    hasPassword: 'Neue brauchen das Passwort und den Code.',
    noPassword: 'Keins gesetzt: Der Code allein genügt.',
    removePassword: 'Passwort entfernen',
    lock: 'Raum abschließen',
    unlock: 'Raum aufschließen',
    rotateWarning: 'Der alte Code und Link gelten dann nicht mehr. Alle hier bleiben.',
  },
  stream: {
    title: 'Streamen',
    options: {
      streamer: { label: 'Stream-Modus', hint: 'Hält den Raumcode vom Bildschirm fern.' },
      audience: { label: 'Publikum', hint: 'Es kann für Plätze anstehen, tippen und abstimmen.' },
      crowd: { label: 'Mitsprache', hint: 'Die Stimmen des Publikums erreichen den Tisch.' },
      stageChat: { label: 'Chat auf der Bühne', hint: 'Zeigt das Tischgespräch im Stream.' },
      stageNames: { label: 'Alle Namen zeigen', hint: 'Sonst nur die, die du freigibst.' },
    },
    feedDelay: {
      label: 'Verzögerung',
      hint: 'Hält die Publikumsseite passend zum Stream zurück.',
      name: (seconds) => (seconds ? `${seconds} s` : 'Keine'),
    },
  },
};

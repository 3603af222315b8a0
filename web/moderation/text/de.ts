import { grammarOf } from '../../text/grammar.ts';
import type { en } from './en.ts';

const { plural } = grammarOf('de');

function span(hours: number): string {
  if (hours % 24 === 0) return plural(hours / 24, { one: '# Tag', other: '# Tage' });
  return plural(hours, { one: '# Stunde', other: '# Stunden' });
}

export const de: typeof en = {
  reasons: {
    abuse: 'Beleidigung oder Hass',
    name: 'Anstößiger Name',
    cheating: 'Schummeln',
    spoiling: 'Spiel sabotiert',
    other: 'Etwas anderes',
  },
  complaint: {
    report: 'Melden',
    reason: 'Was ist passiert?',
    words: 'Noch etwas? (optional)',
    detail:
      'Die Meldung geht mit dem letzten Chat an die, die diese Seite betreiben. Die Person erfährt nichts davon.',
    send: 'Meldung senden',
    sent: 'Gemeldet. Danke.',
    block: 'Blockieren',
    blockWarning: 'Ihr bekommt keine gemeinsame Partie mehr, und die Person erfährt es nicht.',
    blockAsHost: 'Du behältst deinen Tisch, und sie schaut bei der nächsten Partie nur zu.',
    blockInGame: 'Diese Partie geht weiter; spielt sie die nächste, setzt du aus.',
    blockCostsSeat: 'Du gibst deinen Platz hier auf, solange sie ihren behält.',
    blocked: 'Blockiert. Im Profil kannst du das zurücknehmen.',
    unblocked: 'Blockierung aufgehoben.',
    unblock: 'Blockierung aufheben',
    blockedAsHost: 'Blockiert. Wirf die Person raus, um ihren Platz sofort freizumachen.',
  },
  title: 'Moderation',
  gate: {
    title: 'Für den Betrieb',
    key: 'Moderationsschlüssel',
    detail: 'Er bleibt gespeichert, bis du den Tab schließt.',
    enter: 'Öffnen',
    closed: 'Die Moderation ist geschlossen',
    closedDetail: 'Das bleibt so, bis jemand vom Betrieb mit diesem Befehl einen Schlüssel erstellt:',
    command: 'backroom key moderation',
    again: 'Ich habe jetzt einen',
    leave: 'Seite sperren',
  },
  reports: {
    title: 'Offene Meldungen',
    none: 'Keine offenen Meldungen',
    noneDetail: 'Neue erscheinen hier von selbst, die ältesten zuerst.',
    by: (reporter) => `Gemeldet von ${reporter}`,
    playingAs: (name) => `spielte als ${name}`,
    withheld: 'Das Spiel läuft noch. Der Text der Meldung und Geflüster bleiben bis zum Ende verborgen.',
    chat: 'Chat',
    noChat: 'Es war nichts gesagt worden.',
    accused: 'Gemeldet',
    length: 'Wie lange',
    span,
    mute: 'Stummschalten',
    ban: 'Sperren',
    resolve: 'Erledigen',
  },
  rooms: {
    title: 'Einen Raum schließen',
    which: 'Code oder ID',
    close: 'Raum schließen',
    warning: 'Alle müssen ihn verlassen, und sein Spiel geht verloren.',
  },
  errors: {
    'no-such-room':
      'Kein Raum hat diesen Code oder diese ID. Vielleicht ist er zu, oder der Code hat sich geändert.',
    'bad-request': 'Der Server hat diese Seite nicht verstanden. Lade sie neu und versuch es noch einmal.',
    'rate-limited': 'Von hier kamen zu viele falsche Schlüssel. Ein richtiger öffnet weiterhin.',
  },
  paging: { previous: 'Vorige Seite', next: 'Nächste Seite' },
  sanctions: {
    title: 'Geltende Sperren',
    search: 'Nach Namen suchen',
    none: 'Niemand ist stummgeschaltet oder gesperrt.',
    noMatch: 'Niemand davon heißt so.',
    mutedUntilMs: (when) => `Stumm bis ${when}`,
    bannedUntilMs: (when) => `Gesperrt bis ${when}`,
    lift: { mute: 'Stummschaltung aufheben', ban: 'Sperre aufheben' },
    shorten: { mute: 'Stummschaltung kürzen', ban: 'Sperre kürzen' },
    shortenWarning: (length) => `Es gilt eine längere. Neue Dauer ab jetzt: ${length}.`,
    reported: (count) =>
      plural(count, {
        one: '# Meldung in den letzten 90 Tagen',
        other: '# Meldungen in den letzten 90 Tagen',
      }),
    past: 'Vorgeschichte',
    noAddress:
      'Die Adresse ist unbekannt, also gilt das nur für das Profil. Starte den Server hinter einem Tunnel oder Proxy mit --trust-proxy.',
  },
  switches: {
    title: 'Schalter',
    publicRoomsOff: { label: 'Keine neuen öffentlichen Räume', hint: 'Laufende Spiele gehen weiter.' },
    rateSharedAddresses: {
      label: 'Geteilte Adressen werten',
      hint: 'Für einen Club in einem Netzwerk. Gilt für neue Räume.',
    },
  },
  log: {
    title: 'Protokoll',
    none: 'Bisher ist nichts geschehen.',
    mute: (name, hours) =>
      hours ? `${name} für ${span(hours)} stummgeschaltet` : `Stummschaltung von ${name} aufgehoben`,
    ban: (name, hours) => (hours ? `${name} für ${span(hours)} gesperrt` : `Sperre von ${name} aufgehoben`),
    resolve: (name) => `Meldung zu ${name} erledigt`,
    closeRoom: (room) => `Raum ${room} geschlossen`,
    switch: (setting) => `Eingestellt: ${setting}`,
    longerStood: (done) => `${done}, doch eine längere Sperre gilt weiter`,
    by: (name) => `Schlüssel: ${name}`,
  },
};

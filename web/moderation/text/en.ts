import { grammarOf } from '../../text/grammar.ts';

const { plural } = grammarOf('en');

function span(hours: number): string {
  if (hours % 24 === 0) return plural(hours / 24, { one: '# day', other: '# days' });
  return plural(hours, { one: '# hour', other: '# hours' });
}

export const en = {
  reasons: {
    abuse: 'Abuse or hate',
    name: 'Offensive name',
    cheating: 'Cheating',
    spoiling: 'Spoiling the game',
    other: 'Something else',
  },
  complaint: {
    report: 'Report',
    reason: 'What happened?',
    words: 'Anything to add? (optional)',
    detail: 'The recent chat goes with it, to whoever runs this site. The player is not told.',
    send: 'Send report',
    sent: 'Reported. Thank you.',
    block: 'Block',
    blockWarning: 'You will not be dealt into a game together again, and they are not told.',
    blockAsHost: 'You keep your table, and they only watch its next game.',
    blockInGame: 'This game goes on, and you sit out the next if they play it.',
    blockCostsSeat: 'You give up your seat here for as long as they keep theirs.',
    blocked: 'Blocked. You can undo this in your profile.',
    unblocked: 'Unblocked.',
    unblock: 'Unblock',
    blockedAsHost: 'Blocked. To free their seat now, kick them.',
  },
  title: 'Moderation',
  gate: {
    title: 'For the operator',
    key: 'Moderation key',
    detail: 'It is kept until this tab closes.',
    enter: 'Open',
    closed: 'Moderation is closed',
    closedDetail: 'It stays closed until whoever runs this site makes a key with this command:',
    command: 'backroom key moderation',
    again: 'I have a key now',
    leave: 'Lock this page',
  },
  reports: {
    title: 'Open reports',
    none: 'No open reports',
    noneDetail: 'New ones appear here by themselves, oldest first.',
    by: (reporter: string): string => `Reported by ${reporter}`,
    playingAs: (name: string): string => `playing as ${name}`,
    withheld:
      'The game is still running, so the reporter’s words and any whispers are held back until it ends.',
    chat: 'Chat',
    noChat: 'Nothing had been said.',
    accused: 'Reported',
    length: 'For how long',
    span,
    mute: 'Mute',
    ban: 'Ban',
    resolve: 'Resolve',
  },
  rooms: {
    title: 'Close a room',
    which: 'Its code or id',
    close: 'Close the room',
    warning: 'Everybody in it is put out, and its game is lost.',
  },
  errors: {
    'no-such-room': 'No room has that code or id. It may have closed, or changed its code.',
    'bad-request': 'The server did not understand this page. Reload it, and try again.',
    'rate-limited': 'Too many wrong keys have come from here. A right one still opens.',
  },
  paging: { previous: 'Previous page', next: 'Next page' },
  sanctions: {
    title: 'Mutes and bans in force',
    search: 'Search by name',
    none: 'Nobody is muted or banned.',
    noMatch: 'None of them has that name.',
    mutedUntilMs: (when: string): string => `Muted until ${when}`,
    bannedUntilMs: (when: string): string => `Banned until ${when}`,
    lift: { mute: 'Lift the mute', ban: 'Lift the ban' },
    shorten: { mute: 'Shorten the mute', ban: 'Shorten the ban' },
    shortenWarning: (length: string): string => `A longer one is in force. It will end ${length} from now.`,
    reported: (count: number): string =>
      plural(count, { one: '# report in the last 90 days', other: '# reports in the last 90 days' }),
    past: 'Their past',
    noAddress:
      'Their address is not known, so this goes by their profile alone. Behind a tunnel or proxy, start the server with --trust-proxy.',
  },
  switches: {
    title: 'Switches',
    publicRoomsOff: { label: 'Stop new public rooms', hint: 'Games under way go on.' },
    rateSharedAddresses: {
      label: 'Rate shared addresses',
      hint: 'For a club on one network. Applies to new rooms.',
    },
  },
  log: {
    title: 'Log',
    none: 'Nothing has been done yet.',
    mute: (name: string, hours: number): string =>
      hours ? `Muted ${name} for ${span(hours)}` : `Lifted the mute on ${name}`,
    ban: (name: string, hours: number): string =>
      hours ? `Banned ${name} for ${span(hours)}` : `Lifted the ban on ${name}`,
    resolve: (name: string): string => `Resolved a report on ${name}`,
    closeRoom: (room: string): string => `Closed room ${room}`,
    switch: (setting: string): string => `Set ${setting}`,
    longerStood: (done: string): string => `${done}, but a longer one was in force, and stands`,
    by: (name: string): string => `Key: ${name}`,
  },
};

export const en = {
  save: 'Save',
  code: {
    copy: 'Copy code',
    hidden: 'The room code is hidden',
    rotate: 'New code',
    rotated: 'The code has changed. The old one no longer works.',
  },
  staff: {
    approve: 'Show name on stage',
    disapprove: 'Take name off stage',
    kick: 'Kick',
    kickWarning: 'They will be put out of the room.',
    publicKickWarning:
      'They will be put out for good, and nobody new from their network can join this table.',
    ban: 'Ban',
    banWarning: 'They will be put out, and cannot come back to this room.',
  },
  table: {
    title: 'The table',
    options: {
      language: { label: 'Language', hint: 'What is spoken at this table.' },
      maxPlayers: { label: 'Seats', hint: 'Anybody beyond this watches.' },
      filter: { label: 'Word filter', hint: 'Standard stops slurs. Strict stops swearing too.' },
      theme: { label: 'Theme', hint: 'Neutral retells the game of governments as The Usurper.' },
    },
  },
  name: { label: 'Title', hint: 'What this table is called.' },
  door: {
    title: 'The door',
    options: {
      public: { label: 'Listed in public', hint: 'Settled when the room was opened.' },
      locked: { label: 'Locked', hint: 'The code lets nobody new in.' },
    },
    password: 'Password',
    hasPassword: 'Newcomers need the password as well as the code.',
    noPassword: 'None is set: the code alone lets people in.',
    removePassword: 'Remove the password',
    lock: 'Lock the room',
    unlock: 'Unlock the room',
    rotateWarning: 'The old code and link will stop working. Everybody here stays.',
  },
  stream: {
    title: 'Streaming',
    options: {
      streamer: { label: 'Streamer mode', hint: 'Keeps the room code off the screen.' },
      audience: { label: 'Audience', hint: 'Viewers can queue for seats, predict and vote.' },
      crowd: { label: 'Crowd’s say', hint: 'The audience’s vote reaches the table.' },
      stageChat: { label: 'Chat on stage', hint: 'Shows the table’s talk on the stream.' },
      stageNames: { label: 'All names on stage', hint: 'Otherwise only those that you approve.' },
    },
    feedDelay: {
      label: 'Audience delay',
      hint: 'Holds the audience page back to match your stream.',
      name: (seconds: unknown): string => (seconds ? `${seconds} s` : 'None'),
    },
  },
};

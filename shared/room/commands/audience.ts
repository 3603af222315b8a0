import { POLL_LENGTH } from '../../limits.ts';
import { POLL_ANSWERS, POLL_QUESTIONS, POLL_SECONDS } from '../../protocol/audience.ts';
import { emitLasting } from '../core/effects.ts';
import { humansOf } from '../core/lookups.ts';
import { hasAudience } from '../core/options.ts';
import { reopenTable } from '../match/deal.ts';
import { expel, freeSeats } from '../members/seats.ts';
import type { Rules } from './rule.ts';
import { when } from './rule.ts';

const FOR_AUDIENCE = { by: 'staff', feature: 'audience', allowance: 'showCommandsPerPlayer' } as const;

/** Running the show. */
export const AUDIENCE_COMMANDS: Rules = {
  rotateGuests: {
    by: 'staff',
    allowance: 'hostingPerMember',
    during: ['waiting', 'over'],
    offers: (room) => when(hasAudience(room)),
    run(room, _staff, _move, context) {
      reopenTable(room, context);
      for (const guest of humansOf(room).filter(({ guest }) => guest)) expel(room, guest, 'rotated', context);
      emitLasting(room, { kind: 'seats-freed', version: room.version }, context);
    },
  },
  listQueue: { ...FOR_AUDIENCE, offers: (room) => when(hasAudience(room)) },
  openPoll: {
    ...FOR_AUDIENCE,
    offers: (room) =>
      when(hasAudience(room), {
        question: POLL_QUESTIONS,
        text: { maxLength: POLL_LENGTH },
        answers: POLL_ANSWERS,
        seconds: POLL_SECONDS,
      }),
  },
  twitchVotes: {
    ...FOR_AUDIENCE,
    offers: (room) => when(hasAudience(room), { poll: { maxLength: 32 }, counts: { maxLength: 200 } }),
  },
  raffle: {
    ...FOR_AUDIENCE,
    offers: (room) =>
      when(hasAudience(room) && freeSeats(room) > 0, { seats: { min: 1, max: freeSeats(room) } }),
  },
  inviteViewer: {
    ...FOR_AUDIENCE,
    offers: (room) => when(hasAudience(room) && freeSeats(room) > 0, { viewer: { maxLength: 32 } }),
  },
};

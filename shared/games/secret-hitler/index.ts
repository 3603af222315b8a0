import type { Game, Outcome, TalkRights, Wait } from '../game.ts';
import { apply } from './apply.ts';
import { audience } from './audience.ts';
import { partyOf, SEATS } from './boards.ts';
import { forcedMove } from './bots/forced.ts';
import { BOT_LEVELS, bot } from './bots/index.ts';
import { mayTalk } from './claims.ts';
import { logOf } from './log.ts';
import { offers } from './offers.ts';
import { record } from './record.ts';
import { deal, readDeal, setup } from './setup.ts';
import { livingSeats, type State } from './state.ts';
import type { Deal, Ending, Options, Party, Phase, View } from './types.ts';
import { view } from './view.ts';

const WINNERS: Readonly<Record<Ending, Party>> = {
  'liberal-policies': 'liberal',
  'hitler-executed': 'liberal',
  'fascist-policies': 'fascist',
  'hitler-elected': 'fascist',
};

/** A choice that the table talks over gets longer than one made in silence. */
const CLOCK_TURNS: Readonly<Record<Exclude<Phase, 'over'>, number>> = {
  nominate: 2,
  vote: 1.5,
  discard: 1,
  enact: 1,
  answerVeto: 1,
  investigate: 2,
  specialElection: 2,
  execute: 2,
};

function outcome({ ending, roles }: State): Outcome | null {
  if (!ending) return null;
  return {
    winners: roles.flatMap((role, seat) => (partyOf(role) === WINNERS[ending] ? [seat] : [])),
    ending,
    side: WINNERS[ending],
    roles,
  };
}

function talk(seen: View): TalkRights {
  return { say: mayTalk(seen), whisperTo: [], editNote: seen.seat !== null, readNotes: [] };
}

function waits({ phase, step, waitingOn }: View): Wait[] {
  if (phase === 'over') return [];
  return [{ key: String(step), kind: phase, seats: waitingOn, length: { turns: CLOCK_TURNS[phase] } }];
}

export const secretHitler: Game<State, View, Deal, Options> = {
  id: 'secret-hitler',
  seats: SEATS,
  options: { rebalance: { values: [false, true], initial: false } },
  botLevels: BOT_LEVELS,

  deal: (carry, options, random) => deal(carry.length, options, random),
  readDeal,
  setup,
  apply,
  view,
  outcome,
  record,

  offers,
  talk,
  waits,
  audience,
  living: ({ seatCount, dead }) => livingSeats(seatCount, dead),
  progress: (seen) => ({ lines: logOf(seen).length, turn: seen.turns.length }),

  bot,
  forcedMove: (seen, _wait, { random }) => forcedMove(seen, random),
};

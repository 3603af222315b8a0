import type { Game } from '../game.ts';
import { apply } from './apply.ts';
import { audience } from './audience.ts';
import { bot } from './bots/index.ts';
import { carryOf } from './ghosts.ts';
import { movesOf } from './history.ts';
import { SEATS } from './numbers.ts';
import { living, offers } from './offers.ts';
import { deal, readDeal, setup } from './setup.ts';
import type { State } from './state.ts';
import { talk } from './talk.ts';
import type { Deal, Options, View } from './types.ts';
import { view } from './view.ts';
import { forcedMove, waits } from './waits.ts';

export const secretsShallHang: Game<State, View, Deal, Options> = {
  id: 'secrets-shall-hang',
  seats: SEATS,
  options: {
    anyWord: { values: [false, true], initial: false },
    startPoints: { values: { min: 0, max: 10 }, initial: 0 },
  },
  quickPlay: { startPoints: 4, maxPlayers: 6 },
  botLevels: ['best', 'easy', 'random'],

  deal,
  readDeal,
  setup,
  apply,
  view,
  outcome: ({ winner, players }) =>
    winner === null
      ? null
      : {
          winners: [winner],
          ending: 'last-standing',
          carry: players.map(({ ghost }) => carryOf(ghost, winner)),
        },
  record: ({ dealt, history }) => ({
    deal: { points: dealt },
    moves: movesOf(history),
    ...(history.truncated && { truncated: true }),
  }),

  offers,
  talk,
  waits,
  audience,
  living,
  progress: ({ log, round }) => ({ lines: log.at(-1)?.id ?? 0, turn: Math.max(round, 1) }),
  bot,
  forcedMove,
};

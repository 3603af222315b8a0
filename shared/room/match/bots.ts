import type { Seat } from '../../games/game.ts';
import { isSameJson } from '../../json.ts';
import type { Command } from '../../offers.ts';
import { must } from '../../result.ts';
import type { StepContext } from '../core/context.ts';
import type { Playing } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { gameOf, waitsOf } from '../core/room.ts';
import { playAutomatically } from './automatic.ts';
import { isPlayedByBot } from './roster.ts';
import { scheduleBots } from './timers.ts';

const MOVES_PER_TURN = 12;

/** Secret moves and then one public move, all at once: a pause between them would show that it had scouted. */
function takeTurn(room: Room, playing: Playing, seat: Seat, context: StepContext): void {
  const game = gameOf(room);
  const { bot } = must(playing.roster[seat], 'seat').holder;
  const { random, lexicon } = context;
  const people = playing.roster.flatMap((each, index) => (isPlayedByBot(each) ? [] : index));
  const botContext = { random, lexicon, level: bot ?? game.botLevels[0], standIn: !bot, people };
  const choose = (): Command | null => game.bot(game.view(playing.state, seat), botContext);
  for (let moves = 0; moves < MOVES_PER_TURN; moves++) {
    if (playAutomatically(room, playing, { seat, forced: false, choose }, context) !== 'secret') return;
  }
  scheduleBots(room, playing, context);
}

/** Stops as soon as a new decision opens, so that people can follow the game one step at a time. */
export function runBots(room: Room, playing: Playing, context: StepContext): void {
  const decisions = (): string[] => waitsOf(room, playing).map(({ key }) => key);
  const open = decisions();
  const awaited = waitsOf(room, playing).flatMap((wait) => wait.seats);
  const seats = playing.roster.flatMap((each, seat) => (isPlayedByBot(each) ? seat : []));

  delete playing.botsAtMs;
  // Those whom nobody is waiting for go first, or the next turn would open before they had made their claims.
  const order = context.random
    .shuffle(seats)
    .sort((first, second) => Number(awaited.includes(first)) - Number(awaited.includes(second)));
  for (const seat of order) {
    takeTurn(room, playing, seat, context);
    if (room.phase !== playing || !isSameJson(decisions(), open)) return;
  }
}

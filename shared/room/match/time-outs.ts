import type { Wait } from '../../games/game.ts';
import type { Command } from '../../offers.ts';
import { must } from '../../result.ts';
import type { StepContext } from '../core/context.ts';
import type { Playing, RosterSeat, Timer } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { gameOf, waitsOf } from '../core/room.ts';
import { playAutomatically } from './automatic.ts';
import { isPlayedByBot } from './roster.ts';
import { startStandIn } from './stand-ins.ts';

const TIMEOUTS_BEFORE_STAND_IN = 2;

function noteTimeout(room: Room, playing: Playing, seat: RosterSeat, context: StepContext): void {
  if (isPlayedByBot(seat)) return;
  seat.timeouts = (seat.timeouts ?? 0) + 1;
  if (seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN) startStandIn(room, playing, seat, 'idle', context);
}

/** Forces a move from each seat that the timer's wait is still for. */
export function expireTimer(room: Room, playing: Playing, { key }: Timer, context: StepContext): void {
  const game = gameOf(room);
  const stillOpen = (): Wait | undefined => waitsOf(room, playing).find((wait) => wait.key === key);

  for (const seat of stillOpen()?.seats ?? []) {
    const wait = stillOpen();
    if (!wait?.seats.includes(seat)) continue;
    // A fixed countdown hurries people who are present and thinking, so only the clock counts against them.
    if ('turns' in wait.length) noteTimeout(room, playing, must(playing.roster[seat], 'seat'), context);
    const choose = (): Command => game.forcedMove(game.view(playing.state, seat), wait, context);
    playAutomatically(room, playing, { seat, forced: true, choose }, context);
  }
  // If no move could be made, the timer starts afresh rather than waking the room without end.
  playing.timers = playing.timers.filter((timer) => timer.key !== key);
}

import type { Seat } from '../../games/game.ts';
import { isSameJson } from '../../json.ts';
import type { Command } from '../../offers.ts';
import type { Result } from '../../result.ts';
import { ok } from '../../result.ts';
import type { StepContext } from '../core/context.ts';
import type { Playing } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { gameOf, publicGameView } from '../core/room.ts';
import { finishMatch } from './finish.ts';
import { reconcileTimers, scheduleBots } from './timers.ts';

/** Who can tell that a move was made. */
export type Visibility = 'unchanged' | 'secret' | 'public';

/** The one way into a game, for people, bots and timers alike. If it refuses or throws, nothing has changed. */
export function play(
  room: Room,
  playing: Playing,
  { seat, command, forced = false }: { seat: Seat; command: Command; forced?: boolean },
  context: StepContext,
): Result<Visibility> {
  const game = gameOf(room);
  const { random, lexicon } = context;
  const standIn = !forced && playing.roster[seat]?.standIn !== undefined;
  const applied = game.apply(playing.state, seat, command, { random, lexicon, forced, standIn });
  if (!applied.ok) return applied;
  if (applied.value === playing.state) return ok('unchanged');

  const state = applied.value;
  const isSecret = isSameJson(publicGameView(room, playing), publicGameView(room, { state }));
  playing.state = state;
  if (isSecret) return ok('secret');

  const outcome = game.outcome(state);
  if (outcome) {
    finishMatch(room, playing, outcome, context);
  } else {
    reconcileTimers(room, playing, context.nowMs);
    scheduleBots(room, playing, context);
  }
  return ok('public');
}

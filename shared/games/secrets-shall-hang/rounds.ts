import { replaced } from '../../lists.ts';
import { must } from '../../result.ts';
import type { Seat } from '../game.ts';
import { remember } from './history.ts';
import { GIFTS_A_ROUND } from './numbers.ts';
import {
  addPoints,
  isSwapOpen,
  type Player,
  playerAt,
  type State,
  seatsWhere,
  withEachPlayer,
  withPlayer,
} from './state.ts';

/** Starts or stops the countdown to match the marks. One that is already running runs on. */
export function reconcileCountdown(state: State): State {
  const living = state.players.filter((player) => !player.ghost);
  const marked = living.filter((player) => player.marked);
  const runs = marked.length * 2 > living.length && !isSwapOpen(state);
  if (runs === (state.countdown !== 'off')) return state;
  if (!runs) return { ...state, countdown: 'off' };
  return { ...state, countdown: 'running', countdowns: state.countdowns + 1 };
}

function enterRound(player: Player): Player {
  if (player.ghost) return player;
  const points = player.points + 1;
  const passes = player.passUntil !== null && points < player.passUntil;
  return {
    ...player,
    points,
    giftsLeft: GIFTS_A_ROUND,
    marked: passes,
    objected: false,
    passUntil: passes ? player.passUntil : null,
  };
}

/** A victor cannot pass, so this is never true while a swap choice is open. */
function endRoundIfAllPassed(state: State): State {
  const allPassed = state.players.every((player) => player.ghost || player.marked);
  return allPassed ? startRound(state) : reconcileCountdown(state);
}

/** The only moment when `passUntil` is judged: a mark that answered a gift would give the gift away. */
export function startRound(state: State): State {
  const started = withEachPlayer(
    { ...state, round: state.round + 1, countdown: 'off', countdowns: 0 },
    enterRound,
  );
  const history = seatsWhere(started.players, (player) => player.marked).reduce(
    (earlier, seat) => remember(earlier, { seat, type: 'pass' }),
    state.history,
  );
  return endRoundIfAllPassed({ ...started, history });
}

export function pass(state: State, seat: Seat): State {
  return endRoundIfAllPassed(withPlayer(state, seat, { marked: true }));
}

export function object(state: State, seat: Seat): State {
  if (playerAt(state, seat).marked) return reconcileCountdown(withPlayer(state, seat, { marked: false }));
  const objected = withPlayer(state, seat, { objected: true });
  return { ...objected, countdown: 'extended', countdowns: state.countdowns + 1 };
}

export function setPassUntil(state: State, seat: Seat, passUntil: number | null): State {
  return passUntil === playerAt(state, seat).passUntil ? state : withPlayer(state, seat, { passUntil });
}

export function gift(state: State, seat: Seat, target: Seat, points: number): State {
  const giver = playerAt(state, seat);
  const given = withPlayer(state, seat, {
    points: giver.points - points,
    giftsLeft: giver.giftsLeft - 1,
    gave: replaced(giver.gave, target, must(giver.gave[target], 'gift total') + points),
  });
  return addPoints(given, target, points);
}

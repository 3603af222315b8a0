import { replaced } from '../../lists.ts';
import type { Random } from '../../random.ts';
import { must } from '../../result.ts';
import { DRAW_SIZE } from './boards.ts';
import { placePolicy, reshuffleIfShort } from './policies.ts';
import { grantPower } from './powers.ts';
import { passPresidency } from './presidency.ts';
import { type State, turnIndex, withTurn } from './state.ts';
import { sorted, tileOf, without } from './tiles.ts';
import type { Policy, Tiles } from './types.ts';

/** The tiles that are in neither pile and on neither track. */
export function tilesInHand({ phase, sessions }: State): Tiles {
  if (phase === 'discard') return must(sessions.at(-1), 'session').drawn;
  return phase === 'enact' || phase === 'answerVeto' ? must(sessions.at(-1)?.passed, 'passed tiles') : '';
}

export function openSession(state: State): State {
  const session = { turn: turnIndex(state), drawn: sorted(state.pile.slice(0, DRAW_SIZE)) };
  return {
    ...state,
    phase: 'discard',
    pile: state.pile.slice(DRAW_SIZE),
    sessions: [...state.sessions, session],
  };
}

export function discard(state: State, policy: Policy): State {
  const session = must(state.sessions.at(-1), 'session');
  const tile = tileOf(policy);
  return {
    ...state,
    phase: 'enact',
    discards: state.discards + tile,
    sessions: replaced(state.sessions, -1, { ...session, passed: without(session.drawn, tile) }),
  };
}

export function enact(state: State, policy: Policy, random: Random): State {
  const enacted = tileOf(policy);
  const discards = state.discards + without(tilesInHand(state), enacted);
  const placed = placePolicy(withTurn({ ...state, discards }, { enacted }), policy);
  if (placed.ending) return placed;
  const closed = reshuffleIfShort(placed, 'session', random);
  return policy === 'fascist' ? grantPower(closed) : passPresidency(closed);
}

import { findGame } from '../../games/registry.ts';
import { refuse } from '../../refusals.ts';
import type { Result } from '../../result.ts';
import { ok } from '../../result.ts';
import type { Kind } from '../core/kind.ts';
import type { Room } from '../core/room.ts';
import { policyOf } from './index.ts';
import { readRoomOptions } from './options.ts';
import type { GivenOptions } from './policy.ts';

/** The kind that a `create` frame asks for. Its sender will be the first member. */
export function hostedKind(given: GivenOptions): Kind {
  return { name: given.public === true ? 'public' : 'private', owner: 0 };
}

export function emptyRoom(
  names: Pick<Room, 'id' | 'code' | 'watch' | 'kind' | 'gameId'>,
  given: GivenOptions,
): Result<Room> {
  const game = findGame(names.gameId);
  if (!game) return refuse('unknown-game');
  const options = readRoomOptions(policyOf(names), game, given);
  if (!options.ok) return options;
  return ok({
    ...names,
    version: 0,
    expiresAtMs: 0,
    publicChanges: 0,
    phase: { status: 'waiting', ready: [] },
    clock: { offsetMs: 0, shownAtMs: 0 },
    options: options.value,
    gameNumber: 0,
    notices: [],
    nextMemberId: 0,
    seats: [],
    watchers: [],
    departed: [],
    pastVisitors: [],
    bans: [],
    pending: [],
  });
}

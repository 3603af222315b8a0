import type { JoinFrame } from '../../shared/protocol/frames.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { readCode } from '../../shared/room/core/codes.ts';
import { findByToken } from '../../shared/room/core/lookups.ts';
import { allow, refund } from '../store/rates.ts';
import { joinRoom, tryJoin, type Visitor, welcome } from './admission.ts';
import type { RoomServices } from './features.ts';
import { loadRoom, resolveAlias } from './store.ts';

/** Charged before the look-up and refunded after, so that guesses sent all at once are counted too. */
async function joinByCode(
  services: RoomServices,
  visitor: Visitor,
  typed: string,
): Promise<Refused | undefined> {
  const code = readCode(typed);
  if (!code) return refuse('no-such-room');
  if (!(await allow(services, 'wrongCodesPerAddress', visitor.address))) return refuse('rate-limited');
  const room = await resolveAlias(services, 'code', code);
  if (!room) return refuse('no-such-room');

  const admitted = await tryJoin(services, visitor, room, 'code');
  if (admitted.ok || admitted.refusal.code !== 'wrong-password')
    await refund(services, 'wrongCodesPerAddress', visitor.address);
  return admitted.ok ? welcome(services, visitor, admitted.value) : admitted;
}

export async function join(
  services: RoomServices,
  visitor: Visitor,
  frame: JoinFrame,
): Promise<Refused | undefined> {
  const room = frame.room === undefined ? null : await loadRoom(services, frame.room);
  // With both, the id serves a member whose code has changed, and the code serves everybody else.
  if (room && (frame.code === undefined || findByToken(room, visitor.tokenHash)))
    return joinRoom(services, visitor, room, 'id');
  return joinByCode(services, visitor, frame.code ?? '');
}

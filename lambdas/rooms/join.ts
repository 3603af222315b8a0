import type { JoinFrame } from '../../shared/protocol/frames.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { readCode } from '../../shared/room/core/codes.ts';
import { findByToken } from '../../shared/room/core/lookups.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { policyOf } from '../../shared/room/kinds/index.ts';
import { allowFromAddress } from '../players/allowance.ts';
import { allow, refund } from '../store/rates.ts';
import type { Visitor } from './admission.ts';
import { joinRoom, tryJoin, welcome } from './admission.ts';
import type { RoomServices } from './features.ts';
import { loadRoom, resolveAlias } from './store.ts';

/** Counts a guess against its socket first, so that one socket cannot use up its address's. */
async function chargeGuess(services: RoomServices, visitor: Visitor, bucket: string): Promise<boolean> {
  return (
    (await allow(services, 'wrongCodesPerSocket', visitor.caller.connectionId)) &&
    allowFromAddress(services, 'wrongCodesPerAddress', bucket, visitor.tokenHash)
  );
}

/**
 * Charged before the look-up and refunded after, so that guesses sent all at once are counted too. Past the
 * allowance, only a code that is no secret from this visitor opens, and a right one is refused like a wrong one.
 */
async function joinByGuess(
  services: RoomServices,
  visitor: Visitor,
  bucket: string,
  find: () => Promise<Room | null>,
): Promise<Refused | undefined> {
  const isCharged = await chargeGuess(services, visitor, bucket);
  const room = await find();
  const isKnown = room && (policyOf(room).isPublic || findByToken(room, visitor.tokenHash));
  if (!isCharged && !isKnown) return refuse('rate-limited');
  if (!room) return refuse('no-such-room');

  const admitted = await tryJoin(services, visitor, room, 'code');
  if (isCharged && (admitted.ok || admitted.refusal.code !== 'wrong-password')) {
    await Promise.all([
      refund(services, 'wrongCodesPerSocket', visitor.caller.connectionId),
      refund(services, 'wrongCodesPerAddress', bucket),
    ]);
  }
  return admitted.ok ? welcome(services, visitor, admitted.value) : admitted;
}

export async function join(
  services: RoomServices,
  visitor: Visitor,
  frame: JoinFrame,
): Promise<Refused | undefined> {
  const linked = frame.room === undefined ? null : await loadRoom(services, frame.room);
  // With both, the id serves a member whose code has changed, and the code serves everybody else.
  if (linked && (frame.code === undefined || findByToken(linked, visitor.tokenHash)))
    return joinRoom(services, visitor, linked, 'id');
  const code = readCode(frame.code ?? '');
  if (!code) return refuse('no-such-room');
  const byCode = (): Promise<Room | null> => resolveAlias(services, 'code', code);
  if (!linked) return joinByGuess(services, visitor, visitor.address, byCode);

  // An invitation names its room, which no guesser can, so guesses at other rooms do not count against it.
  const refused = await joinByGuess(services, visitor, `${visitor.address}#${linked.id}`, async () =>
    linked.code === code ? linked : null,
  );
  return refused?.refusal.code === 'no-such-room'
    ? joinByGuess(services, visitor, visitor.address, byCode)
    : refused;
}

import { matchOffer } from '../../shared/offers.ts';
import { refuse } from '../../shared/refusals.ts';
import { must, type Refused } from '../../shared/result.ts';
import { findPlayer, type Room } from '../../shared/room/room.ts';
import { type Accused, accusable, safetyOffers } from '../../shared/room/safety.ts';
import { step } from '../../shared/room/step.ts';
import { cleanLine } from '../../shared/text.ts';
import { block } from '../players/blocks.ts';
import type { Services } from '../ports.ts';
import { ackFrame, post } from '../post.ts';
import type { AsideHandler } from '../rooms/aside.ts';
import { changeRoom } from '../rooms/change.ts';
import { deliver } from '../rooms/deliver.ts';
import { allow } from '../store/rates.ts';
import { fileReport } from './reports.ts';

async function blockMember(
  services: Services,
  found: Room,
  player: string,
  accused: Accused,
): Promise<Refused | undefined> {
  if (!(await block(services, player, { player: accused.player, name: accused.name })))
    return refuse('too-many-blocks');
  // The room must know too, or its next game would seat them together again.
  const change = await changeRoom(services, found, (before, context) =>
    step(before, context, (room) => {
      const blocker = findPlayer(room, player);
      if (blocker && !blocker.avoids?.includes(accused.id))
        blocker.avoids = [...(blocker.avoids ?? []), accused.id];
    }),
  );
  if (change) await deliver(services, change);
}

export const complain: AsideHandler = async (services, { caller, frame, room, member }) => {
  const match = matchOffer(safetyOffers(room, member), frame.command);
  if (match.kind !== 'taken') return refuse(match.kind === 'bad-field' ? 'bad-choice' : 'not-offered');
  if (!(await allow(services, 'reportsPerAddress', member.address ?? ''))) return refuse('rate-limited');

  const { move } = match;
  const accused = must(
    accusable(room).find(({ id }) => id === move.member),
    'accused',
  );
  if (move.type === 'block') {
    const refused = await blockMember(services, room, must(member.player, 'player'), accused);
    if (refused) return refused;
  } else {
    await fileReport(services, room, [member, accused], {
      reason: String(move.reason),
      text: cleanLine(String(move.text)),
    });
  }
  await post(services, caller.connectionId, ackFrame(services, frame.id));
};

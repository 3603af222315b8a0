import { type Move, matchOffer } from '../../shared/offers.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { showOffers } from '../../shared/room/audience.ts';
import { isStaff } from '../../shared/room/host.ts';
import type { Room } from '../../shared/room/room.ts';
import { hash } from '../hash.ts';
import type { Services } from '../ports.ts';
import { ackFrame, post } from '../post.ts';
import type { AsideHandler } from '../rooms/aside.ts';
import { addTwitchVotes, openPoll } from './polls.ts';
import { lineUp } from './queue.ts';
import { inviteViewer, raffle } from './raffle.ts';
import { loadShow } from './show.ts';

const VIEWERS_LISTED = 100;

export function showCommandId(player: string | undefined, frameId: string): string {
  return hash(10, player ?? '', frameId);
}

async function listQueue(services: Services, room: Room, connectionId: string): Promise<Refused | undefined> {
  const show = await loadShow(services, room.watch);
  const { viewers, more } = await lineUp(services, room, show);
  const listed = viewers
    .slice(0, VIEWERS_LISTED)
    .map(({ id, name }) => ({ id, name, recent: show.recent.includes(id) }));
  const queue = { viewers: listed, more: more || viewers.length > listed.length };
  const posted = await post(services, connectionId, { type: 'queue', room: room.id, queue });
  return posted === 'failed' ? refuse('rate-limited') : undefined;
}

function run(
  services: Services,
  room: Room,
  move: Move,
  id: string,
  connectionId: string,
): Promise<Refused | undefined> {
  if (move.type === 'raffle') return raffle(services, room, Number(move.seats), id);
  if (move.type === 'inviteViewer') return inviteViewer(services, room, String(move.viewer), id);
  if (move.type === 'openPoll') return openPoll(services, room, move, id);
  if (move.type === 'twitchVotes') return addTwitchVotes(services, room, move);
  return listQueue(services, room, connectionId);
}

/** The commands by which a host and their moderators run the audience. */
export const direct: AsideHandler = async (services, { caller: { connectionId }, frame, room, member }) => {
  if (!isStaff(room, member)) return refuse('not-host');
  const id = showCommandId(member.player, frame.id);
  const match = matchOffer(showOffers(room, member), frame.command);
  if (match.kind === 'taken') {
    const refused = await run(services, room, match.move, id, connectionId);
    if (refused) return refused;
  } else if (!(await loadShow(services, room.watch)).handled.includes(id)) {
    // A raffle that filled the table is no longer on offer when its resend comes, and was done all the same.
    return refuse(match.kind === 'bad-field' ? 'bad-choice' : 'not-offered');
  }
  await post(services, connectionId, ackFrame(services, frame.id));
};

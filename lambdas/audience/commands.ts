import type { Move } from '../../shared/offers.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { must } from '../../shared/result.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { hash } from '../hash.ts';
import type { Services } from '../ports.ts';
import { ackFrame, post } from '../post.ts';
import type { SideHandler, SideRequest } from '../rooms/side-command.ts';
import { addTwitchVotes, openPoll } from './polls.ts';
import { lineUp } from './queue.ts';
import { inviteViewer, raffle } from './raffle.ts';
import { loadShow } from './show.ts';

const VIEWERS_LISTED = 100;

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

/** `id` is the same for every copy of one frame. */
type Action = (
  services: Services,
  request: SideRequest,
  move: Move,
  id: string,
) => Promise<Refused | undefined>;

const ACTIONS: Readonly<Record<string, Action>> = {
  raffle: (services, { room }, { seats }, id) => raffle(services, room, Number(seats), id),
  inviteViewer: (services, { room }, { viewer }, id) => inviteViewer(services, room, String(viewer), id),
  openPoll: (services, { room }, move, id) => openPoll(services, room, move, id),
  twitchVotes: (services, { room }, move) => addTwitchVotes(services, room, move),
  listQueue: (services, { room, caller }) => listQueue(services, room, caller.connectionId),
};

/** The commands by which a host and their moderators run the audience. */
export const handleAudienceCommand: SideHandler = async (services, request) => {
  const { caller, frame, room, member, move } = request;
  const id = hash(10, member.tokenHash, frame.id);
  if (move.ok) {
    const refused = await must(ACTIONS[move.value.type], 'action')(services, request, move.value, id);
    if (refused) return refused;
  } else if (!(await loadShow(services, room.watch)).handled.includes(id)) {
    // A raffle that filled the table is no longer on offer when its resend comes, and was done all the same.
    return move;
  }
  await post(services, caller.connectionId, ackFrame(services, frame.id));
};

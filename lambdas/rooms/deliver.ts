import type { ServerFrame } from '../../shared/protocol/frames.ts';
import { REFUSALS } from '../../shared/refusals.ts';
import type { Effects, Removal } from '../../shared/room/core/effects.ts';
import { humansOf } from '../../shared/room/core/lookups.ts';
import type { Human } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { detachSockets } from '../../shared/room/members/presence.ts';
import type { Edit } from '../../shared/room/steps/step.ts';
import { step } from '../../shared/room/steps/step.ts';
import { framer, isRecipient, type Publication } from '../../shared/room/views/publish.ts';
import type { Services } from '../ports.ts';
import { type Posted, post } from '../post.ts';
import { changeRoom } from './change.ts';
import type { RoomServices } from './features.ts';
import { queueWakeUp } from './wake-ups.ts';

const REPAIR_DELAY_MS = 1000;

export interface News extends Publication {
  readonly room: Room;
  /** The room that the recipients last saw, where patches will do. */
  readonly before?: Room;
  readonly effects?: Effects;
}

/** The sender's view goes to the socket that asked, in place of their ordinary copy. */
export interface Answer {
  readonly connectionId: string;
  readonly member?: Human;
  readonly ack?: string;
  /** They may hold no view to patch. */
  readonly whole?: boolean;
}

export interface Delivery {
  readonly connectionId: string;
  readonly member?: Human;
  readonly posted: Posted;
}

interface Letter extends Omit<Delivery, 'posted'> {
  readonly frame: ServerFrame;
}

export function postViews(services: Services, news: News, answer?: Answer): Promise<Delivery[]> {
  const { room, recipients, before, shown } = news;
  const frameFor = framer(room, services.nowMs(), before, shown);
  const letters: Letter[] = [];
  for (const member of humansOf(room)) {
    const connectionId = member.socket?.connectionId;
    const answered = connectionId === answer?.connectionId && member.id === answer?.member?.id;
    if (connectionId && isRecipient(recipients, member) && !answered)
      letters.push({ connectionId, member, frame: frameFor(member) });
  }
  if (answer) {
    const { connectionId, member, whole, ack } = answer;
    letters.push({ connectionId, member, frame: Object.assign(frameFor(member, whole), { ack }) });
  }
  // All are framed before any is posted: writes that go out together cost the kernel far less.
  return Promise.all(
    letters.map(async ({ connectionId, member, frame }) => ({
      connectionId,
      member,
      posted: await post(services, connectionId, frame),
    })),
  );
}

/** Those whom this change put out of the room get the public view, in which they have no seat, and the reason. */
async function tellRemoved(services: Services, { room, effects }: News): Promise<void> {
  const tell = async ({ connectionId, reason: code }: Removal): Promise<void> => {
    await post(services, connectionId, framer(room, services.nowMs())(undefined));
    await post(services, connectionId, { type: 'removed', room: room.id, code, message: REFUSALS[code] });
  };
  await Promise.all(effects?.removals.map(tell) ?? []);
}

/** Tells the recipients of a stored change, and deals with the sockets that could not be told. */
export async function deliver(services: RoomServices, news: News, answer?: Answer): Promise<void> {
  if (!answer && news.recipients !== 'everyone' && news.recipients.length === 0) return;
  const [deliveries] = await Promise.all([postViews(services, news, answer), tellRemoved(services, news)]);

  const members = deliveries.flatMap(({ member, posted }) =>
    member && posted === 'failed' ? [member.id] : [],
  );
  if (members.length > 0)
    await queueWakeUp(services, { kind: 'repair', room: news.room.id, members }, REPAIR_DELAY_MS);

  // Marking somebody offline after a secret frame would show the table that they had been sent one.
  if (news.recipients !== 'everyone') return;
  const gone = deliveries.filter(({ posted }) => posted === 'gone').map(({ connectionId }) => connectionId);
  if (gone.length > 0) await dropSockets(services, news.room.id, gone);
}

/** Changes a room and tells its members, for a cause that needs no answer. It runs no deadlines. */
export async function editRoom<T>(
  services: RoomServices,
  room: string | Room,
  edit: Edit<T>,
): Promise<T | undefined> {
  const change = await changeRoom(services, room, (before, inputs) => step(before, inputs, edit));
  if (change) await deliver(services, change);
  return change?.value;
}

/** The disconnects that follow an outage must stop the clock, not forfeit a turn. */
export function dropSockets(
  services: RoomServices,
  roomId: string,
  connectionIds: readonly string[],
): Promise<void> {
  return editRoom(services, roomId, (room, { nowMs }) => detachSockets(room, connectionIds, nowMs));
}

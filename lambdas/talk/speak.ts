import { CHAT_LENGTH } from '../../shared/limits.ts';
import { type Move, matchOffer } from '../../shared/offers.ts';
import type { CommandFrame, Line } from '../../shared/protocol/frames.ts';
import { type RefusalCode, refuse } from '../../shared/refusals.ts';
import { must, ok, type Result } from '../../shared/result.ts';
import { filterOf, isModerated } from '../../shared/room/options.ts';
import { type Member, membersOf, type Room, seatOf } from '../../shared/room/room.ts';
import { speaksInGallery, talkOffers, talkRights } from '../../shared/room/talk.ts';
import { mask } from '../../shared/safety/filter.ts';
import { cleanLine, cleanPage } from '../../shared/text.ts';
import { hash } from '../hash.ts';
import { loadSanctions } from '../players/sanctions.ts';
import type { Services } from '../ports.ts';
import { ackFrame, post } from '../post.ts';
import type { AsideHandler } from '../rooms/aside.ts';
import { claim, FEEDS, feedsOf, findClaim, saveLine, saveNote, type Utterance } from './store.ts';

const LINE_ID_LENGTH = 10;
const NOT_ALLOWED: Readonly<Record<string, RefusalCode>> = { whisper: 'no-whisper', note: 'note-locked' };

function compose(room: Room, member: Member, move: Move, id: string, atMs: number): Result<Utterance> {
  const ownSeat = (): number => must(seatOf(room, member), 'seat');
  if (move.type === 'note') {
    const note = {
      gameNumber: room.gameNumber,
      seat: ownSeat(),
      text: mask(cleanPage(String(move.text)), filterOf(room)),
    };
    return ok({ kind: 'note', note, atMs });
  }
  const text = mask(cleanLine(String(move.text)), filterOf(room));
  // Normalising can make one character into three.
  if (!text || [...text].length > CHAT_LENGTH) return refuse('bad-text');
  const said = { id, atMs, from: member.id, name: member.name, text };

  if (move.type === 'whisper') {
    const seat = Number(move.target);
    const line: Line = {
      ...said,
      channel: 'whisper',
      to: { seat, name: must(room.seats[seat], 'seat').name },
    };
    return ok({ kind: 'line', line, feeds: [FEEDS.seat(room, ownSeat()), FEEDS.seat(room, seat)] });
  }
  const channel = speaksInGallery(room, member) ? 'gallery' : 'table';
  return ok({ kind: 'line', line: { ...said, channel }, feeds: [FEEDS[channel](room)] });
}

function check(
  room: Room,
  member: Member,
  { command }: CommandFrame,
  id: string,
  nowMs: number,
): Result<Utterance> {
  const match = matchOffer(talkOffers(talkRights(room, member)), command);
  if (match.kind === 'taken') return compose(room, member, match.move, id, nowMs);
  if (match.kind === 'bad-field' && match.field === 'text') return refuse('bad-text');
  return refuse(NOT_ALLOWED[command.type] ?? 'must-be-silent');
}

async function spread(
  services: Services,
  room: Room,
  sender: Member,
  line: Line,
  feeds: readonly string[],
): Promise<void> {
  await Promise.all(feeds.map((feed) => saveLine(services, feed, line)));
  const hearers = membersOf(room).filter(
    (member) => member !== sender && feedsOf(room, member).some((feed) => feeds.includes(feed)),
  );
  await Promise.all(
    hearers.map(
      ({ link }) => link && post(services, link.connectionId, { type: 'talk', room: room.id, lines: [line] }),
    ),
  );
}

async function isMuted(services: Services, room: Room, { player, address }: Member): Promise<boolean> {
  if (!isModerated(room)) return false;
  const { mutedUntilMs, bannedUntilMs } = await loadSanctions(services, player, address);
  return (mutedUntilMs ?? bannedUntilMs) !== undefined;
}

export const speak: AsideHandler = async (services, { caller: { connectionId }, frame, room, member }) => {
  // By player, since somebody who leaves and comes back is a new member.
  const id = hash(LINE_ID_LENGTH, room.id, must(member.player, 'player'), frame.id);
  const checked = check(room, member, frame, id, services.nowMs());
  if (checked.ok && checked.value.kind === 'line' && (await isMuted(services, room, member)))
    return refuse('muted');

  // What was allowed when it was first sent stays said, even if its resend arrives in a silence.
  const utterance = checked.ok
    ? await claim(services, room, id, checked.value)
    : await findClaim(services, room, id);
  if (!utterance) return checked.ok ? undefined : checked;

  if (utterance.kind === 'note') {
    await saveNote(services, room, utterance.note, utterance.atMs);
    await post(services, connectionId, ackFrame(services, frame.id));
  } else {
    await spread(services, room, member, utterance.line, utterance.feeds);
    await post(services, connectionId, { ...ackFrame(services, frame.id), lines: [utterance.line] });
  }
};

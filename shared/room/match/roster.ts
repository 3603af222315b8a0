import type { StepContext } from '../core/context.ts';
import { insidersOf, seatOf } from '../core/lookups.ts';
import type { Human, Member } from '../core/member.ts';
import { isBot, isHuman } from '../core/member.ts';
import type { Holder, Match, Playing, RosterSeat } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { gameOf, publicGameView } from '../core/room.ts';
import { seatMember } from '../members/seats.ts';

function holderOf(member: Member): Holder {
  const { id, name } = member;
  if (isBot(member)) return { id, name, bot: member.bot };
  const { ownName, avatar, personId, address } = member;
  return { id, name, ownName, avatar, personId, address };
}

/** Remembers the device that now speaks for the seat, since it learns the seat's secrets. */
export function noteDevice(seat: RosterSeat, { tokenHash }: Human): void {
  if (!insidersOf(seat).includes(tokenHash)) seat.devices = [...(seat.devices ?? []), tokenHash];
}

export function rosterOf(members: readonly Member[]): RosterSeat[] {
  return members.map((member) => {
    const seat = { holder: holderOf(member) };
    if (isHuman(member)) noteDevice(seat, member);
    return seat;
  });
}

/** One person and bots, where nobody else's game can be spoiled. */
export function isTableOfBots({ roster }: Match): boolean {
  return roster.filter(({ holder }) => holder.bot === undefined).length <= 1;
}

export function isPlayedByBot({ holder, standIn }: RosterSeat): boolean {
  return holder.bot !== undefined || standIn !== undefined;
}

/** Seats a holder who was not at the table, where the roster has them. */
export function seatHolder(room: Room, seat: RosterSeat, member: Human, context: StepContext): void {
  seatMember(room, member, context);
  noteDevice(seat, member);
  room.seats.sort((first, second) => Number(seatOf(room, first)) - Number(seatOf(room, second)));
}

/** The seat keeps its earlier holder's name for all that they did. */
export function changeHolder(room: Room, playing: Playing, seat: RosterSeat, heir: Human): void {
  const game = gameOf(room);
  const until = game.progress(publicGameView(room, playing));
  const untilMove = game.record(playing.state).moves.length;
  seat.earlier = [...(seat.earlier ?? []), { ...seat.holder, until, untilMove }];
  seat.holder = holderOf(heir);
  delete seat.leaver;
  delete seat.removed;
}

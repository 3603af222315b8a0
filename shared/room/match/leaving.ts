import type { MemberId } from '../../protocol/view.ts';
import { refuse } from '../../refusals.ts';
import type { Refused } from '../../result.ts';
import { must } from '../../result.ts';
import type { StepContext } from '../core/context.ts';
import { findHuman, rosterSeatOf, seatOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import { hashesOf, hasLapsed } from '../core/member.ts';
import type { RosterSeat } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { playingOf } from '../core/room.ts';
import { askGate } from '../members/gate.ts';
import { expel, removeMember, unseat } from '../members/seats.ts';
import { changeHolder, seatHolder } from './roster.ts';
import { endStandIn, startStandIn } from './stand-ins.ts';
import { announceWalkOut, hasWalkedOut } from './walk-outs.ts';

const NOTICES_KEPT = 3;

/** A bot takes over the seat at once, and its holder can come back to it until the game ends. */
function vacateSeat(room: Room, member: Human, context: StepContext): void {
  const playing = playingOf(room);
  const seat = playing && rosterSeatOf(room, member);
  if (!playing || !seat) return;
  startStandIn(room, playing, seat, 'gone', context);
  seat.leaver = { ...member, socket: undefined, pass: undefined };
  if (hasWalkedOut(room, playing, seat)) announceWalkOut(room, seat, context);
}

export function leave(room: Room, member: Human, context: StepContext): void {
  vacateSeat(room, member, context);
  removeMember(room, member);
}

/** For somebody who has sat down at another public table. */
export function leaveForAnotherTable(room: Room, member: Human, context: StepContext): void {
  vacateSeat(room, member, context);
  expel(room, member, 'seated-elsewhere', context);
}

/** Their seat keeps their name, and a bot plays it for good. */
export function throwOut(room: Room, member: Human, context: StepContext): void {
  const playing = playingOf(room);
  const seat = rosterSeatOf(room, member);
  if (seat) seat.removed = true;
  if (playing && seat) startStandIn(room, playing, seat, 'gone', context);
  expel(room, member, 'kicked', context);
}

/** The seat that this device, or the person whose own device it is, has left. */
export function seatLeftBy(room: Room, tokenHash: string): RosterSeat | undefined {
  return playingOf(room)?.roster.find(({ leaver }) => leaver && hashesOf(leaver).includes(tokenHash));
}

export function returnToSeat(room: Room, seat: RosterSeat, member: Human, context: StepContext): void {
  if (hasWalkedOut(room, must(playingOf(room), 'game'), seat)) announceWalkOut(room, seat, context, true);
  endStandIn(seat);
  delete seat.leaver;
  seatHolder(room, seat, member, context);
}

/** Its holder has left, was thrown out, or has been offline for longer than the grace period. */
export function isSeatAbandoned(room: Room, { holder }: RosterSeat): boolean {
  const member = findHuman(room, holder.id);
  return holder.bot === undefined && (!member || hasLapsed(member));
}

/** A game knows only seats, so whoever sits in one has all that it has learned. */
export function handOver(room: Room, from: MemberId, heir: Human, context: StepContext): Refused | undefined {
  // One answer for every reason, or the host would learn of a watcher's blocks, or who they were before.
  if (askGate(room, heir, { kind: 'take-over', from }, context)) return refuse('cannot-seat');
  const playing = must(playingOf(room), 'game');
  const index = must(seatOf(room, { id: from }), 'seat');
  const seat = must(playing.roster[index], 'seat');
  const notice = { kind: 'handed-over', seat: index, from: seat.holder.name, to: heir.name } as const;
  const absent = findHuman(room, from);
  if (absent) unseat(room, absent);
  changeHolder(room, playing, seat, heir);
  endStandIn(seat);
  seatHolder(room, seat, heir, context);
  room.notices = [...room.notices, notice].slice(-NOTICES_KEPT);
}

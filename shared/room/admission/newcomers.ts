import { PEOPLE_PER_ROOM } from '../../limits.ts';
import { refuse } from '../../refusals.ts';
import type { Result } from '../../result.ts';
import { ok } from '../../result.ts';
import { isOffensive } from '../../safety/filter.ts';
import type { StepContext } from '../core/context.ts';
import { humansOf, ownerOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import { isOnline } from '../core/member.ts';
import { filterOf } from '../core/options.ts';
import { NO_RECEIPTS } from '../core/receipts.ts';
import type { Room } from '../core/room.ts';
import { playingOf, waitingOf } from '../core/room.ts';
import { policyOf } from '../kinds/index.ts';
import { askGate } from '../members/gate.ts';
import { isNameFree, readName } from '../members/names.ts';
import { expel, freeSeats, removeMember, seatMember } from '../members/seats.ts';
import type { Arrival } from './arrival.ts';
import { applicantOf, hashPassword } from './arrival.ts';

/** An offline watcher gives up their place in a full room. */
function makeWay(room: Room): boolean {
  const leavers = playingOf(room)?.roster.filter(({ leaver }) => leaver) ?? [];
  if (humansOf(room).length + leavers.length < PEOPLE_PER_ROOM) return true;
  const absent = room.watchers.find((watcher) => !watcher.socket && watcher !== ownerOf(room));
  if (absent) removeMember(room, absent);
  return absent !== undefined;
}

/** Quick play gives nobody a choice of table, so a name that is taken there gets a number. */
function freeName(room: Room, arrival: Arrival): Result<string> {
  const name = readName(arrival.name);
  if (!name.ok) return name;
  if (isOffensive(name.value, filterOf(room))) return refuse('offensive');
  if (isNameFree(room, name.value, arrival.tokenHash)) return name;
  if (arrival.method === 'code') return refuse('name-taken');
  let number = 2;
  while (!isNameFree(room, `${name.value} ${number}`)) number++;
  return ok(`${name.value} ${number}`);
}

/** Adds them to the watchers. Only for somebody whom the gate has let through. */
export function addNewcomer(room: Room, arrival: Arrival): Result<Human> {
  const name = freeName(room, arrival);
  if (!name.ok) return name;
  if (!makeWay(room)) return { ok: false, refusal: { ...refuse('room-full').refusal, watch: room.watch } };
  const { tokenHash, address, avatar, socket } = arrival;
  const member = {
    id: room.nextMemberId++,
    name: name.value,
    avatar,
    personId: tokenHash,
    tokenHash,
    address,
    socket,
    joinFrames: [],
    receipts: NO_RECEIPTS,
    privateChanges: 0,
  };
  room.watchers.push(member);
  return ok(member);
}

/** Whether they get a seat. Somebody who came by the code and cannot have one watches, and anybody else is refused. */
function askForSeat(room: Room, arrival: Arrival, context: StepContext): Result<boolean> {
  const refused =
    freeSeats(room) > 0 ? askGate(room, applicantOf(arrival), { kind: 'sit' }, context) : refuse('no-seat');
  if (!refused) return ok(true);
  const mayWatch = arrival.method === 'code' || arrival.method === 'create';
  return mayWatch && refused.refusal.code !== 'seated-elsewhere' ? ok(false) : refused;
}

/** Nobody should be sat with people who are not there, and an empty room keeps no time to drop them by. */
function dropAbsent(room: Room, newcomer: Human, context: StepContext): void {
  const others = humansOf(room).filter((other) => other !== newcomer);
  if (!policyOf(room).isPublic || !waitingOf(room) || others.some(isOnline)) return;
  for (const absent of others) expel(room, absent, 'gone', context);
}

export function admitNewcomer(room: Room, arrival: Arrival, context: StepContext): Result<Human> {
  const { method, password = '' } = arrival;
  if (method === 'id') return refuse('not-a-member');
  const barred = askGate(room, applicantOf(arrival), { kind: 'watch' }, context);
  if (barred) return barred;
  // Whoever makes a room, or is invited from its audience, needs no key to it.
  const keptOut = method === 'code' && policyOf(room).refuseCode(room, hashPassword(room, password, context));
  if (keptOut) return refuse(keptOut);
  const getsSeat = askForSeat(room, arrival, context);
  if (!getsSeat.ok) return getsSeat;
  const added = addNewcomer(room, arrival);
  if (!added.ok) return added;

  const member = added.value;
  if (method === 'raffle' || method === 'approval') member.guest = true;
  if (member.id === 0 || method === 'approval') member.approved = true;
  if (getsSeat.value) seatMember(room, member, context, arrival.frameHash);
  else member.waiting = true;
  dropAbsent(room, member, context);
  return added;
}

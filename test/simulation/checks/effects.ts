import { hashSecret } from '../../../lambdas/hash.ts';
import type { CommandFrame } from '../../../shared/protocol/frames.ts';
import { seededRandom } from '../../../shared/random.ts';
import { applyCommand } from '../../../shared/room/commands/apply.ts';
import { isSideCommand, ruleOf } from '../../../shared/room/commands/table.ts';
import { findByToken, humansOf } from '../../../shared/room/core/lookups.ts';
import type { Member } from '../../../shared/room/core/member.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { detachSockets } from '../../../shared/room/members/presence.ts';
import { nextDeadlineMs } from '../../../shared/room/steps/deadlines.ts';
import { isAfterOutage } from '../../../shared/room/steps/outages.ts';
import { step, stepAfterDeadlines } from '../../../shared/room/steps/step.ts';
import { sameJson } from '../world/archive.ts';
import type { Invocation, Read } from '../world/cloud.ts';
import type { World } from '../world/world.ts';

/** The command to the room that an invocation is handling. */
export function orderOf({ frame, wire }: Invocation): CommandFrame | undefined {
  if (wire?.peer.isTroll) return undefined;
  return frame?.action === 'command' && !isSideCommand(ruleOf(frame.command)) ? frame : undefined;
}

/** A room without its books. The receipts are on trial, so they cannot be the evidence. */
function substance(room: Room) {
  const bare = (member: Member) => ({ ...member, receipts: null, privateChanges: 0 });
  const books = { version: 0, expiresAtMs: 0, publicChanges: 0, wakeAtMs: 0, sweepAtMs: 0 };
  const clock = { ...room.clock, shownAtMs: 0 };
  return { ...room, ...books, clock, seats: room.seats.map(bare), watchers: room.watchers.map(bare) };
}

export function sameSubstance(one: Room, other: Room): boolean {
  return sameJson(substance(one), substance(other));
}

function contextOf({ lexicon }: World, { atMs, seed }: Read) {
  return { nowMs: atMs, random: seededRandom(seed), lexicon, hash: hashSecret, standings: new Map() };
}

function rerun(world: World, read: Read, edit?) {
  return stepAfterDeadlines(read.stored.room, contextOf(world, read), (room, context) =>
    edit?.(room, context),
  );
}

export function hadDueWork({ stored, atMs }: Read): boolean {
  return nextDeadlineMs(stored.room) <= atMs || isAfterOutage(stored.room, atMs);
}

/** What the room would have become by clocks and bots alone, had the frame held no command. */
function leftAlone(world: World, read: Read): Room {
  return hadDueWork(read) ? rerun(world, read).room : read.stored.room;
}

export function isLeftAlone(world: World, read: Read, { wire, frame }: Invocation, after: Room): boolean {
  if (!hadDueWork(read)) return sameSubstance(after, read.stored.room);
  const alone = rerun(world, read);
  const withCommand = rerun(world, read, (room, context) => {
    const member = findByToken(room, wire.peer.tokenHash);
    if (member && frame.action === 'command') applyCommand(room, member, frame.command, context);
  });
  if (alone.unknown.length + withCommand.unknown.length === 0) return sameSubstance(after, alone.room);
  // The gate was asked, so the step ran twice, on items as they were then. Only here is the count taken on trust.
  const [was, is] = [read.stored.room, after].map(
    (room) => findByToken(room, wire.peer.tokenHash)?.receipts.count,
  );
  const putOut = after.departed.findLast(({ tokenHash }) => tokenHash === wire.peer.tokenHash)?.reason;
  return is === undefined ? was === undefined || putOut !== undefined : is === was;
}

/** Whether this write only lets go of sockets that a post found gone, which a command's handler does last. */
export function onlyDropsSockets(world: World, read: Read, { gone }: Invocation, after: Room): boolean {
  // The reply that said a socket was gone may not have reached the handler.
  const dropped = gone.filter((id) => !humansOf(after).some(({ socket }) => socket?.connectionId === id));
  if (dropped.length === 0) return false;
  return sameSubstance(
    after,
    step(read.stored.room, contextOf(world, read), (room) => detachSockets(room, dropped, read.atMs)).room,
  );
}

/** Whether the command was legal and changed nothing, like a second Ja. */
export function wasIdle(world: World, read: Read, tokenHash: string, { command }: CommandFrame): boolean {
  let isLegal = false;
  const { room: after } = rerun(world, read, (room, context) => {
    const member = findByToken(room, tokenHash);
    isLegal =
      member !== undefined && applyCommand(room, member, { ...command, ticket: undefined }, context).ok;
  });
  return isLegal && sameSubstance(after, leftAlone(world, read));
}

import { gameTimeMs } from '../core/clock.ts';
import { humansOf, seatedHumans } from '../core/lookups.ts';
import type { Human, MemberSocket } from '../core/member.ts';
import { isOnline } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { playingOf, waitingOf } from '../core/room.ts';
import { policyOf } from '../kinds/index.ts';

/** Before a game it need only outlast a reload. */
const GRACE_MS = { playing: 60_000, otherwise: 30_000 } as const;

function startGrace(room: Room, member: Human, nowMs: number): void {
  member.graceEndsAtMs = gameTimeMs(room, nowMs) + (playingOf(room) ? GRACE_MS.playing : GRACE_MS.otherwise);
}

/** At a change of phase, whoever is offline gets the new phase's grace period in full. */
export function renewGrace(room: Room, nowMs: number): void {
  for (const member of humansOf(room)) if (!member.socket) startGrace(room, member, nowMs);
}

/** Frames arrive in any order, so the socket that opened last wins, not the one heard from last. */
export function isOutranked(socket: MemberSocket, by: MemberSocket): boolean {
  return by.openedAtMs > socket.openedAtMs;
}

/** Returns the socket that has lost its place by this, if one has. */
export function replaceSocket(member: Human, socket: MemberSocket): string | undefined {
  const earlier = member.socket?.connectionId;
  member.socket = socket;
  delete member.graceEndsAtMs;
  return earlier === socket.connectionId ? undefined : earlier;
}

/** As `replaceSocket`, unless the member has a newer one: then this is the socket that loses. */
export function attachSocket(member: Human, socket: MemberSocket): string | undefined {
  if (member.socket && isOutranked(socket, member.socket)) return socket.connectionId;
  return replaceSocket(member, socket);
}

export function detachSockets(room: Room, connectionIds: readonly string[], nowMs: number): void {
  for (const member of humansOf(room)) {
    if (!member.socket || !connectionIds.includes(member.socket.connectionId)) continue;
    delete member.socket;
    startGrace(room, member, nowMs);
  }
}

/** Those whose grace period is running: players of a game, and at a public table anybody who keeps others waiting. */
export function inGrace(room: Room): Human[] {
  const isDropping = waitingOf(room) && policyOf(room).isPublic && humansOf(room).some(isOnline);
  const affected = isDropping ? humansOf(room) : [];
  return (playingOf(room) ? seatedHumans(room) : affected).filter(
    ({ graceEndsAtMs }) => graceEndsAtMs !== undefined,
  );
}

/** Nobody is dropped from an empty waiting room. When somebody comes, the others are due at once, and not hours ago. */
export function reconcileGrace(room: Room, nowMs: number): void {
  for (const member of inGrace(room))
    member.graceEndsAtMs = Math.max(member.graceEndsAtMs ?? 0, gameTimeMs(room, nowMs));
}

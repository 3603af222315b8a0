import { ownerOf } from '../core/lookups.ts';
import type { Human, Member } from '../core/member.ts';
import { isOnline } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { policyOf } from '../kinds/index.ts';
import { possibleHosts } from '../kinds/owner.ts';

export function hostOf(room: Room): Human | undefined {
  return policyOf(room).hostOf(room);
}

export function isHost(room: Room, member: Member): boolean {
  return hostOf(room)?.id === member.id;
}

/** While a streamer is offline and still the host, one player may keep the game from standing still. */
export function isDeputy(room: Room, member: Member): boolean {
  const host = hostOf(room);
  return host !== undefined && !host.socket && possibleHosts(room).find(isOnline)?.id === member.id;
}

export function keepsTable(room: Room, member: Member): boolean {
  return isHost(room, member) || ownerOf(room)?.id === member.id;
}

import { humansOf } from '../core/lookups.ts';
import type { Human, Identity } from '../core/member.ts';
import { hashesOf } from '../core/member.ts';
import type { Room } from '../core/room.ts';

const BANS_KEPT = 64;

/** Bans are many and are rewritten at every move, so each keeps only the start of a hash. */
function banMark(hash: string): string {
  return hash.slice(0, 8);
}

/** By this room's host or moderators. The operator's bans are part of a `Standing`. */
export function isBannedHere(room: Room, who: Identity): boolean {
  return [...hashesOf(who), who.address].some((hash) => room.bans.includes(banMark(hash)));
}

export function banHere(room: Room, member: Human, byAddress: boolean): void {
  // An address that others here share is a sofa, not a troll.
  const isOwnAddress =
    byAddress && !humansOf(room).some(({ id, address }) => id !== member.id && address === member.address);
  const hashes = isOwnAddress ? [...hashesOf(member), member.address] : hashesOf(member);
  room.bans = [...room.bans, ...hashes.map(banMark)].slice(-BANS_KEPT);
}

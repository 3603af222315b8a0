import type { Item } from '../../../lambdas/ports.ts';
import { unpackText } from '../../../lambdas/store/packing.ts';
import type { RoomView } from '../../../shared/protocol/view.ts';
import { findByToken } from '../../../shared/room/core/lookups.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { seqOf } from '../../../shared/room/views/publish.ts';
import { publicView, viewFor } from '../../../shared/room/views/view.ts';

/** One version of a room, read back from the bytes that the table took. */
export interface Stored {
  readonly room: Room;
  readonly item: Item;
  /** The real time at which it landed. */
  readonly atMs: number;
  readonly previous?: Stored;
  shown?: RoomView;
}

/** Every version of every room: the truth that the checks judge by. */
export interface Archive {
  readonly latest: Map<string, Stored>;
  /** The version in which each game ended, by its record's id. */
  readonly finished: Map<string, Stored>;
  /** The same, with the abandoned games that count for somebody who had walked out. */
  readonly ends: Map<string, Stored>;
  writes: number;
  /** Null for a repeat of the write that is already there. */
  add(item: Item, atMs: number): Stored | null;
}

export const ROOM_PREFIX = 'room#';

export function createArchive(): Archive {
  const archive: Archive = {
    latest: new Map(),
    finished: new Map(),
    ends: new Map(),
    writes: 0,
    add(item, atMs) {
      const id = String(item.pk).slice(ROOM_PREFIX.length);
      const previous = archive.latest.get(id);
      if (previous?.item.body === item.body) return null;
      const stored = { room: JSON.parse(unpackText(item.body)), item, atMs, previous, shown: undefined };
      const recordId = stored.room.phase.recordId;
      if (recordId && !archive.finished.has(recordId)) archive.finished.set(recordId, stored);
      for (const { effect } of stored.room.pending) {
        if (effect.recordId && !archive.ends.has(effect.recordId)) archive.ends.set(effect.recordId, stored);
      }
      archive.latest.set(id, stored);
      archive.writes++;
      return stored;
    },
  };
  return archive;
}

/** The newest version, from `stored` back, that passes the test. */
export function findBack(stored: Stored | undefined, test: (room: Room) => boolean): Stored | undefined {
  let found = stored;
  while (found && !test(found.room)) found = found.previous;
  return found;
}

/** The newest version that this player would see under this number. */
export function storedAt(
  archive: Archive,
  roomId: string,
  tokenHash: string,
  seq: number,
): Stored | undefined {
  const latest = archive.latest.get(roomId);
  const asMember = (room: Room) => {
    const member = findByToken(room, tokenHash);
    return member !== undefined && seqOf(room, member) === seq;
  };
  // A device whose place has moved on may still be sent the last view that it had there.
  return findBack(latest, asMember) ?? findBack(latest, (room) => seqOf(room, undefined) === seq);
}

export function viewOf(stored: Stored, tokenHash?: string): RoomView {
  stored.shown ??= publicView(stored.room);
  return tokenHash ? viewFor(stored.room, findByToken(stored.room, tokenHash), stored.shown) : stored.shown;
}

/** Equal once both have been through JSON. Not the protocol's `diff`, which is among the things on trial. */
export function sameJson(one: any, other: any): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one)) {
    if (one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++) if (!sameJson(one[index], other[index])) return false;
    return true;
  }
  for (const key in one) if (!sameJson(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}

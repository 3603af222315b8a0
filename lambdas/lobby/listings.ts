import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { SWEEP_MS } from '../../shared/room/steps/deadlines.ts';
import { listingOf } from '../../shared/room/views/listing.ts';
import { shardOf, shards } from '../hash.ts';
import type { Item, Services } from '../ports.ts';
import { bodyOf } from '../store/documents.ts';
import { current, indexed, keyOf, notNewerThan, stamp, vacant } from '../store/items.ts';
import { INDEX } from '../topology.ts';
import { claimListing } from './listing-cap.ts';

const SHARDS = 4;
/** Each sweep renews a row, so one that nothing has looked after drops out within five minutes. */
const LISTING_LIFE_MS = 2 * SWEEP_MS + 30_000;

/** Rooms of one game and language. */
export interface Pool {
  readonly game: string;
  readonly language: string;
}

export interface Listing {
  readonly room: string;
  /** Orders the whole lobby, and is its cursor. */
  readonly rank: string;
  readonly row: LobbyRoom;
}

/** Where each part of the lobby's order begins: tables with a free seat, then the rest. */
export const RANKS = { open: '0', closed: '1' } as const;

function partition({ game, language }: Pool, shard: number): string {
  return `lobby#${game}#${language}#${shard}`;
}

function rankOf({ status, players, bots, seats, watch }: LobbyRoom): string {
  const part = status === 'waiting' && players < seats ? RANKS.open : RANKS.closed;
  return `${part}.${99 - (players - bots)}.${watch}`;
}

/** The row is an item of its own, so that the room's moves never touch the index. Delisting leaves its version behind. */
export async function relist(services: Services, room: Room): Promise<void> {
  const row = (await claimListing(services, room)) ? listingOf(room) : null;
  const listed = row && {
    room: room.id,
    body: JSON.stringify(row),
    ...indexed(partition(row, shardOf(room.id, SHARDS)), rankOf(row)),
  };
  const item = { ...listed, version: room.version, ...stamp(services.nowMs() + LISTING_LIFE_MS) };
  // An expired row may be left from an earlier room of this id, whose versions ran higher.
  const isLatest = [...notNewerThan(room.version), ...vacant(services.nowMs())];
  await services.table.put(keyOf('listing', room.id), item, isLatest);
}

export interface Listings {
  readonly listings: readonly Listing[];
  /** Set when there may be more beyond it. */
  readonly reached?: string;
}

/** DynamoDB leaves an expired row for days, at the top of its partition, where it would hide the living. */
async function clearExpired(services: Services, items: readonly Item[]): Promise<void> {
  const nowMs = services.nowMs();
  const expired = items.filter((item) => !current(item, nowMs));
  await Promise.all(
    expired.map(({ room }) =>
      services.table.put(keyOf('listing', String(room)), stamp(nowMs), vacant(nowMs)),
    ),
  );
}

/** The top of these pools, from a fixed number of small queries however many rooms there are. */
export async function findListings(
  services: Services,
  pools: readonly Pool[],
  beyond: string,
  limit: number,
): Promise<Listings> {
  const partitions = pools.flatMap((pool) => shards(SHARDS).map((shard) => partition(pool, shard)));
  const pages = await Promise.all(
    partitions.map((name) => services.table.query({ partition: name, index: true, beyond, limit })),
  );
  await clearExpired(services, pages.flat());
  // Past the end of a full page, that partition may hold rooms that belong before the others'.
  const [reached] = pages.flatMap((page) => page[limit - 1]?.[INDEX.sortKey]?.toString() ?? []).sort();
  const listings = pages
    .flat()
    .filter((item) => current(item, services.nowMs()))
    .map((item) => ({
      room: String(item.room),
      rank: String(item[INDEX.sortKey]),
      row: bodyOf<LobbyRoom>(item),
    }))
    .filter(({ rank }) => reached === undefined || rank <= reached)
    .sort((first, second) => (first.rank < second.rank ? -1 : 1));
  return { listings, reached };
}

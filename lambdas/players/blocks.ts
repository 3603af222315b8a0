import { BLOCKS_PER_PLAYER, RECORD_LIFE_MS } from '../../shared/limits.ts';
import { hash } from '../hash.ts';
import type { Key, Services } from '../ports.ts';
import { queryCurrent, stamp } from '../store/items.ts';

/** Their own blocks sort first, so however many have blocked them, those are never cut off. */
const BLOCKS_READ = 2000;

export interface Block {
  readonly personId: string;
  /** Set on the blocker's side only. */
  readonly name?: string;
}

/** How other people know a player. The hash of their token is a key to their data, so it stays on the server. */
export function publicId(personId: string): string {
  return hash(12, 'public', personId);
}

/** A block is stored under both players, so that one query tells a newcomer all whom they must avoid. */
function keys(blocker: string, blocked: string): [Key, Key] {
  return [
    { pk: `blocks#${blocker}`, sk: `blocked#${blocked}` },
    { pk: `blocks#${blocked}`, sk: `blocker#${blocker}` },
  ];
}

export async function loadBlocks(services: Services, personId: string): Promise<Block[]> {
  const items = await queryCurrent(services, { partition: `blocks#${personId}`, limit: BLOCKS_READ });
  return items.map((item) => ({ personId: String(item.personId), name: item.name?.toString() }));
}

/** False when they have blocked too many already. */
export async function block(services: Services, blocker: string, blocked: Required<Block>): Promise<boolean> {
  const others = (await loadBlocks(services, blocker)).filter(
    ({ name, personId }) => name && personId !== blocked.personId,
  );
  if (others.length >= BLOCKS_PER_PLAYER) return false;
  const [own, theirs] = keys(blocker, blocked.personId);
  const expiry = stamp(services.nowMs() + RECORD_LIFE_MS);
  await services.table.put(own, { ...blocked, ...expiry });
  await services.table.put(theirs, { personId: blocker, ...expiry });
  return true;
}

export async function unblock(services: Services, blocker: string, blocked: string): Promise<void> {
  const [own, theirs] = keys(blocker, blocked);
  // Their own goes last: while it stands, they can see the block and try again.
  await services.table.delete(theirs);
  await services.table.delete(own);
}

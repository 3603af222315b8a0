import type { Item, Key, Services } from '../ports.ts';
import { siteHash } from '../site.ts';
import { keyOf, read, stamp } from '../store/items.ts';

export const VIEWER_LIFE_MS = 24 * 60 * 60 * 1000;

export interface Viewer {
  readonly id: string;
  readonly name: string;
  /** Hashes, to keep out of the raffle those whom the room has banned. */
  readonly tokenHash: string;
  readonly address: string;
  /** Set once they have changed their name, so that a host may have picked them by another. */
  readonly renamed?: 1;
}

/** Differs from room to room, and nobody can choose theirs. */
export function viewerId(services: Services, watch: string, tokenHash: string): Promise<string> {
  return siteHash(services, 10, 'viewer', watch, tokenHash);
}

function viewerKey(watch: string, id: string): Key {
  return keyOf('viewer', watch, id);
}

export async function saveViewer(services: Services, watch: string, viewer: Viewer): Promise<void> {
  await services.table.put(viewerKey(watch, viewer.id), {
    ...viewer,
    ...stamp(services.nowMs() + VIEWER_LIFE_MS),
  });
}

export function viewerOf({ id, name, tokenHash, address, renamed }: Item): Viewer {
  const viewer = {
    id: String(id),
    name: String(name),
    tokenHash: String(tokenHash),
    address: String(address),
  };
  return renamed ? { ...viewer, renamed: 1 } : viewer;
}

export async function loadViewer(services: Services, watch: string, id: string): Promise<Viewer | null> {
  const item = await read(services, viewerKey(watch, id));
  return item && viewerOf(item);
}

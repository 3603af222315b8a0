import type { Services } from '../ports.ts';
import { keyOf, read } from './items.ts';

/**
 * The public table at which a person last took a seat. It is claimed before the room is written, so it is never
 * behind; whether they are still there is for that room to say.
 */
export interface Place {
  readonly room: string;
  /** The version of that room which has them seated. */
  readonly version: number;
  readonly claimedAtMs: number;
  /** New at every claim, to lock on. */
  readonly claim?: string;
}

export async function loadPlace(services: Services, hash: string): Promise<Place | null> {
  const item = await read(services, keyOf('place', hash));
  if (!item) return null;
  const { room, version = 0, claimedAtMs = 0, claim } = item;
  return {
    room: String(room),
    version: Number(version),
    claimedAtMs: Number(claimedAtMs),
    claim: claim?.toString(),
  };
}

import type { Services } from '../ports.ts';
import { changeDocument, type DocumentSpec, loadDocument } from '../store/documents.ts';
import { keyOf } from '../store/items.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The wait after each walk-out within `WALK_OUT_MEMORY_MS` of the last. */
const WAITS_MS = [2, 10, 30, 120, 480].map((minutes) => minutes * MINUTE_MS);
const WALK_OUT_MEMORY_MS = 7 * DAY_MS;

export const LONGEST_SANCTION_HOURS = 365 * 24;

/** Kept apart from the profile, so that deleting one's data lifts no ban. */
export interface Sanctions {
  readonly mutedUntilMs?: number;
  readonly bannedUntilMs?: number;
  readonly waitUntilMs?: number;
  /** The latest games walked out of. */
  readonly walkOuts?: readonly string[];
}

/** `who` is the hash of a player or of an address. */
function spec(who: string): DocumentSpec<Sanctions> {
  return { key: keyOf('sanctions', who), empty: {}, lifeMs: LONGEST_SANCTION_HOURS * 60 * MINUTE_MS };
}

/** Those still in force on a player or their address. */
export async function loadSanctions(
  services: Services,
  ...whom: readonly (string | undefined)[]
): Promise<Sanctions> {
  const all = await Promise.all(
    whom.flatMap((who) => (who ? [loadDocument<Sanctions>(services, spec(who).key, {})] : [])),
  );
  const until = (name: 'mutedUntilMs' | 'bannedUntilMs' | 'waitUntilMs'): number | undefined => {
    const untilMs = Math.max(...all.map(({ value }) => value[name] ?? 0));
    return untilMs > services.nowMs() ? untilMs : undefined;
  };
  return {
    mutedUntilMs: until('mutedUntilMs'),
    bannedUntilMs: until('bannedUntilMs'),
    waitUntilMs: until('waitUntilMs'),
  };
}

export async function impose(services: Services, who: string, sanction: Sanctions): Promise<void> {
  await changeDocument(services, spec(who), (held) => ({ ...held, ...sanction }));
}

/** Counts once for each game, though it is called both as they leave and as the game ends. */
export async function noteWalkOut(services: Services, player: string, deal: string): Promise<void> {
  const nowMs = services.nowMs();
  await changeDocument(services, spec(player), (held) => {
    if (held.walkOuts?.includes(deal)) return held;
    const earlier = (held.waitUntilMs ?? 0) > nowMs - WALK_OUT_MEMORY_MS ? (held.walkOuts ?? []) : [];
    const walkOuts = [...earlier, deal].slice(-WAITS_MS.length);
    return { ...held, walkOuts, waitUntilMs: nowMs + (WAITS_MS[walkOuts.length - 1] ?? 0) };
  });
}

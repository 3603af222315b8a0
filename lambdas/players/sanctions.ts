import type { WalkOut } from '../../shared/room/core/effects.ts';
import type { Services } from '../ports.ts';
import type { DocumentSpec } from '../store/documents.ts';
import { changeDocument, loadDocument } from '../store/documents.ts';
import { keyOf } from '../store/items.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The wait after each walk-out within `WALK_OUT_MEMORY_MS` of the last. */
const WAITS_MS = [2, 10, 30, 120, 480].map((minutes) => minutes * MINUTE_MS);
const WALK_OUT_MEMORY_MS = 7 * DAY_MS;
const WALK_OUTS_KEPT = 20;

export const LONGEST_SANCTION_HOURS = 365 * 24;

type StoredWalkOut = Omit<WalkOut, 'kind' | 'personId'>;

/** Kept apart from the profile, so that deleting one's data lifts no ban. */
interface StoredSanctions {
  readonly mutedUntilMs?: number;
  readonly bannedUntilMs?: number;
  /** One for each of the latest games walked out of, oldest first. */
  readonly walkOuts?: readonly StoredWalkOut[];
}

/** Those in force. */
export interface Sanctions {
  readonly mutedUntilMs?: number;
  readonly bannedUntilMs?: number;
  readonly waitUntilMs?: number;
}

/** `who` is the hash of a person or of an address. */
function specOf(who: string): DocumentSpec<StoredSanctions> {
  return { key: keyOf('sanctions', who), empty: {}, lifeMs: LONGEST_SANCTION_HOURS * 60 * MINUTE_MS };
}

function waitEndMs({ walkOuts = [] }: StoredSanctions): number {
  let count = 0;
  let endMs = 0;
  for (const { atMs } of walkOuts.filter(({ undone }) => !undone)) {
    count = atMs - endMs < WALK_OUT_MEMORY_MS ? count + 1 : 1;
    endMs = atMs + (WAITS_MS[Math.min(count, WAITS_MS.length) - 1] ?? 0);
  }
  return endMs;
}

/** Those still in force on any of these people and addresses. */
export async function loadSanctions(services: Services, ...whom: readonly string[]): Promise<Sanctions> {
  const all = await Promise.all(
    whom.map((who) => loadDocument<StoredSanctions>(services, specOf(who).key, {})),
  );
  const latest = (endOf: (stored: StoredSanctions) => number | undefined): number | undefined => {
    const untilMs = Math.max(...all.map(({ value }) => endOf(value) ?? 0));
    return untilMs > services.nowMs() ? untilMs : undefined;
  };
  return {
    mutedUntilMs: latest(({ mutedUntilMs }) => mutedUntilMs),
    bannedUntilMs: latest(({ bannedUntilMs }) => bannedUntilMs),
    waitUntilMs: latest(waitEndMs),
  };
}

export async function impose(
  services: Services,
  who: string,
  sanction: Pick<Sanctions, 'mutedUntilMs' | 'bannedUntilMs'>,
): Promise<void> {
  await changeDocument(services, specOf(who), (held) => ({ ...held, ...sanction }));
}

/** A game counts once, by the latest word of it. */
export async function noteWalkOut(
  services: Services,
  { personId, deal, atMs, undone, version }: WalkOut,
): Promise<void> {
  await changeDocument(services, specOf(personId), (held) => {
    const { walkOuts = [] } = held;
    if (walkOuts.some((known) => known.deal === deal && known.version >= version)) return held;
    const others = walkOuts.filter((known) => known.deal !== deal);
    return { ...held, walkOuts: [...others, { deal, atMs, undone, version }].slice(-WALK_OUTS_KEPT) };
  });
}

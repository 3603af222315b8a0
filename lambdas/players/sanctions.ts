import { must } from '../../shared/result.ts';
import type { WalkOut } from '../../shared/room/core/effects.ts';
import type { Identity } from '../../shared/room/core/member.ts';
import { hashesOf, UNKNOWN_ADDRESS } from '../../shared/room/core/member.ts';
import type { Services } from '../ports.ts';
import type { DocumentSpec } from '../store/documents.ts';
import { bodyOf, changeDocument, loadDocument } from '../store/documents.ts';
import { indexed, keyOf, queryCurrent, sortable } from '../store/items.ts';
import { INDEX } from '../topology.ts';
import { knownSinceMs } from './profiles.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The wait after each walk-out within `WALK_OUT_MEMORY_MS` of the last. */
const WAITS_MS = [2, 10, 30, 120, 480].map((minutes) => minutes * MINUTE_MS);
const WALK_OUT_MEMORY_MS = 7 * DAY_MS;
const WALK_OUTS_KEPT = 20;
/** Addresses pass from one household to another. */
const LONGEST_ON_ADDRESS_MS = 7 * DAY_MS;

export const LONGEST_SANCTION_HOURS = 365 * 24;

type StoredWalkOut = Omit<WalkOut, 'kind' | 'personId'>;

export type SanctionKind = 'mute' | 'ban';

const ENDS = { mute: 'mutedUntilMs', ban: 'bannedUntilMs' } as const;
const IN_FORCE = 'sanctions';

/** One person's mute or ban, as it falls on their address. */
interface AddressSanction {
  readonly of: string;
  readonly kind: SanctionKind;
  readonly sinceMs: number;
  readonly untilMs: number;
  /** Others who were known to be there already. */
  readonly spared: readonly string[];
}

/** Kept apart from the profile, so that deleting one's data lifts no ban. */
interface StoredSanctions {
  readonly mutedUntilMs?: number;
  readonly bannedUntilMs?: number;
  /** By which the operator finds them. */
  readonly listedAs?: Listed;
  /** One for each of the latest games walked out of, oldest first. */
  readonly walkOuts?: readonly StoredWalkOut[];
  readonly onAddress?: readonly AddressSanction[];
}

export interface Listed {
  readonly id: string;
  readonly name: string;
}

/** Those in force. */
export interface Sanctions {
  readonly mutedUntilMs?: number;
  readonly bannedUntilMs?: number;
  readonly waitUntilMs?: number;
}

/** `who` is the hash of a person or of an address. */
function specOf(who: string): DocumentSpec<StoredSanctions> {
  return {
    key: keyOf('sanctions', who),
    empty: {},
    lifeMs: LONGEST_SANCTION_HOURS * 60 * MINUTE_MS,
    fields: ({ listedAs, mutedUntilMs = 0, bannedUntilMs = 0 }) =>
      listedAs ? indexed(IN_FORCE, `${sortable(Math.max(mutedUntilMs, bannedUntilMs))}.${listedAs.id}`) : {},
  };
}

async function loadStored(services: Services, who: string): Promise<StoredSanctions> {
  return who === UNKNOWN_ADDRESS
    ? {}
    : (await loadDocument<StoredSanctions>(services, specOf(who).key, {})).value;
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

/** An address is often shared, so its sanctions spare whoever was known before them and has none of their own. */
async function fallingOn(
  services: Services,
  personId: string,
  own: readonly StoredSanctions[],
  { onAddress = [] }: StoredSanctions,
): Promise<StoredSanctions[]> {
  const nowMs = services.nowMs();
  const inForce = onAddress.filter(({ untilMs }) => untilMs > nowMs);
  if (inForce.length === 0) return [];
  const isClean = own.every(
    ({ mutedUntilMs = 0, bannedUntilMs = 0 }) => Math.max(mutedUntilMs, bannedUntilMs) <= nowMs,
  );
  const knownMs = await knownSinceMs(services, personId);
  return inForce
    .filter(({ sinceMs, spared }) => !(isClean && (spared.includes(personId) || knownMs < sinceMs)))
    .map(({ kind, untilMs }) => ({ [ENDS[kind]]: untilMs }));
}

/** Those still in force on this person, their device and their address. */
export async function loadSanctions(services: Services, who: Identity): Promise<Sanctions> {
  const [ofAddress, ...own] = await Promise.all([
    loadStored(services, who.address),
    ...hashesOf(who).map((hash) => loadStored(services, hash)),
  ]);
  const all = [...own, ofAddress, ...(await fallingOn(services, who.personId, own, ofAddress))];
  const latest = (read: (stored: StoredSanctions) => number | undefined): number | undefined => {
    const untilMs = Math.max(...all.map((stored) => read(stored) ?? 0));
    return untilMs > services.nowMs() ? untilMs : undefined;
  };
  return {
    mutedUntilMs: latest(({ mutedUntilMs }) => mutedUntilMs),
    bannedUntilMs: latest(({ bannedUntilMs }) => bannedUntilMs),
    waitUntilMs: latest(waitEndMs),
  };
}

export function loadOwnSanctions(services: Services, personId: string): Promise<Sanctions> {
  return loadSanctions(services, { personId, tokenHash: personId, address: UNKNOWN_ADDRESS });
}

export function endOf(sanctions: Sanctions, kind: SanctionKind): number {
  return sanctions[ENDS[kind]] ?? 0;
}

export interface Sentence {
  readonly personId: string;
  readonly listedAs: Listed;
  readonly kind: SanctionKind;
  readonly sinceMs: number;
  readonly untilMs: number;
  /** Otherwise a longer one that is in force stands. */
  readonly mayShorten: boolean;
  readonly addresses: readonly string[];
  readonly spared: readonly string[];
}

async function imposeOnAddress(services: Services, address: string, sentence: Sentence): Promise<void> {
  const { personId: of, kind, sinceMs, mayShorten, spared } = sentence;
  const untilMs = sinceMs + Math.min(Math.floor((sentence.untilMs - sinceMs) / 2), LONGEST_ON_ADDRESS_MS);
  const nowMs = services.nowMs();
  // Format 1 kept one end for the whole address, which this takes the place of.
  await changeDocument(services, specOf(address), ({ [ENDS[kind]]: _, onAddress = [], ...rest }) => {
    const inForce = onAddress.filter((each) => each.untilMs > nowMs);
    const earlier = inForce.find((each) => each.of === of && each.kind === kind);
    const next = {
      of,
      kind,
      sinceMs: earlier?.sinceMs ?? sinceMs,
      untilMs: mayShorten
        ? Math.min(untilMs, earlier?.untilMs ?? untilMs)
        : Math.max(untilMs, earlier?.untilMs ?? 0),
      spared: earlier?.spared ?? spared,
    };
    return { ...rest, onAddress: [...inForce.filter((each) => each !== earlier), next] };
  });
}

export async function impose(services: Services, sentence: Sentence): Promise<void> {
  const { personId, listedAs, kind, untilMs, mayShorten, addresses } = sentence;
  await changeDocument(services, specOf(personId), (held) => ({
    ...held,
    listedAs,
    [ENDS[kind]]: mayShorten ? untilMs : Math.max(untilMs, endOf(held, kind)),
  }));
  for (const address of addresses) await imposeOnAddress(services, address, sentence);
}

/** Those under a mute or ban, the soonest to end first, each with the cursor that leads past them. */
export async function listSanctioned(
  services: Services,
  after: string | undefined,
  limit: number,
): Promise<(Listed & { readonly cursor: string })[]> {
  const beyond = after ?? sortable(services.nowMs() + 1);
  const items = await queryCurrent(services, { partition: IN_FORCE, index: true, beyond, limit });
  return items.map((item) => ({
    ...must(bodyOf<StoredSanctions>(item).listedAs, 'name'),
    cursor: String(item[INDEX.sortKey]),
  }));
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

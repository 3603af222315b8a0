import { RECORD_LIFE_MS } from '../../shared/limits.ts';
import { EMPTY_PROFILE, type Profile } from '../../shared/players/profile.ts';
import type { PastGame } from '../../shared/protocol/players.ts';
import type { Key, Services } from '../ports.ts';
import { bodyOf, changeDocument, loadDocument } from '../store/documents.ts';
import { keyOf, queryCurrent, read, sortable, stamp } from '../store/items.ts';
import { loadPlace } from '../store/places.ts';
import { rank, unrank } from './leaderboard.ts';

const ERASED_AT_ONCE = 50;

export async function loadProfile(services: Services, personId: string): Promise<Profile> {
  return (await loadDocument(services, keyOf('profile', personId), EMPTY_PROFILE)).value;
}

export async function changeProfile(
  services: Services,
  personId: string,
  change: (profile: Profile) => Profile,
  sinceMs = services.nowMs(),
): Promise<void> {
  const spec = {
    key: keyOf('profile', personId),
    empty: { ...EMPTY_PROFILE, sinceMs } as Profile,
    lifeMs: RECORD_LIFE_MS,
  };
  await rank(services, personId, await changeDocument(services, spec, change));
}

/** By their profile, or by their seat at a public table. Infinity for a stranger. */
export async function knownSinceMs(services: Services, personId: string): Promise<number> {
  const [{ name, sinceMs = 0 }, place] = await Promise.all([
    loadProfile(services, personId),
    loadPlace(services, personId),
  ]);
  return Math.min(name ? sinceMs : Infinity, place?.claimedAtMs ?? Infinity);
}

export function historyCursor({ atMs, record }: PastGame): string {
  return `${sortable(atMs)}.${record}`;
}

function historyKey(personId: string, game: PastGame): Key {
  return { pk: `history#${personId}`, sk: historyCursor(game) };
}

export async function savePastGame(services: Services, personId: string, game: PastGame): Promise<void> {
  await services.table.put(historyKey(personId, game), {
    body: JSON.stringify(game),
    ...stamp(game.atMs + RECORD_LIFE_MS),
  });
}

/** Newest first. */
export async function loadHistory(
  services: Services,
  personId: string,
  limit: number,
  beyond?: string,
): Promise<PastGame[]> {
  const items = await queryCurrent(services, {
    partition: `history#${personId}`,
    descending: true,
    limit,
    beyond,
  });
  return items.map(bodyOf<PastGame>);
}

/** A game that had begun by then must not bring the profile back when it ends. */
export async function wasErasedSince(
  services: Services,
  personId: string,
  sinceMs: number,
): Promise<boolean> {
  return Number((await read(services, keyOf('erased', personId)))?.atMs) >= sinceMs;
}

export async function eraseProfile(services: Services, personId: string): Promise<void> {
  const atMs = services.nowMs();
  await services.table.put(keyOf('erased', personId), { atMs, ...stamp(atMs + RECORD_LIFE_MS) });
  await unrank(services, personId);
  await services.table.delete(keyOf('profile', personId));
  let games = await loadHistory(services, personId, ERASED_AT_ONCE);
  while (games.length > 0) {
    await Promise.all(games.map((game) => services.table.delete(historyKey(personId, game))));
    games = await loadHistory(services, personId, ERASED_AT_ONCE);
  }
}

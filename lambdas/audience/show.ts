import { ROOM_LIFE_MS } from '../../shared/limits.ts';
import type { PollView, ViewerView } from '../../shared/protocol/audience.ts';
import type { PlayerView } from '../../shared/protocol/view.ts';
import type { Services } from '../ports.ts';
import { changeDocument, loadDocument } from '../store/documents.ts';
import { keyOf } from '../store/items.ts';

/** Votes, scores and the queue are each spread over this many partitions. */
export const SHARDS = 16;
const HANDLED_KEPT = 20;

/** By shard, then by choice. */
export type Tallies = Readonly<Record<string, readonly number[]>>;

export interface Poll extends Omit<PollView, 'ballot' | 'counts' | 'names'> {
  /** In a poll about players: who each choice was when it opened. */
  readonly people?: readonly Pick<PlayerView, 'id' | 'name' | 'approved' | 'bot'>[];
  readonly tallies: Tallies;
}

export interface Invitation extends ViewerView {
  readonly untilMs: number;
  /** A raffled seat that goes unclaimed is drawn again. */
  readonly by: 'raffle' | 'hand';
  /** Picked by hand, under the only name that the host can have seen. */
  readonly approved: boolean;
}

/** A room's audience, in an item of its own, so that nothing here contends with the players. */
export interface Show {
  readonly poll?: Poll;
  readonly crowd?: { readonly gameNumber: number; readonly tallies: Tallies };
  readonly invitations: readonly Invitation[];
  /** Viewers who have had a seat, the latest last. */
  readonly recent: readonly string[];
  /** Scores start afresh after a long break. */
  readonly evening: number;
  readonly scored?: { readonly gameNumber: number; readonly atMs: number };
  readonly leaders: readonly (ViewerView & { readonly points: number })[];
  /** The latest commands obeyed, so that a resend is not. */
  readonly handled: readonly string[];
}

const EMPTY: Show = { invitations: [], recent: [], evening: 0, leaders: [], handled: [] };

export async function loadShow(services: Services, watch: string): Promise<Show> {
  return (await loadDocument(services, keyOf('show', watch), EMPTY)).value;
}

export async function changeShow(
  services: Services,
  watch: string,
  change: (show: Show) => Show | Promise<Show>,
): Promise<Show> {
  return (
    await changeDocument(services, { key: keyOf('show', watch), empty: EMPTY, lifeMs: ROOM_LIFE_MS }, change)
  ).value;
}

export function withHandled(show: Show, id: string): Show {
  return { ...show, handled: [...show.handled, id].slice(-HANDLED_KEPT) };
}

export function totalOf(tallies: Tallies): number[] {
  const counts: number[] = [];
  for (const shard of Object.values(tallies)) {
    shard.forEach((count, choice) => {
      counts[choice] = (counts[choice] ?? 0) + count;
    });
  }
  return counts;
}

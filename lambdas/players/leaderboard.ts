import { findGame, GAMES } from '../../shared/games/registry.ts';
import { RECORD_LIFE_MS } from '../../shared/limits.ts';
import { GAMES_TO_RANK, type Profile, pointsOf } from '../../shared/players/profile.ts';
import type { Leader } from '../../shared/protocol/players.ts';
import { mask } from '../../shared/safety/filter.ts';
import { shardOf, shards } from '../hash.ts';
import type { Services } from '../ports.ts';
import { failure, type HttpEvent, type Reply, reply } from '../reply.ts';
import { bodyOf, type Document } from '../store/documents.ts';
import { indexed, keyOf, notNewerThan, queryCurrent, sortable, stamp } from '../store/items.ts';
import { publicId } from './blocks.ts';

const SHARDS = 4;
const LEADERS = 50;
const CACHE_SECONDS = 30;

/** Copies a profile's standing to each leaderboard that it has played enough games for. */
export async function rank(
  services: Services,
  personId: string,
  { value, version }: Document<Profile>,
): Promise<void> {
  const ranked = Object.entries(value.ratings).filter(([, { games }]) => games >= GAMES_TO_RANK);
  for (const [game, rating] of ranked) {
    const id = publicId(personId);
    const points = pointsOf(rating);
    const leader: Leader = {
      id,
      name: mask(value.name, 'standard'),
      avatar: value.avatar,
      points,
      games: rating.games,
    };
    const item = {
      body: JSON.stringify(leader),
      version,
      ...indexed(`leaders#${game}#${shardOf(personId, SHARDS)}`, `${sortable(points)}.${id}`),
      ...stamp(services.nowMs() + RECORD_LIFE_MS),
    };
    await services.table.put(keyOf('leader', game, personId), item, notNewerThan(version));
  }
}

export async function unrank(services: Services, personId: string): Promise<void> {
  await Promise.all(GAMES.map(({ id }) => services.table.delete(keyOf('leader', id, personId))));
}

export async function getLeaderboard(services: Services, event: HttpEvent): Promise<Reply> {
  const game = findGame(event.pathParameters?.game ?? '');
  if (!game) return failure(404, 'unknown-game', 'That game is not played here.', CACHE_SECONDS);
  const pages = await Promise.all(
    shards(SHARDS).map((shard) =>
      queryCurrent(services, {
        partition: `leaders#${game.id}#${shard}`,
        index: true,
        descending: true,
        limit: LEADERS,
      }),
    ),
  );
  const leaders = pages
    .flat()
    .map(bodyOf<Leader>)
    .sort((first, second) => second.points - first.points);
  return reply(200, JSON.stringify({ leaders: leaders.slice(0, LEADERS) }), CACHE_SECONDS);
}

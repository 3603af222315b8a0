import { isSameJson } from '../../shared/json.ts';
import type { AudienceResult } from '../../shared/players/result.ts';
import { shardOf } from '../hash.ts';
import type { Item, Key, Services } from '../ports.ts';
import { loadResult } from '../records/store.ts';
import { read, stamp } from '../store/items.ts';
import { TABLE } from '../topology.ts';
import { type AudienceJob, queueForShards, queueJob } from './jobs.ts';
import { changeShow, loadShow, SHARDS, type Show } from './show.ts';
import { loadViewer, VIEWER_LIFE_MS, viewerId } from './viewers.ts';
import { ballotBox } from './votes.ts';

const POINTS = { atStart: 100, atEnd: 10 } as const;
const LEADERS = 10;
/** Ten jobs can share an invocation with the clocks of other rooms, and must not time it out. */
const VIEWERS_PER_JOB = 50;
/** A break this long ends an evening. */
const BREAK_MS = 8 * 60 * 60 * 1000;

type Leader = Show['leaders'][number];

function scoreKey(watch: string, evening: number, viewer: string): Key {
  return { pk: `scores#${watch}#${evening}#${shardOf(viewer, SHARDS)}`, sk: viewer };
}

export async function loadScore(services: Services, watch: string, viewer: string): Promise<number> {
  const { evening } = await loadShow(services, watch);
  return Number((await read(services, scoreKey(watch, evening, viewer)))?.points ?? 0);
}

/** A right prediction is worth less the later it was last changed, and nothing once the game had ended. */
function pointsFor(predictions: Item, { answers, startedAtMs }: AudienceResult, endedAtMs: number): number {
  let points = 0;
  for (const [question, right] of Object.entries(answers)) {
    const atMs = Number(predictions[`atMs:${question}`]);
    if (!right.includes(Number(predictions[`choice:${question}`])) || atMs >= endedAtMs) continue;
    const early = Math.min((endedAtMs - atMs) / (endedAtMs - startedAtMs), 1);
    points += Math.round(POINTS.atEnd + early * (POINTS.atStart - POINTS.atEnd));
  }
  return points;
}

export async function beginScoring(
  services: Services,
  record: string,
  { watch, gameNumber }: AudienceResult,
): Promise<void> {
  const atMs = services.nowMs();
  const { evening } = await changeShow(services, watch, (show) => {
    if ((show.scored?.gameNumber ?? 0) >= gameNumber) return show;
    const afresh = show.scored &&
      atMs - show.scored.atMs > BREAK_MS && { evening: show.evening + 1, leaders: [] };
    return { ...show, ...afresh, scored: { gameNumber, atMs } };
  });
  await queueForShards(services, (shard) => ({ kind: 'score', watch, shard, record, evening }));
}

/** Their total afterwards. The game's number is stored with it, so that no game is added twice. */
async function award(services: Services, key: Key, gameNumber: number, points: number): Promise<number> {
  const name = `game:${gameNumber}`;
  const set = { [name]: 1, ...stamp(services.nowMs() + VIEWER_LIFE_MS) };
  const item =
    (await services.table.update(key, { set, add: { points } }, [{ name, is: 'absent' }])) ??
    (await read(services, key));
  return Number(item?.points ?? 0);
}

function topOf<T extends Omit<Leader, 'name'>>(entries: readonly T[]): T[] {
  const sorted = [...entries].sort(
    (first, second) => second.points - first.points || (first.id < second.id ? -1 : 1),
  );
  return sorted
    .filter(({ id }, index) => sorted.findIndex((other) => other.id === id) === index)
    .slice(0, LEADERS);
}

async function promote(
  services: Services,
  watch: string,
  evening: number,
  totals: readonly Omit<Leader, 'name'>[],
): Promise<void> {
  const named = await Promise.all(
    topOf(totals).map(async (total) => ({
      ...total,
      name: (await loadViewer(services, watch, total.id))?.name ?? '',
    })),
  );
  await changeShow(services, watch, (show) => {
    const leaders = topOf([...show.leaders, ...named]);
    return show.evening !== evening || isSameJson(leaders, show.leaders) ? show : { ...show, leaders };
  });
}

export async function scorePage(services: Services, job: AudienceJob & { kind: 'score' }): Promise<void> {
  const { watch, shard, evening, beyond } = job;
  const result = (await loadResult(services, job.record))?.result;
  const audience = result?.audience;
  if (!audience) return;
  const partition = ballotBox('prediction', watch, audience.gameNumber, shard);
  const page = await services.table.query({ partition, beyond, limit: VIEWERS_PER_JOB });

  const earned = page.map((item) => ({
    id: String(item[TABLE.sortKey]),
    points: pointsFor(item, audience, result.atMs),
  }));
  // Those who played may have known the answers.
  const insiders = await Promise.all(audience.insiders.map((hash) => viewerId(services, watch, hash)));
  const totals = await Promise.all(
    earned
      .filter(({ id, points }) => points > 0 && !insiders.includes(id))
      .map(async ({ id, points }) => ({
        id,
        points: await award(services, scoreKey(watch, evening, id), audience.gameNumber, points),
      })),
  );
  if (totals.length > 0) await promote(services, watch, evening, totals);
  if (page.length === VIEWERS_PER_JOB) await queueJob(services, { ...job, beyond: earned.at(-1)?.id });
}

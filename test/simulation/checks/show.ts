import type { Item } from '../../../lambdas/ports.ts';
import type { GameResult } from '../../../shared/players/result.ts';
import { insidersOf } from '../../../shared/room/core/lookups.ts';
import type { Part } from '../world/simulation.ts';

/** A prediction made this close to a game's end may have been written after it was scored. */
const CLOSE_CALL_MS = 15_000;

/** By the published rule: 100 points at the start, falling evenly to 10 at the end. NaN where it cannot be told. */
function pointsDue(predictions: Item, { audience, atMs: endedAtMs }: GameResult): number {
  let points = 0;
  for (const [question, right] of Object.entries(audience.answers)) {
    const leftMs = endedAtMs - Number(predictions[`atMs:${question}`]);
    if (leftMs < CLOSE_CALL_MS) return Number.NaN;
    if (!right.includes(Number(predictions[`choice:${question}`]))) continue;
    points += Math.round(10 + 90 * Math.min(leftMs / (endedAtMs - audience.startedAtMs), 1));
  }
  return points;
}

/** A poll opens once and counts each viewer once, and a prediction is scored once. */
export const show: Part = {
  exercises: ['poll checked', 'score checked', 'crowd read'],
  start({ world, archive, cloud, request }) {
    /** By ballot, then by viewer: the choices that they were told had counted. */
    const votes = new Map<string, Map<string, Set<number>>>();
    const pollEnds = new Map<string, number>();

    world.events.on('replied', (reply, { routeKey, body }) => {
      const { action, ballot, pass, choice } = routeKey === 'POST /api/audience' && JSON.parse(body);
      if (action !== 'vote') return;
      const voters = votes.get(ballot) ?? votes.set(ballot, new Map()).get(ballot);
      const counted = voters.get(pass) ?? voters.set(pass, new Set()).get(pass);
      if (reply?.statusCode === 200) counted.add(choice);
    });

    world.events.on('put', ({ pk, body }) => {
      const poll = String(pk).startsWith('show#') && JSON.parse(String(body)).poll;
      if (!poll) return;
      if ((pollEnds.get(poll.id) ?? poll.endsAtMs) !== poll.endsAtMs)
        world.fail('doubled', 'A poll was opened twice');
      pollEnds.set(poll.id, poll.endsAtMs);
    });

    world.events.on('stored', ({ room, previous }) => {
      if (room.phase.crowd && !previous.room.phase.crowd) world.count('crowd read');
    });

    function checkPoll({ ballot, counts }) {
      if (!counts) return world.fail('frozen', 'A poll was never counted');
      const voters = [...(votes.get(ballot)?.values() ?? [])];
      if (
        voters.some(({ size }) => size > 1) ||
        counts.reduce((sum, count) => sum + count, 0) > voters.length
      ) {
        world.fail('doubled', `A poll of ${voters.length} viewers counted ${counts}`);
      }
      if (counts.some((count, choice) => count < voters.filter((counted) => counted.has(choice)).length)) {
        world.fail('lost', `A poll counted ${counts}, which leaves out an acknowledged vote`);
      }
      if (voters.length > 0) world.count('poll checked');
    }

    world.events.on('settled', () => {
      for (const { room } of pollEnds.size > 0 ? archive.latest.values() : []) {
        request({ routeKey: 'GET /api/watch/{watch}', pathParameters: { watch: room.watch } }, (reply) => {
          const poll = JSON.parse(reply.body).audience?.poll;
          if (poll) checkPoll(poll);
        });
      }
    });

    world.events.on('ended', () => {
      // Once the clock has gone back, a prediction that was changed after the scoring looks older than it.
      if (votes.size === 0 || world.counts['clock set back']) return;
      const items = cloud.table.items();
      const under = (prefix: string) => items.filter(({ pk }) => String(pk).startsWith(prefix));
      const due = new Map<unknown, number>();
      for (const record of archive.finished.keys()) {
        const result: GameResult = JSON.parse(String(under(`result#${record}`)[0].body));
        if (!result.audience) continue;
        for (const item of under(
          `votes#${result.audience.watch}#prediction#${result.audience.gameNumber}#`,
        )) {
          const [{ tokenHash }] = under(`viewer#${result.audience.watch}#${item.sk}`);
          const hasPlayed = archive.finished
            .get(record)
            .previous.room.phase.roster.flatMap(insidersOf)
            .includes(tokenHash);
          due.set(item.sk, (due.get(item.sk) ?? 0) + (hasPlayed ? 0 : pointsDue(item, result)));
        }
      }
      for (const [viewer, points] of [...due].filter(([, each]) => !Number.isNaN(each))) {
        const scored = Number(under('scores#').find(({ sk }) => sk === viewer)?.points ?? 0);
        if (scored !== points)
          world.fail(
            scored > points ? 'doubled' : 'lost',
            `A viewer has ${scored} points, and earned ${points}`,
          );
        if (points > 0) world.count('score checked');
      }
    });
  },
};

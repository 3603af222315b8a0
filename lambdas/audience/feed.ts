import { findGame } from '../../shared/games/registry.ts';
import type { AudienceView, Feed, ViewerView } from '../../shared/protocol/audience.ts';
import type { Line } from '../../shared/protocol/frames.ts';
import type { RoomView } from '../../shared/protocol/view.ts';
import { hasAudience } from '../../shared/room/core/options.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { isClosed } from '../../shared/room/kinds/closed.ts';
import { stageLine, stageName, stageView } from '../../shared/room/views/stage.ts';
import { publicView } from '../../shared/room/views/view.ts';
import type { Services } from '../ports.ts';
import { failure, type HttpEvent, idParameter, type Reply, reply } from '../reply.ts';
import { resolveAlias } from '../rooms/store.ts';
import { brakeOf, loadSettings } from '../site.ts';
import { FEEDS, loadLines } from '../talk/store.ts';
import { delayedView, delayOfMs } from './delay.ts';
import { pollNames, pollView } from './polls.ts';
import { openInvitations } from './raffle.ts';
import { loadShow } from './show.ts';
import { ballotFor } from './votes.ts';

const CACHE_SECONDS = 2;
const CLOSED_CACHE_SECONDS = 60;
/** Each request is billed, so these set what a viewer costs. */
const POLL_MS = { playing: 3000, quiet: 8000, deserted: 30_000, braked: 30_000, hidden: 20_000 } as const;
const STAGE_LINES = 8;
/** A lively table's. That many more are read, to reach back past a delay. */
const LINES_PER_SECOND = 1;

async function audienceView(services: Services, room: Room, view: RoomView): Promise<AudienceView> {
  const { watch } = room;
  const show = await loadShow(services, watch);
  const box = String(view.gameNumber);
  const isPlaying = view.status === 'playing';
  const questions = isPlaying ? (findGame(view.gameId)?.audience.questions(view.game) ?? []) : [];
  const seats = view.players.map((_, seat) => seat);
  const named = ({ id, name }: ViewerView, approved = false): ViewerView => ({
    id,
    name: stageName(view, name, approved),
  });

  return {
    predictions: await Promise.all(
      questions.map(({ id, choices }) =>
        ballotFor(services, watch, { kind: 'prediction', box, question: id }, choices),
      ),
    ),
    crowd:
      isPlaying && room.options.crowd
        ? await ballotFor(services, watch, { kind: 'crowd', box, question: 'crowd' }, seats)
        : undefined,
    poll: show.poll && {
      ...(await pollView(services, watch, show.poll)),
      names: pollNames(room, view, show.poll),
    },
    invitations: openInvitations(show, services.nowMs()).map((each) => ({
      ...named(each, each.approved),
      untilMs: each.untilMs,
    })),
    leaders: show.leaders.map((leader) => ({ ...named(leader), points: leader.points })),
    scoredGame: show.scored?.gameNumber ?? 0,
  };
}

async function stageLines(services: Services, room: Room, view: RoomView, delayMs: number): Promise<Line[]> {
  const limit = STAGE_LINES + LINES_PER_SECOND * (delayMs / 1000);
  const lines = await loadLines(services, [FEEDS.table(room)], limit);
  return lines
    .filter(({ atMs }) => atMs <= services.nowMs() - delayMs)
    .slice(-STAGE_LINES)
    .map((line) => stageLine(view, line));
}

function paceOf(view: RoomView, audience: AudienceView | undefined): number {
  const isPolling = audience?.poll !== undefined && audience.poll.counts === undefined;
  if (isPolling || (view.status === 'playing' && view.stoppedAtMs === undefined)) return POLL_MS.playing;
  const isAttended = [...view.players.filter(({ bot }) => !bot), ...view.watchers].some(
    ({ online }) => online,
  );
  return isAttended ? POLL_MS.quiet : POLL_MS.deserted;
}

/** `?live` skips the delay, for a stage that the stream's own lag will delay. Neither holds a secret. */
export async function getFeed(services: Services, event: HttpEvent): Promise<Reply> {
  const id = idParameter(event, 'watch');
  const [room, settings] = await Promise.all([
    id ? resolveAlias(services, 'watch', id) : null,
    loadSettings(services),
  ]);
  const brake = brakeOf(settings, services.nowMs());
  if (brake?.feeds === 'closed') {
    return failure(
      503,
      'feeds-closed',
      'Watching is switched off for now. Try again later.',
      CLOSED_CACHE_SECONDS,
    );
  }
  if (!room || isClosed(room)) return failure(404, 'no-such-room', 'No room has that link.', CACHE_SECONDS);

  const delayMs = event.queryStringParameters?.live === undefined ? delayOfMs(room) : 0;
  const view = delayMs > 0 ? await delayedView(services, room) : publicView(room);
  const [audience, lines] = await Promise.all([
    hasAudience(room) ? audienceView(services, room, view) : undefined,
    room.options.stageChat ? stageLines(services, room, view, delayMs) : undefined,
  ]);
  const pollMs = brake ? POLL_MS.braked : paceOf(view, audience);
  const feed: Feed = {
    view: stageView(view),
    pollMs,
    hiddenPollMs: Math.max(pollMs, POLL_MS.hidden),
    lines,
    audience,
  };
  return reply(200, JSON.stringify(feed), CACHE_SECONDS);
}

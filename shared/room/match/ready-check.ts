import { gameTimeMs } from '../core/clock.ts';
import type { StepContext } from '../core/context.ts';
import { seatedHumans } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import { isOnline } from '../core/member.ts';
import type { Waiting } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { policyOf } from '../kinds/index.ts';
import type { ReadyPolicy } from '../kinds/policy.ts';
import { expel, freeSeats, hasEnoughSeated } from '../members/seats.ts';
import { deal } from './deal.ts';

/** From having enough players to the ready check, so that a table can still fill. */
const GATHER_MS = 20_000;
const CHECK_MS = 20_000;
const BOTS_AFTER_MS = 15_000;

export function markReady(waiting: Waiting, member: Human): void {
  if (!waiting.ready.includes(member.id)) waiting.ready = [...waiting.ready, member.id];
}

export function openCheck(room: Room, waiting: Waiting, nowMs: number): void {
  delete waiting.botsAtMs;
  delete waiting.gatherEndsAtMs;
  waiting.checkEndsAtMs ??= gameTimeMs(room, nowMs) + CHECK_MS;
}

function closeCheck(room: Room, waiting: Waiting, policy: ReadyPolicy): void {
  delete waiting.checkEndsAtMs;
  waiting.ready = [];
  // The bots were only there to make up that one table.
  if (policy.offersBots) room.seats = seatedHumans(room);
}

function hasAnswered(waiting: Waiting, member: Human): boolean {
  return waiting.ready.includes(member.id) && isOnline(member);
}

/** Strangers cannot be left to sort out a start among themselves, so a public room does it for them. */
export function reconcileReadyCheck(room: Room, waiting: Waiting, context: StepContext): void {
  const policy = policyOf(room).readyCheck;
  if (!policy) return;
  const nowMs = gameTimeMs(room, context.nowMs);
  waiting.ready = waiting.ready.filter((id) => room.seats.some((member) => member.id === id));
  const isAttended = seatedHumans(room).some(isOnline);
  if (!isAttended) delete waiting.botsOffered;
  else if (freeSeats(room) <= 0) openCheck(room, waiting, context.nowMs);

  if (waiting.checkEndsAtMs !== undefined) {
    const isPossible = (): boolean => isAttended && hasEnoughSeated(room);
    if (isPossible() && seatedHumans(room).every((member) => hasAnswered(waiting, member)))
      deal(room, context);
    if (room.phase !== waiting || isPossible()) return;
    closeCheck(room, waiting, policy);
  }
  const wantsBots = isAttended && policy.offersBots && !waiting.botsOffered && !hasEnoughSeated(room);
  const gathers = isAttended && hasEnoughSeated(room) && policy.gathers(room, waiting);
  waiting.botsAtMs = wantsBots ? (waiting.botsAtMs ?? nowMs + BOTS_AFTER_MS) : undefined;
  waiting.gatherEndsAtMs = gathers ? (waiting.gatherEndsAtMs ?? nowMs + GATHER_MS) : undefined;
}

export function runReadyDeadlines(room: Room, waiting: Waiting, context: StepContext): void {
  const isDue = (atMs = Infinity): boolean => atMs <= gameTimeMs(room, context.nowMs);
  if (isDue(waiting.checkEndsAtMs)) {
    for (const member of seatedHumans(room)) {
      if (!hasAnswered(waiting, member)) expel(room, member, 'not-ready', context);
    }
  }
  if (isDue(waiting.botsAtMs)) waiting.botsOffered = true;
  if (isDue(waiting.gatherEndsAtMs)) openCheck(room, waiting, context.nowMs);
}

import type { ClientFrame } from '../../shared/protocol/frames.ts';
import { ruleOf } from '../../shared/room/commands/table.ts';
import { describeError } from '../faults.ts';
import type { Services, Table } from '../ports.ts';
import { LONGEST_HOLD_MS } from '../rooms/allowances.ts';
import { allow } from '../store/rates.ts';

/** Refusals are written to the table this many at a time, so that the odd one costs nothing. */
export const REFUSALS_PER_WRITE = 20;
const SOCKETS_REMEMBERED = 10_000;

interface Refusals {
  uncounted: number;
  /** By kind of frame: until when it is refused without a look at the table. */
  readonly heldUntilMs: Map<string, number>;
}

/** In the function's memory. The allowances themselves are in the table, so forgetting this only costs some writes. */
const remembered = new WeakMap<Table, Map<string, Refusals>>();

function refusalsOf({ table }: Services, connectionId: string): Refusals {
  const sockets = remembered.get(table) ?? new Map<string, Refusals>();
  remembered.set(table, sockets);
  if (sockets.size >= SOCKETS_REMEMBERED) sockets.clear();
  const refusals = sockets.get(connectionId) ?? { uncounted: 0, heldUntilMs: new Map() };
  sockets.set(connectionId, refusals);
  return refusals;
}

/** Frames of one kind draw on the same allowances. A move and `leave` draw on none, and are never held off. */
function kindOf(frame: ClientFrame): string | undefined {
  if (frame.action !== 'command') return frame.action;
  const allowance = ruleOf(frame.command)?.allowance ?? 'free';
  return allowance === 'free' ? undefined : allowance;
}

export function holdOff(services: Services, connectionId: string, frame: ClientFrame, forMs: number): void {
  const kind = kindOf(frame);
  if (kind) refusalsOf(services, connectionId).heldUntilMs.set(kind, services.nowMs() + forMs);
}

export function isHeldOff({ table, nowMs }: Services, connectionId: string, frame: ClientFrame): boolean {
  const untilMs =
    remembered
      .get(table)
      ?.get(connectionId)
      ?.heldUntilMs.get(kindOf(frame) ?? '') ?? 0;
  return untilMs > nowMs() && untilMs <= nowMs() + LONGEST_HOLD_MS;
}

/** Even a refusal is billed, so no allowance bounds the bill unless a socket that ignores them is closed. */
export async function countRefusal(services: Services, connectionId: string): Promise<void> {
  const refusals = refusalsOf(services, connectionId);
  refusals.uncounted += 1;
  if (refusals.uncounted < REFUSALS_PER_WRITE) return;
  refusals.uncounted = 0;
  try {
    if (!(await allow(services, 'refusalBatchesPerSocket', connectionId)))
      await services.gateway.close(connectionId);
  } catch (error) {
    services.log({ ...describeError(error), event: 'refusals' });
  }
}

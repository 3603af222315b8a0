import { RECORD_LIFE_MS } from '../../shared/limits.ts';
import type { LoggedAction } from '../../shared/protocol/moderation.ts';
import { randomId } from '../../shared/random.ts';
import type { Services } from '../ports.ts';
import { bodyOf } from '../store/documents.ts';
import { queryCurrent, sortable, stamp } from '../store/items.ts';
import { TABLE } from '../topology.ts';

const LOG = 'moderation-log';

/** Before the deed, so that none can be done and go unlogged. */
export async function logAction(
  services: Services,
  action: Omit<LoggedAction, 'atMs'>,
): Promise<LoggedAction> {
  const logged = { ...action, atMs: services.nowMs() };
  const sk = `${sortable(logged.atMs)}.${randomId(services.random, 6)}`;
  await services.table.put(
    { pk: LOG, sk },
    { body: JSON.stringify(logged), ...stamp(logged.atMs + RECORD_LIFE_MS) },
  );
  return logged;
}

export interface LogPage {
  /** Newest first. */
  readonly log: readonly LoggedAction[];
  readonly next?: string;
}

export async function readLog(
  services: Services,
  before: string | undefined,
  limit: number,
): Promise<LogPage> {
  const items = await queryCurrent(services, {
    partition: LOG,
    descending: true,
    beyond: before,
    limit: limit + 1,
  });
  const page = items.slice(0, limit);
  const next = items.length > limit ? String(page.at(-1)?.[TABLE.sortKey]) : undefined;
  return { log: page.map(bodyOf<LoggedAction>), next };
}

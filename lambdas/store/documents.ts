import { LockBusy } from '../faults.ts';
import type { Item, Key, Services } from '../ports.ts';
import { read, stamp, vacant } from './items.ts';

const ATTEMPTS = 12;
const BACKOFF_MS = 150;

/** A JSON value in an item of its own, with a version to lock on. */
export interface Document<T> {
  readonly value: T;
  readonly version: number;
}

export function bodyOf<T>(item: Item): T {
  return JSON.parse(String(item.body)) as T;
}

export async function loadDocument<T>(services: Services, key: Key, empty: T): Promise<Document<T>> {
  const item = await read(services, key);
  return item ? { value: bodyOf<T>(item), version: Number(item.version ?? 0) } : { value: empty, version: 0 };
}

export interface DocumentSpec<T> {
  readonly key: Key;
  readonly empty: T;
  /** From its last change. Without one it is kept for good. */
  readonly lifeMs?: number;
  /** More for its item to carry: the index's keys, or an expiry of its own. */
  readonly fields?: (value: T) => Item;
}

/**
 * Applies `change` under an optimistic lock. It may run again on its own result, when a write lands and
 * its reply is lost, so it must be safe to repeat. Returning the value that it was given writes nothing.
 */
export async function changeDocument<T>(
  services: Services,
  { key, empty, lifeMs, fields }: DocumentSpec<T>,
  change: (value: T) => T | Promise<T>,
): Promise<Document<T>> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = await loadDocument(services, key, empty);
    const value = await change(before.value);
    if (value === before.value) return before;

    const nowMs = services.nowMs();
    const version = before.version + 1;
    const item = {
      body: JSON.stringify(value),
      version,
      ...stamp(lifeMs && nowMs + lifeMs),
      ...fields?.(value),
    };
    const unchanged =
      before.version === 0
        ? [{ name: 'version', is: 'absent' } as const, ...vacant(nowMs)]
        : [{ name: 'version', is: '=', value: before.version } as const];
    if (await services.table.put(key, item, unchanged)) return { value, version };
    await services.sleep(services.random.int(BACKOFF_MS));
  }
  throw new LockBusy();
}

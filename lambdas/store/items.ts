import type { Condition, Item, Key, Range, Services } from '../ports.ts';
import { INDEX, TABLE } from '../topology.ts';
import { upgradeItem } from './format-1/items.ts';

/** Raise it only with a migration in `current`, and a fixture of the old format that keeps opening. */
export const FORMAT = 2;

/** The key of an item that has its partition to itself. */
export function keyOf(...parts: readonly (string | number)[]): Key {
  return { pk: parts.join('#'), sk: '-' };
}

/** What every stored item carries. One with no expiry is meant to last. */
export function stamp(expiresAtMs: number | undefined): Item {
  return expiresAtMs
    ? { format: FORMAT, [TABLE.expiryAttribute]: Math.ceil(expiresAtMs / 1000) }
    : { format: FORMAT };
}

/** The fields that put an item in the index. */
export function indexed(partition: string, sortKey: string): Item {
  return { [INDEX.partitionKey]: partition, [INDEX.sortKey]: sortKey };
}

/** A whole number as text that sorts as the number does. */
export function sortable(number: number): string {
  return String(number).padStart(15, '0');
}

/** DynamoDB takes days to remove an expired item, so every read checks for itself. It also migrates. */
export function current(item: Item | null, nowMs: number): Item | null {
  if (!item || Number(item[TABLE.expiryAttribute]) * 1000 <= nowMs) return null;
  if (Number(item.format) > FORMAT) throw new RangeError('This item was stored by a newer release');
  return item.format === 1 ? upgradeItem(item) : item;
}

export function allCurrent(items: readonly Item[], nowMs: number): Item[] {
  return items.map((item) => current(item, nowMs)).filter((item) => item !== null);
}

export async function read(services: Services, key: Key): Promise<Item | null> {
  return current(await services.table.get(key), services.nowMs());
}

export async function queryCurrent(services: Services, range: Range): Promise<Item[]> {
  return allCurrent(await services.table.query(range), services.nowMs());
}

/** For a copy of something versioned, so that a slow writer cannot put an old state back. */
export function notNewerThan(version: number): Condition {
  return [
    { name: 'version', is: 'absent' },
    { name: 'version', is: '<=', value: version },
  ];
}

/** No item has this key, or the one that does has expired. */
export function vacant(nowMs: number): Condition {
  return [
    { name: TABLE.partitionKey, is: 'absent' },
    { name: TABLE.expiryAttribute, is: '<=', value: Math.floor(nowMs / 1000) },
  ];
}

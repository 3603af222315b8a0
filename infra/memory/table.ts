import type { Condition, Item, Key, Table } from '../../lambdas/ports.ts';
import { INDEX, TABLE } from '../../lambdas/topology.ts';

export interface MemoryTable extends Table {
  items(): Item[];
}

export interface MemoryTableOptions {
  /** Is handed each update of the index, to run when it likes. */
  readonly lagIndex?: (update: () => void) => void;
}

type Partitions = Map<string, Map<string, Item>>;

function holds(item: Item | null, condition: Condition = []): boolean {
  if (condition.length === 0) return true;
  return condition.some((test) => {
    const held = item?.[test.name];
    if (test.is === 'absent' || held === undefined) return test.is === 'absent' && held === undefined;
    if (typeof held !== typeof test.value) return false;
    return { '=': held === test.value, '<=': held <= test.value, '>': held > test.value }[test.is];
  });
}

function partitionIn(partitions: Partitions, name: string): Map<string, Item> {
  const partition = partitions.get(name) ?? new Map<string, Item>();
  partitions.set(name, partition);
  return partition;
}

/** The Table port in memory, for the cost meter, the simulator and the benchmarks. */
export function memoryTable({ lagIndex = (update) => update() }: MemoryTableOptions = {}): MemoryTable {
  const table: Partitions = new Map();
  const index: Partitions = new Map();
  const indexedUnder = new Map<string, string>();
  const find = ({ pk, sk }: Key): Item | null => table.get(pk)?.get(sk) ?? null;

  function reindex(key: Key): void {
    const id = JSON.stringify([key.pk, key.sk]);
    const item = find(key);
    index.get(indexedUnder.get(id) ?? '')?.delete(id);
    indexedUnder.delete(id);
    const partition = item?.[INDEX.partitionKey]?.toString();
    if (partition === undefined || item?.[INDEX.sortKey] === undefined) return;
    indexedUnder.set(id, partition);
    partitionIn(index, partition).set(id, item);
  }

  function store(key: Key, item: Item | null): void {
    const touchesIndex = [find(key), item].some((each) => each?.[INDEX.partitionKey] !== undefined);
    if (item)
      partitionIn(table, key.pk).set(key.sk, {
        ...item,
        [TABLE.partitionKey]: key.pk,
        [TABLE.sortKey]: key.sk,
      });
    else table.get(key.pk)?.delete(key.sk);
    if (touchesIndex) lagIndex(() => reindex(key));
  }

  return {
    items: () => [...table.values()].flatMap((partition) => [...partition.values()]),
    get: async (key) => find(key),
    async put(key, item, condition) {
      if (!holds(find(key), condition)) return false;
      store(key, item);
      return true;
    },
    async update(key, { set = {}, add = {} }, condition) {
      if (!holds(find(key), condition)) return null;
      const item = { ...find(key), ...set };
      for (const [name, amount] of Object.entries(add)) item[name] = Number(item[name] ?? 0) + amount;
      store(key, item);
      return find(key);
    },
    delete: async (key) => store(key, null),
    async query({ partition, index: fromIndex, descending, beyond, limit }) {
      const sortKey = (item: Item): string => String(item[fromIndex ? INDEX.sortKey : TABLE.sortKey]);
      const isBefore = (first: string, second: string): boolean =>
        descending ? first > second : first < second;
      return [...((fromIndex ? index : table).get(partition)?.values() ?? [])]
        .filter((item) => beyond === undefined || isBefore(beyond, sortKey(item)))
        .sort((first, second) => (isBefore(sortKey(first), sortKey(second)) ? -1 : 1))
        .slice(0, limit);
    },
  };
}

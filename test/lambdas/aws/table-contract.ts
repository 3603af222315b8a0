import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { Table } from '../../../lambdas/ports.ts';
import { INDEX } from '../../../lambdas/topology.ts';

const newKey = () => ({ pk: `test#${randomUUID()}`, sk: '-' });
const sortKeys = (items) => items.map(({ sk }) => sk).join('');

/**
 * What the handlers rely on from a Table. Every test has keys of its own, so `open` may return one table
 * again and again. Leave out `races` for an endpoint whose conditional writes are not atomic.
 */
export function describeTable(name: string, open: () => Table, { races = true } = {}): void {
  describe(name, () => {
    test('gives back what was put, with its key, and null for anything else', async () => {
      const [table, key] = [open(), newKey()];
      const item = { text: 'Žofie 🦊', empty: '', zero: 0, time: 1_893_456_000_001, debt: -1.5 };
      expect(await table.get(key)).toBeNull();
      expect(await table.put(key, { ...item, bytes: Uint8Array.of(0, 255) })).toBe(true);
      const { bytes, ...rest } = await table.get(key);
      expect(rest).toEqual({ ...item, ...key });
      expect([...bytes]).toEqual([0, 255]);
      expect(await table.get({ ...key, sk: 'other' })).toBeNull();
    });

    test('a put replaces the whole item, and a delete removes it, twice if need be', async () => {
      const [table, key] = [open(), newKey()];
      await table.put(key, { old: 1 });
      await table.put(key, { fresh: 1 });
      expect(await table.get(key)).toEqual({ ...key, fresh: 1 });
      await table.delete(key);
      await table.delete(key);
      expect(await table.get(key)).toBeNull();
    });

    test.each([
      [true, []],
      [true, [{ name: 'other', is: 'absent' }]],
      [false, [{ name: 'pk', is: 'absent' }]],
      [true, [{ name: 'version', is: '=', value: 10 }]],
      [false, [{ name: 'version', is: '=', value: '10' }]],
      [true, [{ name: 'version', is: '<=', value: 10 }]],
      [false, [{ name: 'version', is: '<=', value: 9 }]],
      [false, [{ name: 'other', is: '<=', value: 10 }]],
      [
        true,
        [
          { name: 'version', is: '=', value: 9 },
          { name: 'version', is: '<=', value: 11 },
        ],
      ],
    ])('a write to version 10 is made (%s) on the condition %j', async (holds, condition) => {
      const [table, putKey, updateKey] = [open(), newKey(), newKey()];
      for (const key of [putKey, updateKey]) await table.put(key, { version: 10 });
      expect(await table.put(putKey, { version: 11 }, condition)).toBe(holds);
      const updated = await table.update(updateKey, { add: { version: 1 } }, condition);
      expect(updated).toEqual(holds ? { ...updateKey, version: 11 } : null);
      for (const key of [putKey, updateKey]) expect((await table.get(key)).version).toBe(holds ? 11 : 10);
    });

    test('an update creates an item unless its condition fails, and keeps the rest of one', async () => {
      const [table, key] = [open(), newKey()];
      expect(
        await table.update(key, { add: { count: 1 } }, [{ name: 'count', is: '<=', value: 9 }]),
      ).toBeNull();
      expect(await table.get(key)).toBeNull();
      await table.update(key, { set: { name: 'Ana' }, add: { count: 2 } });
      expect(await table.update(key, { add: { count: -5 } })).toEqual({ ...key, name: 'Ana', count: -3 });
    });

    test('names and values are never read as expressions', async () => {
      const [table, key] = [open(), newKey()];
      const set = { 'room:a.b[0]': ':0 OR #0', status: 'REMOVE pk', '#1': 1 };
      expect(await table.update(key, { set }, [{ name: 'a.b', is: 'absent' }])).toEqual({ ...key, ...set });
    });

    test.runIf(races)(
      'of writers racing from one version exactly one wins, and racing sums all count',
      async () => {
        const [table, key, sum] = [open(), newKey(), newKey()];
        const race = (write) => Promise.all(Array.from({ length: 12 }, (_, writer) => write(writer)));
        await table.put(key, { version: 1 });
        const won = await race((writer) =>
          table.put(key, { version: 2, writer }, [{ name: 'version', is: '=', value: 1 }]),
        );
        expect(won.filter(Boolean)).toHaveLength(1);
        expect((await table.get(key)).writer).toBe(won.indexOf(true));
        await race(() => table.update(sum, { add: { count: 1 } }));
        expect((await table.get(sum)).count).toBe(12);
      },
    );

    test('a query reads one partition in order, either way, from beyond a key and up to a limit', async () => {
      const [table, { pk }] = [open(), newKey()];
      for (const sk of 'caBdb') await table.put({ pk, sk }, {});
      await table.put({ pk: `${pk}#more`, sk: 'a' }, {});
      const query = async (range) => sortKeys(await table.query({ partition: pk, limit: 9, ...range }));
      expect(await query({})).toBe('Babcd');
      expect(await query({ descending: true, limit: 2 })).toBe('dc');
      expect(await query({ beyond: 'a', limit: 2 })).toBe('bc');
      expect(await query({ beyond: 'b', descending: true })).toBe('aB');
      expect(await query({ partition: `${pk}#none` })).toBe('');
    });

    test('a query reads on past a megabyte', async () => {
      const [table, { pk }] = [open(), newKey()];
      for (const sk of 'abcdef') await table.put({ pk, sk }, { filler: 'x'.repeat(300_000) });
      expect(sortKeys(await table.query({ partition: pk, limit: 5 }))).toBe('abcde');
    });

    test('the index comes to hold whole items, in its own order, for as long as they carry its keys', async () => {
      const [table, { pk }] = [open(), newKey()];
      const ranked = (rank) => ({ [INDEX.partitionKey]: pk, [INDEX.sortKey]: rank, name: 'Ana' });
      const query = (range = {}) => table.query({ partition: pk, index: true, limit: 9, ...range });
      const expectOrder = (order, range) => expect.poll(async () => sortKeys(await query(range))).toBe(order);

      for (const [sk, rank] of ['a3', 'b2', 'c1', 'd4']) await table.put({ pk, sk }, ranked(rank));
      await table.put({ pk, sk: 'e' }, { [INDEX.partitionKey]: pk });
      await expectOrder('cbad');
      await expectOrder('bc', { descending: true, beyond: '3' });
      expect((await query())[0]).toEqual({ pk, sk: 'c', ...ranked('1') });

      await table.update({ pk, sk: 'c' }, { set: ranked('5') });
      await table.put({ pk, sk: 'b' }, {});
      await table.delete({ pk, sk: 'd' });
      await expectOrder('ac');
    });
  });
}

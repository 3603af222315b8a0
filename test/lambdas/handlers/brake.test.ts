import { expect, test } from 'vitest';
import { memoryTable } from '../../../infra/memory/table.ts';
import { brakeHandler } from '../../../lambdas/handlers/brake.ts';
import { brakeOf, changeSettings, loadSettings } from '../../../lambdas/site.ts';
import { alarm, BUDGET, GREETING } from '../../infra/cloud/alerts.ts';

const MINUTE_MS = 60_000;
const NEW_YEAR_MS = Date.UTC(2031, 0);

function site() {
  const clock = { nowMs: Date.UTC(2030, 11, 20) };
  const services: any = { table: memoryTable(), nowMs: () => clock.nowMs, log() {} };
  return {
    clock,
    services,
    hear: (Sns) => brakeHandler(services)({ Records: [{ Sns }] }),
    async feedsAfter(minutes) {
      return brakeOf(await loadSettings(services), clock.nowMs + minutes * MINUTE_MS)?.feeds;
    },
  };
}

test('a breached budget closes the feeds until the month ends, and leaves the other settings alone', async () => {
  const { services, hear } = site();
  await changeSettings(services, () => ({ keys: { rooms: [{ name: 'Mo', hash: 'hash' }] } }));
  await hear(BUDGET);
  expect(await loadSettings(services)).toMatchObject({
    keys: { rooms: [{ name: 'Mo', hash: 'hash' }] },
    brake: { feeds: 'closed', untilMs: NEW_YEAR_MS },
  });
});

test.each([GREETING, alarm('flood', 'OK'), alarm('other', 'ALARM'), { Subject: null, Message: '{}' }])(
  'the brake stays off for $Subject',
  async (message) => {
    const { services, hear } = site();
    await hear(message);
    expect(await loadSettings(services)).toEqual({});
  },
);

test('a flood slows the feeds, closes them if it lasts, and lets go half an hour after it ends', async () => {
  const { clock, hear, feedsAfter } = site();
  await hear(alarm('flood', 'ALARM'));
  expect(await feedsAfter(12)).toBe('slow');
  await hear(alarm('lasting', 'ALARM'));
  await hear(alarm('flood', 'ALARM'));
  expect(await feedsAfter(600)).toBe('closed');
  await hear(alarm('flood', 'OK'));
  expect([await feedsAfter(29), await feedsAfter(31)]).toEqual(['closed', undefined]);
  clock.nowMs += 31 * MINUTE_MS;
  await hear(alarm('flood', 'ALARM'));
  expect(await feedsAfter(1)).toBe('slow');
});

test('a flood whose all-clear is lost holds the brake for a day', async () => {
  const { hear, feedsAfter } = site();
  await hear(alarm('flood', 'ALARM'));
  expect([await feedsAfter(23 * 60), await feedsAfter(25 * 60)]).toEqual(['slow', undefined]);
});

test('neither a flood nor its end loosens the budget’s brake', async () => {
  const { services, hear } = site();
  for (const message of [BUDGET, alarm('flood', 'ALARM'), alarm('flood', 'OK')]) await hear(message);
  expect((await loadSettings(services)).brake).toMatchObject({ feeds: 'closed', untilMs: NEW_YEAR_MS });
});

test('a write that fails is thrown, for Lambda to try again', async () => {
  const { services, hear } = site();
  services.table = { ...services.table, put: () => Promise.reject(new Error('Throttled')) };
  await expect(hear(BUDGET)).rejects.toThrow('Throttled');
});

import { hashSecret } from '../../../lambdas/hash.ts';
import { changeSettings } from '../../../lambdas/site.ts';
import { chance, pick } from '../../../shared/random.ts';
import type { Part } from '../world/simulation.ts';
import { somebodyTakes } from './choose.ts';

const KEY = 'the-key-of-the-simulated-operator';
const BAN_HOURS = 0.05;

/** Strangers report each other, and the operator bans some for a few minutes, and thinks better of it. */
export const operator: Part = {
  exercises: ['ban imposed', 'ban lifted'],
  start(simulation) {
    const { world, cloud, request } = simulation;
    if (!world.has('bans', 0.4)) return;
    const keys = { moderation: [{ name: 'Mo', hash: hashSecret(KEY) }] };
    cloud.invoke({ label: 'key' }, (services) =>
      changeSettings(services, (settings) => ({ ...settings, keys })),
    );

    function ask(body, done) {
      const event = { routeKey: 'POST /api/moderation', body: JSON.stringify({ key: KEY, ...body }) };
      request(event, (reply) => reply?.statusCode === 200 && done(JSON.parse(reply.body)));
    }

    world.sometimes(1, 20_000, async () => {
      if (!(await somebodyTakes(simulation, 'report', { text: '' }))) return;
      ask({ action: 'look' }, ({ reports }) => {
        if (reports.length === 0) return;
        const hours = chance(world.random, 0.7) ? BAN_HOURS : 0;
        const report = pick(world.random, reports).id;
        ask({ action: 'ban', report, hours }, () => world.count(hours ? 'ban imposed' : 'ban lifted'));
      });
    });
  },
};

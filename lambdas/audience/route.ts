import * as v from 'valibot';
import type { AudienceRequest, ViewerPass } from '../../shared/protocol/audience.ts';
import { ok } from '../../shared/result.ts';
import { readName } from '../../shared/room/members/names.ts';
import { isOffensive } from '../../shared/safety/filter.ts';
import { hashSecret } from '../hash.ts';
import type { Services } from '../ports.ts';
import { type Reply, reply } from '../reply.ts';
import { addressOf, posted, refusal, TokenSchema } from '../request.ts';
import { hashAddress } from '../site.ts';
import { keyOf, read } from '../store/items.ts';
import { allow } from '../store/rates.ts';
import { dequeue, enqueue } from './queue.ts';
import { loadScore } from './scores.ts';
import { seal, unseal } from './seals.ts';
import { loadViewer, saveViewer, viewerId } from './viewers.ts';
import { castVote } from './votes.ts';

const DONE = reply(200, '{}');

const watch = v.pipe(v.string(), v.regex(/^\w{1,64}$/));
const sealed = v.pipe(v.string(), v.maxLength(200));

const RequestSchema: v.GenericSchema<unknown, AudienceRequest> = v.variant('action', [
  v.object({ action: v.literal('enter'), watch, token: TokenSchema, name: v.optional(v.string()) }),
  v.object({
    action: v.literal('vote'),
    watch,
    pass: sealed,
    ballot: sealed,
    choice: v.pipe(v.number(), v.integer(), v.minValue(0)),
  }),
  v.object({ action: v.picklist(['queue', 'unqueue', 'score']), watch, pass: sealed }),
]);

/**
 * The limit on an address is met here, once a device, so that a vote needs no second write for it.
 * Like every request of the audience's, this leaves the room's item alone.
 */
async function enter(
  services: Services,
  request: AudienceRequest & { action: 'enter' },
  address: string,
): Promise<Reply> {
  const name = request.name ? readName(request.name) : ok('');
  if (!name.ok) return refusal(400, 'bad-name');
  if (isOffensive(name.value, 'standard')) return refusal(400, 'offensive');

  const tokenHash = hashSecret(request.token);
  const id = await viewerId(services, request.watch, tokenHash);
  const known = await loadViewer(services, request.watch, id);
  // A page that is only reloaded writes nothing, and takes no more of its address's allowance.
  if (!known || (name.value && name.value !== known.name)) {
    if (!(await read(services, keyOf('watch', request.watch)))) return refusal(404, 'no-such-room');
    if (!(await allow(services, 'viewersPerAddress', `${request.watch}#${address}`)))
      return refusal(429, 'rate-limited');
    const viewer = { id, name: name.value, tokenHash, address };
    await saveViewer(services, request.watch, known?.name ? { ...viewer, renamed: 1 } : viewer);
  }
  const pass: ViewerPass = { id, pass: await seal(services, 'pass', request.watch, id) };
  return reply(200, JSON.stringify(pass));
}

async function queue(services: Services, watchId: string, id: string): Promise<Reply> {
  const viewer = await loadViewer(services, watchId, id);
  if (!viewer) return refusal(403, 'bad-viewer');
  if (!viewer.name) return refusal(400, 'bad-name');
  await enqueue(services, watchId, viewer);
  return DONE;
}

export const postAudience = posted(RequestSchema, async (services, request, event) => {
  if (request.action === 'enter')
    return enter(services, request, await hashAddress(services, addressOf(services, event)));
  const viewer = await unseal(services, 'pass', request.watch, request.pass);
  if (!viewer) return refusal(403, 'bad-viewer');

  if (request.action === 'vote') {
    const cast = await castVote(services, request.watch, viewer, request.ballot, request.choice);
    return cast === 'counted' ? DONE : refusal(cast === 'bad-ballot' ? 400 : 409, cast);
  }
  if (request.action === 'score')
    return reply(200, JSON.stringify({ points: await loadScore(services, request.watch, viewer) }));
  if (request.action === 'queue') return queue(services, request.watch, viewer);
  await dequeue(services, request.watch, viewer);
  return DONE;
});

import { type MemoryTable, memoryTable } from '../../../infra/memory/table.ts';
import type { Gateway, Key, Queue, Services, Table } from '../../../lambdas/ports.ts';
import { HANDLER_TIMEOUT_SECONDS } from '../../../lambdas/topology.ts';
import type { ClientFrame } from '../../../shared/protocol/frames.ts';
import { randomFrom, seededRandom } from '../../../shared/random.ts';
import { type Archive, ROOM_PREFIX, type Stored } from './archive.ts';
import { OUTAGE } from './faults.ts';
import type { Wire } from './gateway.ts';
import type { World } from './world.ts';

export const ORIGIN_KEY = 'the-origin-key';
export const REACHED = 'reached ';
export const CRASHED = 'crashed ';
/** A seed's first visit to a kind of await is this much likelier to crash, so that rare ones get their turn. */
const FIRST_VISIT_BOOST = 15;

/** One read of a room, with the time and the source of chance that the handler then decided by. */
export interface Read {
  readonly stored: Stored;
  /** By the server's clock, and by the real one. */
  readonly atMs: number;
  readonly realMs: number;
  readonly seed: number;
}

export interface Cause {
  /** Such as `command`, `wake` or `$disconnect`. */
  readonly label: string;
  readonly frame?: ClientFrame;
  readonly wire?: Wire;
}

export interface Invocation extends Cause {
  readonly number: number;
  readonly reads: Read[];
  /** The sockets that it has been told are gone. */
  readonly gone: string[];
}

/** Comes between a handler and its services, to break a promise on purpose. */
export type Plant = (services: Services, invocation: Invocation, archive: Archive) => Services;

/** The far ends of the ports other than the table, which the gateway and the queue fill in. */
export interface Backends {
  post(connectionId: string, text: string, by: Invocation): 'sent' | 'gone';
  isOpen(connectionId: string): boolean;
  close(connectionId: string): void;
  send(body: string, delaySeconds: number): void;
}

export interface Cloud {
  readonly table: MemoryTable;
  readonly backends: Partial<Backends>;
  /** Runs a handler as Lambda would. `done` gets undefined if it crashed, threw or timed out. */
  invoke<T>(cause: Cause, handle: (services: Services) => Promise<T>, done?: (result?: T) => void): void;
}

type Access = 'read' | 'write' | 'conditional';

const kindOf = (partition: string) => partition.split('#', 1)[0];

/** A function's instance, which serves one invocation at a time. Handlers key what they remember by its table. */
interface Instance {
  readonly table: Table;
  serving?: Table;
}

function coldInstance(): Instance {
  const instance: Instance = {
    table: {
      get: (key) => instance.serving.get(key),
      put: (key, item, when) => instance.serving.put(key, item, when),
      update: (key, changes, when) => instance.serving.update(key, changes, when),
      delete: (key) => instance.serving.delete(key),
      query: (range) => instance.serving.query(range),
    },
  };
  return instance;
}

export function createCloud(world: World, archive: Archive, plant?: Plant): Cloud {
  const { clock, events } = world;
  const backends: Partial<Backends> = {};
  const visited = new Set<string>();
  const table = memoryTable({
    lagIndex: (update) => clock.after(world.strikes('index lags') ? world.between(500, 20_000) : 5, update),
  });
  const warm: Instance[] = [];
  let invocations = 0;

  const latencyMs = () => (world.strikes('call slow') ? world.between(50, 2500) : world.between(2, 12));

  function isFirstVisit(site: string) {
    if (world.calmAtMs !== undefined || visited.has(site)) return false;
    visited.add(site);
    world.count(REACHED + site);
    return true;
  }

  async function put(by: Invocation, key: Key, item, condition) {
    const isRoom = key.pk.startsWith(ROOM_PREFIX);
    if (!(await table.put(key, item, condition))) {
      if (isRoom) world.count('lock conflict');
      return false;
    }
    const written = { ...item, ...key };
    const stored = isRoom && archive.add(written, clock.nowMs);
    if (stored) events.emit('stored', stored, by);
    else if (!isRoom) events.emit('put', written, by);
    return true;
  }

  /** False if the server is suspended, and `run` has been put off until it is not. */
  function isAwake(run: () => void) {
    if (clock.nowMs < world.suspendedUntilMs)
      clock.after(world.suspendedUntilMs - clock.nowMs + world.between(0, 300), run);
    return clock.nowMs >= world.suspendedUntilMs;
  }

  function invoke(cause, handle, done) {
    if (!isAwake(() => invoke(cause, handle, done))) return;
    const invocation: Invocation = { ...cause, number: ++invocations, reads: [], gone: [] };
    const diesAtMs = clock.nowMs + HANDLER_TIMEOUT_SECONDS * 1000;
    let isAlive = true;
    let random = seededRandom(world.random.int(2 ** 32));

    function end(result?) {
      if (!isAlive) return;
      isAlive = false;
      done?.(result);
    }

    /** Hands the handler its answer, unless it has died meanwhile: then its await never returns. */
    function resume(settle, value) {
      if (!isAwake(() => resume(settle, value))) return;
      if (clock.nowMs > diesAtMs) end();
      if (isAlive) settle(value);
    }

    function call<T>(name: string, access: Access, effect: () => T | Promise<T>, failed?: T): Promise<T> {
      const site = `${cause.label}: ${name}`;
      const boost = isFirstVisit(site) ? FIRST_VISIT_BOOST : 1;
      const crash = () => {
        world.count(CRASHED + site);
        end();
      };
      return new Promise((resolve, reject) => {
        async function land() {
          world.trace?.(`#${invocation.number} ${name}`);
          if (isAlive && world.strikes('crash before a call lands', boost)) return crash();
          if (world.strikes(name === 'post' ? 'post answered 429' : 'call throttled'))
            return resume(reject, OUTAGE);
          if (access !== 'read' && world.strikes('write throws, then lands')) {
            clock.after(world.between(1, 3000), effect);
            return resume(reject, OUTAGE);
          }
          const result = await effect();
          if (isAlive && world.strikes('crash after a call lands', boost)) return crash();
          if (access === 'read') return resume(resolve, result);
          if (world.strikes('write lands, then throws')) return resume(reject, OUTAGE);
          if (access === 'conditional' && result && world.strikes('write lands, then fails its condition')) {
            return resume(resolve, failed);
          }
          if (!world.strikes('write sent twice by the SDK')) return resume(resolve, result);
          clock.after(world.between(20, 2500), async () => resume(resolve, await effect()));
        }
        if (isAlive) clock.after(latencyMs(), land);
      });
    }

    function get(key: Key) {
      const stored = key.pk.startsWith(ROOM_PREFIX) && archive.latest.get(key.pk.slice(ROOM_PREFIX.length));
      if (stored) {
        // Chance starts afresh at each read, so that a check can work out what the clock alone would have done.
        const seed = world.random.int(2 ** 32);
        random = seededRandom(seed);
        invocation.reads.push({ stored, atMs: world.serverNowMs(), realMs: clock.nowMs, seed });
      }
      return table.get(key);
    }

    const accessOf = (condition): Access => (condition?.length ? 'conditional' : 'write');
    const gateway: Gateway = {
      post: (id, text) => call('post', 'write', () => backends.post(id, text, invocation)),
      isOpen: (id) => call('isOpen', 'read', () => backends.isOpen(id)),
      close: (id) => call('close', 'write', () => backends.close(id)),
    };
    const queue: Queue = { send: (body, delay) => call('queue', 'write', () => backends.send(body, delay)) };
    const instance = (!world.strikes('cold start') && warm.pop()) || coldInstance();
    instance.serving = {
      get: (key) => call(`get ${kindOf(key.pk)}`, 'read', () => get(key)),
      put: (key, item, when) =>
        call(`put ${kindOf(key.pk)}`, accessOf(when), () => put(invocation, key, item, when), false),
      update: (key, changes, when) =>
        call(`update ${kindOf(key.pk)}`, accessOf(when), () => table.update(key, changes, when), null),
      delete: (key) => call(`delete ${kindOf(key.pk)}`, 'write', () => table.delete(key)),
      query: (range) => call(`query ${kindOf(range.partition)}`, 'read', () => table.query(range)),
    };
    const services: Services = {
      table: instance.table,
      gateway,
      queue,
      lexicon: world.lexicon,
      random: randomFrom((bound) => random.int(bound)),
      allowedOrigins: [],
      originKey: ORIGIN_KEY,
      nowMs: world.serverNowMs,
      sleep: (ms) => new Promise((resolve) => clock.after(ms, () => resume(resolve, undefined))),
      log: (entry) => events.emit('logged', entry),
    };

    world.trace?.(
      `#${invocation.number} starts: ${cause.label} ${cause.wire?.id ?? ''} ${cause.frame?.id ?? ''}`,
    );
    const onReturn = (result) => {
      if (isAlive) warm.push(instance);
      end(result);
    };
    handle(plant?.(services, invocation, archive) ?? services).then(onReturn, (error) => {
      if (error !== OUTAGE && error.name !== 'LockBusy')
        world.fail('error', `A handler threw ${error.stack}`);
      end();
    });
  }

  return { table, backends, invoke };
}

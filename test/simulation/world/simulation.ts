import { httpHandler } from '../../../lambdas/handlers/http.ts';
import type { HttpEvent, Reply } from '../../../lambdas/reply.ts';
import { type Archive, createArchive } from './archive.ts';
import { type Cloud, createCloud, ORIGIN_KEY, type Plant } from './cloud.ts';
import { createGateway, type SocketGateway } from './gateway.ts';
import { createPeople, type People } from './people.ts';
import { createQueue, type WakeQueue } from './queue.ts';
import type { World } from './world.ts';

/** All that an actor or a check is handed. */
export interface Simulation {
  readonly world: World;
  readonly archive: Archive;
  readonly cloud: Cloud;
  readonly queue: WakeQueue;
  readonly gateway: SocketGateway;
  readonly people: People;
  /** Calls the HTTP handler as the CDN would. `done` gets undefined if it crashed. */
  request(event: HttpEvent, done?: (reply?: Reply) => void): void;
}

/** An actor or a check. A run of many seeds fails unless each of its `exercises` was counted. */
export interface Part {
  /** Set on the actors that bring people in. Each seed has one of them, drawn by these shares. */
  readonly share?: number;
  /** By which a run's focus can choose one of those. */
  readonly name?: string;
  readonly exercises: readonly string[];
  start(simulation: Simulation): void;
}

const CDN_HEADERS = {
  'x-origin-key': ORIGIN_KEY,
  'cloudfront-viewer-address': '198.51.100.2:4000',
  'content-type': 'application/json',
};

export function createSimulation(world: World, plant?: Plant): Simulation {
  const archive = createArchive();
  const cloud = createCloud(world, archive, plant);
  const gateway = createGateway(world, cloud);
  return {
    world,
    archive,
    cloud,
    gateway,
    queue: createQueue(world, cloud),
    people: createPeople(world, gateway),
    request(event, done) {
      const handle = (services) => httpHandler(services)({ headers: CDN_HEADERS, ...event });
      cloud.invoke({ label: event.routeKey }, handle, (reply?: Reply) => {
        world.events.emit('replied', reply, event);
        done?.(reply);
      });
    },
  };
}

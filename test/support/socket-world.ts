import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { startStandIns } from '../../infra/local/stand-ins.ts';
import { awsServices } from '../../lambdas/aws/services.ts';
import { httpHandler } from '../../lambdas/handlers/http.ts';
import { socketHandler } from '../../lambdas/handlers/socket.ts';
import { wakeHandler } from '../../lambdas/handlers/wake.ts';
import { builtClient, tempFolder } from './scratch.ts';
import { World } from './world.ts';

/**
 * A World whose people are on real sockets, through the local gateway and the SDK. The clock and the queue stay
 * in the test's hands. Given a data folder it uses that table, and otherwise one in memory.
 */
export class SocketWorld extends World {
  private url: string;
  private opened = new Map<string, Promise<{ wire: WebSocket; connectionId: string }>>();
  private callers = new Map<string, object>();
  private handled = new EventEmitter().setMaxListeners(0);
  private stopServer: () => Promise<void>;

  async open(data: string = undefined) {
    const server = await startStandIns({ data: data ?? tempFolder() }, async ({ environment, clients }) => {
      const real = awsServices({ ...environment, WORD_TABLE_PATH: '' }, clients);
      if (data) Object.assign(this.table, real.table);
      const services = { ...this.services, gateway: real.gateway };
      this.handlers = {
        socket: socketHandler(services),
        wake: wakeHandler(services),
        http: httpHandler(services),
      };
      const handlers = { ...this.handlers, socket: (event) => this.handle(event) };
      return { site: await builtClient(), handlers, close: real.close };
    });
    this.url = server.socketUrl;
    this.stopServer = server.stop;
    return this;
  }

  async close() {
    for (const { wire } of await Promise.all(this.opened.values())) wire.terminate();
    await this.stopServer();
  }

  /** Each socket tells its person's address and the time by the test's clock, in place of the machine's. */
  private async handle(event) {
    const { routeKey, connectionId } = event.requestContext;
    const requestContext = { ...event.requestContext, ...this.callers.get(connectionId) };
    const result = await this.handlers.socket({ ...event, requestContext });
    this.handled.emit(
      `${routeKey} ${event.headers?.['X-Socket'] ?? connectionId} ${event.body}`,
      connectionId,
    );
    return result;
  }

  private async dial(socket, sourceIp: string) {
    const person = this.sockets.get(socket.id);
    const wire = new WebSocket(this.url, { headers: { 'x-socket': socket.id } });
    wire.on('message', (data) => person?.receive(String(data)));
    const [[connectionId]] = await Promise.all([
      once(this.handled, `$connect ${socket.id} undefined`),
      once(wire, 'open'),
    ]);
    this.callers.set(connectionId, { connectedAt: socket.openedAtMs, identity: { sourceIp } });
    return { wire, connectionId };
  }

  /** A pong follows all that was posted before its ping. */
  private async drain() {
    const wires = (await Promise.all(this.opened.values())).map(({ wire }) => wire);
    await Promise.all(
      wires
        .filter((wire) => wire.readyState === WebSocket.OPEN)
        .map((wire) => {
          wire.ping();
          return once(wire, 'pong');
        }),
    );
  }

  override async socketEvent(routeKey: string, socket, sourceIp: string, { body } = { body: undefined }) {
    if (!this.opened.has(socket.id)) this.opened.set(socket.id, this.dial(socket, sourceIp));
    const { wire, connectionId } = await this.opened.get(socket.id);
    const done = once(this.handled, `${routeKey} ${connectionId} ${body}`);
    if (routeKey === '$disconnect') wire.close();
    else wire.send(body);
    await done;
    await this.drain();
  }

  override async wake(body: string, receives = 1) {
    const isHandled = await super.wake(body, receives);
    await this.drain();
    return isHandled;
  }

  override async http(path: string, options = {}) {
    const reply = await super.http(path, options);
    await this.drain();
    return reply;
  }
}

/** Closed when the test ends. */
export async function socketWorld(seed = 1) {
  const world = await new SocketWorld(seed).open();
  (await import('vitest')).onTestFinished(() => world.close());
  return world;
}

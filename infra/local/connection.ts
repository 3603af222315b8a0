import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { frameSizes } from './frame-sizes.ts';
import type { Invoke } from './lambda.ts';
import { FRAME_BYTES, type Limits } from './limits.ts';
import type { SlowLane } from './slow-lane.ts';
import { type Caller, socketEvent } from './socket-events.ts';

export const CLOSE = { normal: 1000, goingAway: 1001, binary: 1003, policy: 1008, tooBig: 1009 } as const;

/** A page has a command, a heartbeat and a history on their way at most. More than that is a flood. */
const CONCURRENT_FRAMES = 3;
const UNREAD_BYTES = 4 * 1024 * 1024;

export interface Connection {
  readonly caller: Caller;
  lastActiveMs(): number;
  /** False when the socket has gone. */
  send(data: Buffer): boolean;
  close(code: number, reason: string): void;
}

interface Settings {
  readonly caller: Caller;
  readonly limits: Limits;
  readonly invoke: Invoke<'socket'>;
  readonly slowLane: SlowLane;
  /** Called once, as soon as either side closes. */
  readonly onEnd: () => void;
}

/** One open socket, held to API Gateway's limits. `wire` is the stream underneath it. */
export function runConnection(socket: WebSocket, wire: Duplex, settings: Settings): Connection {
  const { caller, limits, invoke, slowLane, onEnd } = settings;
  const idle = setTimeout(() => close(CLOSE.goingAway, 'Going away'), limits.idleMs);
  const life = setTimeout(() => close(CLOSE.goingAway, 'Going away'), limits.connectionMs);
  const backlog: string[] = [];
  let lastActiveMs = Date.now();
  let running = 0;
  let ended = false;

  function end(): void {
    if (ended) return;
    ended = true;
    clearTimeout(idle);
    clearTimeout(life);
    onEnd();
  }

  function close(code: number, reason: string): void {
    backlog.length = 0;
    socket.resume();
    socket.close(code, reason);
    end();
  }

  function touch(): void {
    lastActiveMs = Date.now();
    idle.refresh();
  }

  function send(data: Buffer): boolean {
    if (socket.bufferedAmount > UNREAD_BYTES) close(CLOSE.policy, 'Too much unread');
    if (socket.readyState !== socket.OPEN) return false;
    touch();
    let rest = data;
    for (; rest.length > FRAME_BYTES; rest = rest.subarray(FRAME_BYTES)) {
      socket.send(rest.subarray(0, FRAME_BYTES), { binary: false, fin: false });
    }
    socket.send(rest, { binary: false });
    return true;
  }

  async function handle(body: string): Promise<void> {
    const event = { ...socketEvent('$default', caller), body };
    if ((await invoke(event)) !== null) return;
    const { connectionId, requestId } = event.requestContext;
    send(Buffer.from(JSON.stringify({ message: 'Internal server error', connectionId, requestId })));
  }

  async function runAtOnce(body: string): Promise<void> {
    running += 1;
    await handle(body);
    running -= 1;
  }

  async function runNextInBacklog(): Promise<void> {
    const body = backlog.shift();
    if (body !== undefined) await handle(body);
  }

  /** One frame a turn, so that floods take turns too. Meanwhile the rest wait in the network's buffers. */
  async function drainBacklog(): Promise<void> {
    socket.pause();
    while (backlog.length > 0) await slowLane(runNextInBacklog);
    socket.resume();
  }

  const checkFrame = (bytes: number): void => {
    if (bytes > FRAME_BYTES) close(CLOSE.tooBig, 'Frame too big');
  };
  wire.prependListener('data', frameSizes(checkFrame));

  socket.on('message', (data, isBinary) => {
    if (ended) return;
    if (isBinary) return close(CLOSE.binary, 'Binary is not supported');
    touch();
    if (running < CONCURRENT_FRAMES && !socket.isPaused) return void runAtOnce(data.toString());
    backlog.push(data.toString());
    if (!socket.isPaused) void drainBacklog();
  });
  // A breach of the protocol, which `ws` has already answered with the right close code.
  socket.on('error', end);
  socket.on('close', end);

  return { caller, lastActiveMs: () => lastActiveMs, send, close };
}

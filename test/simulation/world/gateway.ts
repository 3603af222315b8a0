import { socketHandler } from '../../../lambdas/handlers/socket.ts';
import type { ServerFrame } from '../../../shared/protocol/frames.ts';
import { pick } from '../../../shared/random.ts';
import type { Cloud } from './cloud.ts';
import type { Fault } from './faults.ts';
import type { World } from './world.ts';

export const IDLE_LIMIT_MS = 10 * 60_000;
export const AGE_LIMIT_MS = 2 * 60 * 60_000;
export const LATEST_FRAME_MS = 30_000;
const FRAME_BYTES = 32 * 1024;
/** What the gateway itself sends when a handler dies. */
const GATEWAY_ERROR = '{"message":"Internal server error","connectionId":"-","requestId":"-"}';

const TO_SERVER = [
  'frame to the server lost',
  'frame to the server late',
  'frame to the server repeated',
] as const;
const TO_CLIENT = ['frame to a client lost', 'frame to a client late', 'frame to a client repeated'] as const;

export interface Peer {
  readonly name: string;
  /** The hash of the token that it holds. */
  readonly tokenHash: string;
  readonly address: string;
  /** It changes tokens and sends no tickets, so the checks of what one device is sent pass it by. */
  readonly isTroll?: true;
  onOpen(): void;
  onText(text: string, frame?: ServerFrame): void;
  onClose(): void;
}

/** One socket, both ends of it. */
export interface Wire {
  readonly id: string;
  readonly peer: Peer;
  /** Undefined until the gateway has accepted it. */
  connectedAtMs?: number;
  /** As the gateway sees it. */
  isOpen: boolean;
  /** Nothing gets through either way, and neither end is told. */
  isHalfOpen: boolean;
  send(text: string): void;
  /** The client closes it. */
  close(): void;
  /** The gateway closes it. */
  cut(): void;
}

export interface SocketGateway {
  dial(peer: Peer): Wire;
}

export function createGateway(world: World, cloud: Cloud): SocketGateway {
  const { clock, events } = world;
  const wires = new Map<string, Wire & { receive(text: string, frame: ServerFrame): void }>();
  const hopMs = () => world.between(10, 60);
  const lateMs = () => world.between(100, pick(world.random, [1000, 6000, LATEST_FRAME_MS]));

  /** Its copy comes as late as any can, when the player may have moved on. */
  const echoesQuickPlay = world.has('late quick play', 0.3);

  /** As in the local gateway, it never goes back. */
  let lastConnectedAt = 0;

  function carry([lost, late, repeated]: readonly Fault[], arrive: () => void) {
    if (world.strikes(lost)) return;
    clock.after(world.strikes(late) ? lateMs() : hopMs(), arrive);
    if (world.strikes(repeated)) clock.after(pick(world.random, [hopMs, lateMs])(), arrive);
  }

  function dial(peer: Peer): Wire {
    const id = `socket~${wires.size + 1}`;
    let isClosedByPeer = false;
    let activeAtMs = 0;
    /** By the server's clock. */
    let connectedAt = 0;
    let cancelLimit: (() => void) | undefined;

    function invoke(routeKey: string, body?: string, done?) {
      const frame = body && JSON.parse(body);
      const identity = { sourceIp: peer.address };
      const event = {
        requestContext: { routeKey, connectionId: id, connectedAt, identity },
        body,
      };
      cloud.invoke(
        { label: frame?.action ?? routeKey, frame, wire },
        (given) => socketHandler(given)(event),
        done,
      );
    }

    function toPeer(tell: () => void) {
      if (!isClosedByPeer && !wire.isHalfOpen) tell();
    }

    function enforceLimits() {
      const idleInMs = activeAtMs + IDLE_LIMIT_MS - clock.nowMs;
      const oldInMs = wire.connectedAtMs + AGE_LIMIT_MS - clock.nowMs;
      if (idleInMs > 0 && oldInMs > 0) {
        cancelLimit = clock.after(Math.min(idleInMs, oldInMs), enforceLimits);
        return;
      }
      world.count(oldInMs <= 0 ? 'socket closed at two hours' : 'socket closed as idle');
      wire.cut();
    }

    function accept(result) {
      if (result?.statusCode !== 200) return toPeer(peer.onClose);
      wire.isOpen = true;
      activeAtMs = clock.nowMs;
      enforceLimits();
      if (isClosedByPeer) wire.cut();
      else clock.after(hopMs(), () => toPeer(peer.onOpen));
    }

    const wire = {
      id,
      peer,
      connectedAtMs: undefined,
      isOpen: false,
      isHalfOpen: false,
      send(text) {
        world.trace?.(`${peer.name} sends on ${id}: ${text}`);
        if (world.strikes('socket half open')) wire.isHalfOpen = true;
        if (!wire.isOpen || wire.isHalfOpen || isClosedByPeer) return;
        activeAtMs = clock.nowMs;
        // Once the gateway has a frame, its handler runs, whatever becomes of the socket.
        carry(TO_SERVER, () =>
          invoke('$default', text, (result) => result || toPeer(() => peer.onText(GATEWAY_ERROR))),
        );
        if (echoesQuickPlay && text.includes('"quickPlay"'))
          clock.after(LATEST_FRAME_MS, () => invoke('$default', text));
        if (world.strikes('socket cut', 3)) wire.cut();
      },
      receive(text, frame) {
        if (!wire.isHalfOpen) activeAtMs = clock.nowMs;
        carry(TO_CLIENT, () => toPeer(() => peer.onText(text, frame)));
        if (world.strikes('socket cut', 0.3)) wire.cut();
      },
      close() {
        isClosedByPeer = true;
        if (!wire.isHalfOpen) clock.after(hopMs(), wire.cut);
      },
      cut() {
        if (!wire.isOpen) return;
        world.trace?.(`${id} of ${peer.name} closes`);
        wire.isOpen = false;
        cancelLimit();
        clock.after(hopMs(), () => toPeer(peer.onClose));
        if (world.strikes('disconnect lost')) return;
        clock.after(world.strikes('disconnect late') ? lateMs() : 5, () => invoke('$disconnect'));
        if (world.strikes('disconnect repeated')) clock.after(lateMs(), () => invoke('$disconnect'));
      },
    };
    wires.set(id, wire);

    clock.after(hopMs(), () => {
      if (world.strikes('connection refused')) return toPeer(peer.onClose);
      wire.connectedAtMs = clock.nowMs;
      lastConnectedAt = Math.max(world.serverNowMs(), lastConnectedAt + 1);
      connectedAt = lastConnectedAt;
      invoke('$connect', undefined, accept);
    });
    return wire;
  }

  Object.assign(cloud.backends, {
    post(id, text, by) {
      const wire = wires.get(id);
      const frame = JSON.parse(text);
      if (Buffer.byteLength(text) > FRAME_BYTES) world.fail('error', `A ${frame.type} frame is over 32 KB`);
      world.trace?.(`#${by.number} posts to ${wire.peer.name} on ${id}: ${text}`);
      if (!wire.peer.isTroll) events.emit('posted', frame, text, wire, by);
      if (!wire.isOpen || world.strikes('post answered 410')) {
        by.gone.push(id);
        return 'gone';
      }
      wire.receive(text, frame);
      return 'sent';
    },
    isOpen: (id) => wires.get(id).isOpen,
    close: (id) => wires.get(id).cut(),
  });
  return { dial };
}

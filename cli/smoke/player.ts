import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { fill, findOffer, type Offer } from '../../shared/offers.ts';
import type { ServerFrame } from '../../shared/protocol/frames.ts';
import type { RoomView } from '../../shared/protocol/view.ts';
import { must } from '../../shared/result.ts';
import { causeOf, RETRY_MS, SmokeFailure, type Target } from './site.ts';

/** A frame that Lambda throttled gets no answer of ours, so silence for this long means: send it again. */
const SILENCE_MS = 2000;

const ADVICE: Readonly<Record<string, string>> = {
  'key-needed': 'give the rooms key with --key or BACKROOM_KEY',
  'site-busy': 'the brake is on, as "backroom brake" will show',
};

/** One seat, on a socket of its own. It uses only what the contract promises. */
export class Player {
  readonly token = randomUUID();
  private readonly socket: WebSocket;
  private readonly changes = new EventEmitter();
  private readonly answers = new Map<string, ServerFrame>();
  private latest?: ServerFrame & { type: 'view' };
  private fault?: string;

  constructor(
    readonly name: string,
    private readonly target: Target,
    socketUrl: string,
  ) {
    // With the Origin that a browser would send, since a site can let programs in and keep its own page out.
    this.socket = new WebSocket(socketUrl, { origin: target.url })
      .on('message', (data) => this.receive(String(data)))
      .on('error', (error) => {
        this.fault ??= `the socket at ${socketUrl} failed (${causeOf(error)})`;
      })
      .on('close', (code) => {
        this.fault ??= `${name}’s socket was closed with ${code}`;
      });
    for (const event of ['open', 'message', 'close'])
      this.socket.on(event, () => this.changes.emit('change'));
  }

  get view(): RoomView {
    return must(this.latest, 'view').view;
  }

  private receive(text: string): void {
    try {
      const frame: ServerFrame = JSON.parse(text);
      if (frame.type === 'view' && frame.seq > (this.latest?.seq ?? -1)) this.latest = frame;
      const id = frame.type === 'view' ? frame.ack : frame.type && 'id' in frame && frame.id;
      if (id) this.answers.set(id, frame);
    } catch {
      this.fault ??= `${this.name} was sent a frame that is not a JSON object`;
    }
  }

  private async waitFor<T>(
    what: () => string,
    look: () => T | undefined | false,
    nudge: () => void,
  ): Promise<T> {
    const giveUpAtMs = Date.now() + this.target.patienceMs;
    for (;;) {
      const found = look();
      if (found) return found;
      if (this.fault) throw new SmokeFailure(this.fault);
      const leftMs = giveUpAtMs - Date.now();
      if (leftMs <= 0) throw new SmokeFailure(`${this.name} waited in vain for ${what()}`);
      const signal = AbortSignal.timeout(Math.min(SILENCE_MS, leftMs));
      await once(this.changes, 'change', { signal }).catch(nudge);
    }
  }

  /** Resolves to the first thing that `look` finds in the view, which a heartbeat repairs meanwhile. */
  until<T>(what: string, look: (view: RoomView) => T | undefined | false): Promise<T> {
    const { room } = must(this.latest, 'view');
    const sync = (): void =>
      this.socket.send(JSON.stringify({ action: 'sync', id: randomUUID(), room, seq: this.latest?.seq }));
    return this.waitFor(
      () => what,
      () => look(this.view),
      sync,
    );
  }

  private async ask(what: string, frame: object): Promise<void> {
    const id = randomUUID();
    const send = (): void => this.socket.send(JSON.stringify({ ...frame, id }));
    let wasLimited = false;
    const settled = (): ServerFrame | undefined => {
      const answer = this.answers.get(id);
      this.answers.delete(id);
      if (answer?.type !== 'refused' || answer.code !== 'rate-limited') return answer;
      wasLimited = true;
      setTimeout(send, RETRY_MS);
    };
    // The handlers also say "rate-limited" when they cannot reach the table.
    const awaited = (): string =>
      `an answer to ${what}${wasLimited ? ' other than "rate-limited" (see the socket handler’s log)' : ''}`;

    send();
    const answer = await this.waitFor(awaited, settled, send);
    if (answer.type !== 'refused') return;
    const why = ADVICE[answer.code] ?? String(answer.message).replace(/\.$/, '');
    throw new SmokeFailure(`${this.name}’s ${what} was refused as ${answer.code}: ${why}`);
  }

  async enter(action: 'create' | 'join', fields: object): Promise<void> {
    await this.waitFor(
      () => 'the socket to open',
      () => this.socket.readyState === WebSocket.OPEN,
      () => {},
    );
    await this.ask(action, { action, token: this.token, name: this.name, ...fields });
    if (!this.latest) throw new SmokeFailure(`${this.name}’s ${action} was not answered with a view`);
  }

  /** Any list of choices that `values` leaves open gets its first. */
  async matchOffer(offer: Offer, values: object = {}): Promise<void> {
    const firsts = Object.entries(offer).flatMap(([name, field]) =>
      Array.isArray(field) ? [[name, field[0]]] : [],
    );
    const command = fill(offer, { ...Object.fromEntries(firsts), ...values });
    await this.ask(offer.type, { action: 'command', room: this.latest?.room, command });
  }

  async take(type: string, values: object = {}): Promise<void> {
    await this.matchOffer(
      await this.until(`an offer to ${type}`, ({ offers }) => findOffer(offers, type)),
      values,
    );
  }

  close(): void {
    this.socket.terminate();
  }
}

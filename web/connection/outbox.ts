import type { ClientFrame } from '../../shared/protocol/frames.ts';
import type { Refusal } from '../../shared/result.ts';
import { isMoveTicket } from '../../shared/room/core/receipts.ts';
import { alarm, backoffMs } from './alarm.ts';
import type { Platform } from './types.ts';

const RESEND_MS = { least: 4000, most: 12_000 } as const;
const LIMITED_MS = { least: 800, most: 10_000 } as const;

/** Sends frames one at a time, since the gateway keeps no order, and each until it is answered. */
export interface Outbox {
  push(frame: ClientFrame): Promise<Refusal | null>;
  answer(id: string, refusal: Refusal | null): void;
  /** Whether there is a socket to send on. */
  setReady(ready: boolean): void;
  /** Ends every frame that is still waiting. */
  abandon(refusal: Refusal): void;
}

interface Waiting {
  readonly frame: ClientFrame;
  /** The server has asked for it to be sent later. */
  isPutOff?: true;
  resolve(refusal: Refusal | null): void;
}

/** The server holds these to no allowance, so they do not wait behind a frame that has used one up. */
function isUrgent({ frame }: Waiting): boolean {
  return frame.action === 'command' && (isMoveTicket(frame.command.ticket) || frame.command.type === 'leave');
}

export function createOutbox(platform: Platform, send: (frame: ClientFrame) => void): Outbox {
  const queue: Waiting[] = [];
  const resend = alarm(platform, flush);
  let isReady = false;
  let tries = 0;

  function flush(): void {
    resend.clear();
    const head = queue[0];
    if (!head || !isReady) return;
    resend.set(backoffMs(platform, tries++, RESEND_MS.least, RESEND_MS.most));
    send(head.frame);
  }

  function overtake(): boolean {
    const [head] = queue;
    const index = queue.findIndex(isUrgent);
    if (!head?.isPutOff || index <= 0) return false;
    queue.unshift(...queue.splice(index, 1));
    tries = 0;
    flush();
    return true;
  }

  return {
    push: (frame) =>
      new Promise((resolve) => {
        if (queue.push({ frame, resolve }) === 1) flush();
        else overtake();
      }),
    answer(id, refusal) {
      const [head] = queue;
      if (head?.frame.id !== id) return;
      if (refusal?.code === 'rate-limited') {
        head.isPutOff = true;
        if (!overtake()) resend.set(backoffMs(platform, tries - 1, LIMITED_MS.least, LIMITED_MS.most));
        return;
      }
      queue.shift()?.resolve(refusal);
      tries = 0;
      flush();
    },
    setReady(ready) {
      isReady = ready;
      tries = 0;
      flush();
    },
    abandon(refusal) {
      resend.clear();
      for (const { resolve } of queue.splice(0)) resolve(refusal);
    },
  };
}

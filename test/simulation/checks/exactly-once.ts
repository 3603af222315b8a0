import { findByToken } from '../../../shared/room/core/lookups.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import type { Stored } from '../world/archive.ts';
import type { Invocation } from '../world/cloud.ts';
import type { Part } from '../world/simulation.ts';
import { isLeftAlone, onlyDropsSockets, orderOf, wasIdle } from './effects.ts';

/** These say "ask again", or "ask elsewhere", and nothing of whether the command was done. */
const UNDECIDED = ['rate-limited', 'not-joined', 'replaced'];

interface Entry {
  readonly writers: Invocation[];
  effect?: Stored;
  isAcknowledged?: true;
}

function isPresent(room: Room | undefined, tokenHash: string): boolean {
  return room !== undefined && findByToken(room, tokenHash) !== undefined;
}

/** A command's effect is the difference between the room as stored and the room as it would have been without it. */
export const exactlyOnce: Part = {
  exercises: ['lock conflict', 'command acknowledged', 'resend recognised', 'idle command acknowledged'],
  start({ world }) {
    const ledger = new Map<string, Entry>();
    const latest = new Map<string, Entry>();
    const admitted = new Set<string>();
    const entryOf = (id: string) => ledger.get(id) ?? ledger.set(id, { writers: [] }).get(id);

    function noteAdmission({ room, previous }: Stored, { frame, wire }: Invocation) {
      const { tokenHash, name } = wire.peer;
      if (isPresent(previous?.room, tokenHash) || !isPresent(room, tokenHash)) return;
      // Across rooms, since quick play may try several.
      if (admitted.has(tokenHash + frame.id))
        world.fail('doubled', `One ${frame.action} brought ${name} in twice`);
      admitted.add(tokenHash + frame.id);
    }

    world.events.on('stored', (stored, by) => {
      world.trace?.(`#${by.number} stores version ${stored.room.version}`);
      const read = by.reads.findLast((each) => each.stored === stored.previous);
      if (stored.previous && !read)
        return world.fail('lost', `#${by.number} overwrote a room that it had not read`);
      if (by.frame && 'token' in by.frame) noteAdmission(stored, by);

      const order = orderOf(by);
      // Taking a seat writes the table that is given up for it, too.
      if (order?.room !== stored.room.id) return;
      const entry = entryOf(order.id);
      entry.writers.push(by);
      if (isLeftAlone(world, read, by, stored.room) || onlyDropsSockets(world, read, by, stored.room)) return;
      if (entry.effect || entry.isAcknowledged) {
        world.fail('doubled', `The ${order.command.type} ${order.id} took effect again`);
      }
      entry.effect = stored;
      latest.set(by.wire.peer.name, entry);
      world.count(`command ${order.command.type}`);
      world.events.emit('effect', stored, by);
    });

    world.events.on('posted', (frame, _text, _to, by) => {
      const order = orderOf(by);
      if (!order) return;
      const entry = entryOf(order.id);
      const { type } = order.command;

      if (frame.type === 'refused') {
        const sawEffect = entry.effect && by.reads.at(-1)?.stored.room.version >= entry.effect.room.version;
        // Once its sender has moved on, nobody is waiting for the answer to a late copy.
        if (sawEffect && latest.get(by.wire.peer.name) === entry && !UNDECIDED.includes(frame.code)) {
          world.fail('lost', `The ${type} ${order.id} was done, and then refused as ${frame.code}`);
        }
        return;
      }
      if ((frame.type === 'ack' ? frame.id : 'ack' in frame && frame.ack) !== order.id) return;
      if (entry.effect && !entry.writers.includes(by)) world.count('resend recognised');
      if (entry.isAcknowledged) return;
      entry.isAcknowledged = true;
      world.count('command acknowledged');
      if (entry.effect) return;

      const reads = [by, ...entry.writers].flatMap((each) => each.reads);
      if (reads.some((read) => wasIdle(world, read, by.wire.peer.tokenHash, order))) {
        world.count('idle command acknowledged');
      } else {
        world.fail('lost', `The ${type} ${order.id} was acknowledged, and never stored`);
      }
    });
  },
};

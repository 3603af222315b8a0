import { findByToken, humansOf } from '../../../shared/room/core/lookups.ts';
import { seqOf } from '../../../shared/room/views/publish.ts';
import { sameJson, storedAt, viewOf } from '../world/archive.ts';
import { isWorking, type Tab } from '../world/people.ts';
import type { Part } from '../world/simulation.ts';

/** Nobody is shown a state that was not stored, or an older one after a newer. */
export const views: Part = {
  exercises: ['whole view checked', 'client view checked', 'frames reordered'],
  start({ world, archive, people }) {
    const highest = new Map<string, number>();
    /** For each tab: the number of its view, and those of the frames that it has been handed since. */
    const progress = new Map<Tab, { seq: number; offered: number[] }>();
    const progressOf = (tab: Tab) =>
      progress.get(tab) ?? progress.set(tab, { seq: -1, offered: [] }).get(tab);

    world.events.on('stored', ({ room }) => {
      for (const member of humansOf(room)) {
        const key = room.id + member.tokenHash;
        const seq = seqOf(room, member);
        if (seq < highest.get(key)) world.fail('stale', `The seq of ${member.name} fell`);
        highest.set(key, seq);
      }
    });

    world.events.on('posted', (frame, _text, { peer }) => {
      if (frame.type !== 'view' && frame.type !== 'patch') return;
      const stored = storedAt(archive, frame.room, peer.tokenHash, frame.seq);
      if (!stored)
        return world.fail('unstored', `${peer.name} was sent seq ${frame.seq}, which is not stored`);
      if (frame.type === 'patch') return;
      world.count('whole view checked');
      if (!sameJson(frame.view, viewOf(stored, peer.tokenHash))) {
        world.fail('unstored', `${peer.name} was sent a view that is not the stored one of seq ${frame.seq}`);
      }
    });

    world.events.on('received', (frame, tab) => {
      if (frame.type !== 'view' && frame.type !== 'patch') return;
      const { seq, offered } = progressOf(tab);
      if (frame.seq < Math.max(seq, ...offered)) world.count('frames reordered');
      if (frame.seq > seq) offered.push(frame.seq);
    });

    world.events.on('view', (tab) => {
      const { tokenHash } = tab.device;
      const held = progressOf(tab);
      const shows = (seq: number) =>
        sameJson(tab.view, viewOf(storedAt(archive, tab.room, tokenHash, seq), tokenHash));
      // The lowest, since a view can come round again, as when somebody drops out and returns.
      const seq = held.offered.sort((first, second) => first - second).find(shows);
      if (seq === undefined) {
        return world.fail('unstored', `${tab.person.name} sees a view that is not stored, or is not newer`);
      }
      world.count('client view checked');
      held.seq = seq;
      held.offered = held.offered.filter((each) => each > seq);
    });

    world.events.on('settled', () => {
      for (const tab of people.all.flatMap(({ tabs }) => tabs.filter(isWorking))) {
        const { tokenHash } = tab.device;
        const stored = archive.latest.get(tab.room);
        if (!stored || !sameJson(tab.view, viewOf(stored, tokenHash))) {
          world.fail('stale', `${tab.person.name} never caught up with the room`);
        }
        const member = stored && findByToken(stored.room, tokenHash);
        if (member && member.socket?.connectionId !== tab.wires.at(-1).id) {
          world.fail('stale', `${tab.person.name} has a working page that the room does not post to`);
        }
      }
    });
  },
};

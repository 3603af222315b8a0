import { findByToken, seatedHumans, seatOf } from '../../../shared/room/core/lookups.ts';
import { hashesOf } from '../../../shared/room/core/member.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { playingOf } from '../../../shared/room/core/room.ts';
import { reportable } from '../../../shared/room/members/reportable.ts';
import type { Read } from '../world/cloud.ts';
import type { Part } from '../world/simulation.ts';

/** The shortest wait, which is all that can be told without the rule that lengthens it. */
const LEAST_WAIT_MS = 2 * 60_000;

/** Nobody who is barred is dealt in, nobody sits at two public tables, and nobody sees two roles of one game. */
export const gate: Part = {
  exercises: ['deal checked', 'deal without somebody barred', 'seat given up for another table'],
  start({ world, archive }) {
    /** By hash, every version of their sanctions, with the real time at which it was stored. */
    const sanctions = new Map<string, { storedAtMs: number; endsAtMs: number }[]>();
    const blocks: string[][] = [];
    const rolesSeen = new Map<string, number>();

    world.events.on('put', ({ pk, body }) => {
      const [kind, who] = String(pk).split('#');
      if (kind !== 'sanctions') return;
      const { bannedUntilMs = 0, walkOuts = [] } = JSON.parse(String(body));
      const waits = walkOuts.flatMap(({ atMs, undone }) => (undone ? [] : atMs + LEAST_WAIT_MS));
      const version = { storedAtMs: world.clock.nowMs, endsAtMs: Math.max(bannedUntilMs, ...waits) };
      sanctions.set(who, [...(sanctions.get(who) ?? []), version]);
    });

    /** For the whole time from the handler's read of the room to its write, so that no race can excuse it. */
    function isBarred(hash: string, read: Read): boolean {
      const versions = sanctions.get(hash) ?? [];
      const first = versions.findLastIndex(({ storedAtMs }) => storedAtMs < read.realMs);
      const nowMs = Math.max(read.atMs, world.serverNowMs());
      const isClockSteady = read.atMs - read.realMs === world.serverAheadMs;
      return isClockSteady && first >= 0 && versions.slice(first).every(({ endsAtMs }) => endsAtMs > nowMs);
    }

    function checkDeal(room: Room, before: Room, read: Read) {
      world.count('deal checked');
      const people = seatedHumans(room);
      const hashes = people.flatMap(hashesOf);
      if (blocks.some((pair) => pair.every((hash) => hashes.includes(hash))))
        world.fail('barred', 'Two players were dealt in together after one had blocked the other');
      if (!room.options.public) return;
      const barred = people.find((person) => hashesOf(person).some((hash) => isBarred(hash, read)));
      if (barred) world.fail('barred', `${barred.name} was dealt in during a ban or a wait`);
      const earlier = before.departed.map((gone) => JSON.stringify(gone));
      const putOut = room.departed.filter((gone) => !earlier.includes(JSON.stringify(gone)));
      if (putOut.some(({ reason }) => reason === 'banned' || reason === 'must-wait'))
        world.count('deal without somebody barred');
    }

    function checkTables(room: Room) {
      const hashes = seatedHumans(room).flatMap(hashesOf);
      for (const { room: other } of archive.latest.values()) {
        if (other.id === room.id || !other.options.public) continue;
        const twice = seatedHumans(other).find((person) =>
          hashesOf(person).some((hash) => hashes.includes(hash)),
        );
        if (twice) world.fail('doubled', `${twice.name} sits at two public tables`);
      }
    }

    function checkRoles(room: Room) {
      for (const person of seatedHumans(room)) {
        for (const hash of hashesOf(person)) {
          const key = `${room.id} ${room.gameNumber} ${hash}`;
          if ((rolesSeen.get(key) ?? seatOf(room, person)) !== seatOf(room, person))
            world.fail('leak', `${person.name} has held two seats of one game`);
          rolesSeen.set(key, seatOf(room, person));
        }
      }
    }

    world.events.on('stored', ({ room, previous }, { reads }) => {
      if (room.options.public) checkTables(room);
      if (playingOf(room)) checkRoles(room);
      if (!previous) return;
      const read = reads.findLast(({ stored }) => stored === previous);
      if (room.gameNumber > previous.room.gameNumber && read) checkDeal(room, previous.room, read);
      const movedOn = (each: Room) =>
        each.departed.filter(({ reason }) => reason === 'seated-elsewhere').length;
      if (movedOn(room) > movedOn(previous.room)) world.count('seat given up for another table');
    });

    world.events.on('posted', ({ type }, _text, { peer }, { frame, reads }) => {
      if (type !== 'ack' || frame?.action !== 'command' || frame.command.type !== 'block') return;
      const { room } = reads[0].stored;
      const blocked = reportable(room).find(({ id }) => id === frame.command.member);
      blocks.push([findByToken(room, peer.tokenHash).personId, blocked.personId]);
      world.count('block acknowledged');
    });
  },
};

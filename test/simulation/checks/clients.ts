import { findByToken, humansOf } from '../../../shared/room/core/lookups.ts';
import { LATEST_FRAME_MS } from '../world/gateway.ts';
import { isWorking, type Tab } from '../world/people.ts';
import type { Part } from '../world/simulation.ts';

const CLOCK_TOLERANCE_MS = 1000;

/** Another page of the same person has opened a socket since this one did. */
function isOutranked(tab: Tab): boolean {
  const ownMs = tab.wires.at(-1).connectedAtMs;
  return tab.person.tabs.some(
    (other) => other !== tab && other.wires.some((wire) => wire.connectedAtMs >= ownMs),
  );
}

/** A page tells the truth about its connection and the time, and gives up only for a reason. */
export const clients: Part = {
  exercises: [
    'page reconnects',
    'page told it was replaced',
    'socket renewed',
    'wrong device clock corrected',
  ],
  start({ world, archive, people, queue }) {
    const { events } = world;
    const clockErrorMs = (tab: Tab) => Math.abs(tab.connection.serverNowMs() - world.serverNowMs());
    /** A device that has handed its place to another is out, however lately its socket opened. */
    const hasMovedOn = ({ person, device, room }: Tab) =>
      device !== person.devices.at(-1) && !findByToken(archive.latest.get(room).room, device.tokenHash);

    events.on('state', (tab) => {
      const { state, person, device } = tab;
      if (state.kind === 'reconnecting') world.count('page reconnects');
      if (state.kind === 'replaced') {
        world.count('page told it was replaced');
        if (!isOutranked(tab) && !hasMovedOn(tab))
          world.fail('stale', `${person.name} was told of a newer page, and has none`);
      }
      const stored = state.kind === 'refused' && archive.latest.get(tab.room);
      if (stored) {
        const member = findByToken(stored.room, device.tokenHash);
        if (member && !isOutranked(tab)) {
          world.fail('lost', `${person.name} holds a place, and was turned away as ${state.refusal.code}`);
        }
      }
    });

    events.on('received', (frame, { wires }) => {
      const [older, newer] = [wires.at(-2), wires.at(-1)];
      if (frame.type === 'view' && older?.isOpen && newer.connectedAtMs - older.connectedAtMs > 60 * 60_000) {
        world.count('socket renewed');
      }
    });

    events.on('settled', () => {
      const tabs = people.all.flatMap((person) => person.tabs.filter(isWorking));
      for (const tab of tabs) {
        const { name } = tab.person;
        if (tab.state.kind !== 'online') world.fail('stale', `${name} is still ${tab.state.kind}`);
        if (tab.unanswered > 0) world.fail('frozen', `${name} never got an answer`);
        if (clockErrorMs(tab) > CLOCK_TOLERANCE_MS)
          world.fail('stale', `${name} has the time ${clockErrorMs(tab)} ms out`);
        if (Math.abs(tab.device.clockErrorMs) > LATEST_FRAME_MS) world.count('wrong device clock corrected');
      }
    });

    events.on('ended', () => {
      for (const { room } of archive.latest.values()) {
        const ghost = humansOf(room).find(({ socket }) => socket);
        if (ghost && !queue.isForsaken(room))
          world.fail('stale', `${ghost.name} is shown online long after going`);
      }
    });
  },
};

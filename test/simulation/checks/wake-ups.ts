import { isStopped } from '../../../shared/room/core/clock.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { nextWakeMs } from '../../../shared/room/steps/deadlines.ts';
import { isWorking } from '../world/people.ts';
import type { Message } from '../world/queue.ts';
import type { Part } from '../world/simulation.ts';

/** Each try at the lock may queue one, and stale ones wait out their delay, so a busy room holds a good many. */
const MOST_WAITING = 150;
/** The queue counts in whole seconds. */
const PUNCTUAL_MS = 3000;

/** A room that needs waking has a wake-up on its way, they do not multiply, and an empty room has none. */
export const wakeUps: Part = {
  exercises: ['stale wake-up', 'room slept while empty'],
  start({ world, archive, queue, people }) {
    const { events } = world;
    const dueFor = (room: Room, messages: Iterable<Message>) =>
      [...messages].flatMap(({ wakeUp }) =>
        wakeUp.kind === 'due' && wakeUp.room === room.id ? [wakeUp.atMs] : [],
      );

    function requireArmed(room: Room) {
      const dueMs = nextWakeMs(room);
      if (dueMs === Infinity) return;
      const isInTime = (atMs: number) => atMs <= Math.max(dueMs, world.serverNowMs());
      if (dueFor(room, queue.waiting).some(isInTime) || queue.isForsaken(room)) return;
      world.fail('frozen', `Version ${room.version} has a deadline, and no wake-up on its way`);
    }

    events.on('stored', ({ room, previous }) => {
      requireArmed(room);
      if (isStopped(room) && nextWakeMs(room) === Infinity && nextWakeMs(previous.room) < Infinity) {
        world.count('room slept while empty');
      }
    });

    events.on('woke', ({ wakeUp }) => {
      const stored = wakeUp.kind === 'due' && archive.latest.get(wakeUp.room);
      if (!stored) return;
      if (stored.previous?.room.wakeAtMs !== wakeUp.atMs) world.count('stale wake-up');
      requireArmed(stored.room);
    });

    events.on('queued', () => {
      if (queue.waiting.size > MOST_WAITING * archive.latest.size + MOST_WAITING) {
        world.fail('restless', `${queue.waiting.size} wake-ups are waiting`);
      }
    });

    const isAttended = ({ id }: Room) =>
      people.all.some(({ tabs }) =>
        tabs.some((tab) => tab.room === id && tab.view?.member !== null && isWorking(tab)),
      );

    events.on('healed', () => {
      events.on('tick', () => {
        for (const { room } of archive.latest.values()) {
          const lateMs = world.serverNowMs() - nextWakeMs(room);
          if (lateMs > PUNCTUAL_MS && (isAttended(room) || !queue.isForsaken(room)))
            world.fail('frozen', `A deadline is ${lateMs} ms overdue, with no faults`);
        }
      });
    });

    events.on('rested', () => {
      for (const { room } of archive.latest.values()) {
        // By their times, since the queue itself may have repeated one. An old one is only waiting out a long delay.
        const renewed = [...queue.waiting].filter(
          ({ wakeUp }) => wakeUp.kind === 'due' && wakeUp.version >= room.version - 1,
        );
        const chains = new Set(dueFor(room, renewed).filter((atMs) => atMs > world.serverNowMs())).size;
        if (chains > 1) world.fail('restless', `A room at rest has ${chains} wake-ups waiting`);
      }
    });

    events.on('ended', () => {
      if (queue.waiting.size > 0) world.fail('restless', 'An empty room is still being woken');
    });
  },
};

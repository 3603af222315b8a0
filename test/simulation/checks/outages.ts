import type { Room } from '../../../shared/room/core/room.ts';
import { gameOf, matchOf } from '../../../shared/room/core/room.ts';
import { viewOf } from '../world/archive.ts';
import type { Part } from '../world/simulation.ts';

const OUTAGE_MS = 30_000;
/** Coming back to an empty room or from an outage can add some seconds to a turn, and several can follow each other. */
const MOST_ADDED_MS = 35_000;

function forcedMoves(room: Room): number {
  const match = matchOf(room);
  // The crowd's favour is forced too, and is nobody's lost turn.
  const moves = match ? gameOf(room).record(match.state).moves : [];
  return moves.filter(({ forced, type }) => forced && type !== 'favour').length;
}

/** A deadline that the server missed costs nobody a turn or a seat, and a clock that went back freezes nothing. */
export const outageCosts: Part = {
  exercises: ['missed deadline forgiven', 'turn checked after the clock went back'],
  start({ world }) {
    world.events.on('stored', (stored, by) => {
      const { room, previous } = stored;
      const read = by.reads.findLast((each) => each.stored === previous);
      if (!read || read.atMs - read.realMs !== world.serverAheadMs) return;
      const shown = viewOf(previous);
      const deadlines = [...shown.timers.map(({ endsAtMs }) => endsAtMs), shown.checkEndsAtMs ?? Infinity];
      if (shown.stoppedAtMs === undefined && read.atMs - Math.min(...deadlines) > OUTAGE_MS) {
        world.count('missed deadline forgiven');
        const missed = (each: Room) => each.departed.filter(({ reason }) => reason === 'not-ready').length;
        const isSameGame = room.gameNumber === previous.room.gameNumber;
        if (
          missed(room) > missed(previous.room) ||
          (isSameGame && forcedMoves(room) > forcedMoves(previous.room))
        )
          world.fail('lost', 'An outage cost somebody their turn or their seat');
      }
      if (world.serverAheadMs >= 0) return;
      const { timers, stoppedAtMs = read.atMs } = viewOf(stored);
      for (const { endsAtMs, lengthMs } of timers) {
        world.count('turn checked after the clock went back');
        if (endsAtMs - stoppedAtMs > lengthMs + MOST_ADDED_MS)
          world.fail('frozen', `A turn of ${lengthMs} ms has ${endsAtMs - stoppedAtMs} ms left`);
      }
    });
  },
};

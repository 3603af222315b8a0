import { GAMES } from '../../../shared/games/registry.ts';
import { referee } from '../../../shared/records/referee.ts';
import { humansOf } from '../../../shared/room/core/lookups.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { gameOf } from '../../../shared/room/core/room.ts';
import { type Stored, sameJson } from '../world/archive.ts';
import type { Part } from '../world/simulation.ts';

export const FINISHED = 'game finished';

const awayFor = (reason: string) => (room: Room) =>
  room.phase.roster?.some(({ standIn }) => standIn === reason);
const noticed = (kind: string) => (room: Room) => room.notices.some((notice) => notice.kind === kind);

/** Counted each time that one becomes true of a room. */
const SITUATIONS: Record<string, (room: Room) => boolean> = {
  'bot took over from a leaver': awayFor('gone'),
  'bot took over from an idle player': awayFor('idle'),
  'clock forced a move': (room) => room.phase.roster?.some(({ timeouts }) => timeouts),
  'game abandoned by vote': noticed('abandon'),
  'game remade by vote': noticed('remake'),
};

const KINDS: Record<string, (room: Room) => boolean> = {
  ...Object.fromEntries(GAMES.map(({ id }) => [`game of ${id}`, (room) => room.gameId === id])),
  'game with a clock': (room) => room.options.clock !== 'off',
  'game without a clock': (room) => room.options.clock === 'off',
  'game with added bots': (room) => room.seats.some(({ bot }) => bot),
  'game with watchers': (room) => room.watchers.length > 0,
};

function hasMovedDevice({ room, previous }: Stored): boolean {
  const before = humansOf(previous.room);
  return humansOf(room).some(({ id, tokenHash }) =>
    before.some((old) => old.id === id && old.tokenHash !== tokenHash),
  );
}

/** Every finished game has a record, which replays to the same end. */
export const records: Part = {
  exercises: [
    ...Object.keys(SITUATIONS),
    ...Object.keys(KINDS),
    'rematch',
    'game ended in the storm',
    'place moved to a new device',
  ],
  start({ world, archive, request }) {
    world.events.on('stored', (stored, by) => {
      const { room, previous } = stored;
      if (!previous) return;
      for (const name in SITUATIONS)
        if (SITUATIONS[name](room) && !SITUATIONS[name](previous.room)) world.count(name);
      if (by.label === 'join' && hasMovedDevice(stored)) world.count('place moved to a new device');
      if (archive.finished.get(room.phase.recordId) !== stored) return;
      if (world.calmAtMs === undefined) world.count('game ended in the storm');
      if (archive.finished.size > 1) world.count('rematch');
    });

    function judge(id: string, room: Room, reply) {
      if (reply?.statusCode !== 200) return world.fail('lost', `The record ${id} is not stored`);
      const record = JSON.parse(reply.body);
      const verdict = referee(record, GAMES, world.lexicon);
      const { winners, ending, carry } = gameOf(room).outcome(room.phase.state);
      const outcome = record.truncated ? { over: false } : { over: true, winners, ending, carry };
      if (!sameJson(verdict, { legal: true, ...outcome })) {
        return world.fail('lost', `The record ${id} replays to ${JSON.stringify(verdict)}`);
      }
      world.count(FINISHED);
      for (const name in KINDS) if (KINDS[name](room)) world.count(name);
    }

    world.events.on('settled', () => {
      for (const [record, { room }] of archive.finished) {
        request({ routeKey: 'GET /api/records/{record}', pathParameters: { record } }, (reply) =>
          judge(record, room, reply),
        );
      }
    });
  },
};

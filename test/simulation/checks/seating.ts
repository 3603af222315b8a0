import { isSameJson } from '../../../shared/json.ts';
import { humansOf } from '../../../shared/room/core/lookups.ts';
import { seatCap } from '../../../shared/room/core/options.ts';
import { listingOf } from '../../../shared/room/views/listing.ts';
import type { Part } from '../world/simulation.ts';

/** Nobody has two places in a room, no table is overfull, and the lobby lists the rooms as they are. */
export const seating: Part = {
  exercises: ['quick game dealt', 'lobby row checked'],
  start({ world, archive, queue, request }) {
    const rooms = () => [...archive.latest.values()].map(({ room }) => room);

    world.events.on('stored', ({ room, previous }) => {
      const tokens = humansOf(room).map(({ tokenHash }) => tokenHash);
      if (new Set(tokens).size < tokens.length) world.fail('doubled', 'One player has two places in a room');
      if (room.seats.length > seatCap(room))
        world.fail('doubled', `A table for ${seatCap(room)} seats ${room.seats.length}`);
      if (room.kind.name === 'quick' && room.gameNumber > previous?.room.gameNumber)
        world.count('quick game dealt');
    });

    function checkLobby() {
      if (!rooms().some(({ options }) => options.public)) return;
      request({ routeKey: 'GET /api/lobby', queryStringParameters: { language: 'en' } }, (reply) => {
        const rows = JSON.parse(reply.body).rooms;
        for (const room of rooms().filter(
          (each) => each.options.language === 'en' && !queue.isForsaken(each),
        )) {
          const listed = rows.filter(({ watch }) => watch === room.watch);
          world.count('lobby row checked');
          if (!isSameJson(listed, [listingOf(room) ?? []].flat())) {
            world.fail('stale', `The lobby lists room ${room.id} as ${JSON.stringify(listed)}`);
          }
        }
      });
    }
    world.events.on('rested', checkLobby);
    world.events.on('ended', checkLobby);
  },
};

import type { LobbyRoom } from '../../../shared/protocol/lobby.ts';
import { chance, pick } from '../../../shared/random.ts';
import { findByToken } from '../../../shared/room/core/lookups.ts';
import { playingOf } from '../../../shared/room/core/room.ts';
import type { Device, Person } from '../world/people.ts';
import type { Part } from '../world/simulation.ts';
import { somebodyTakes, take } from './choose.ts';

const NEWCOMER_GAP_MS = 90_000;

/** People who do not know each other meet by quick play, or at a public table that one of them has opened. */
export const strangers: Part = {
  name: 'strangers',
  share: 0.25,
  exercises: ['ready', 'fillWithBots']
    .map((type) => `command ${type}`)
    .concat('joined from the lobby', 'second table tried'),
  start(simulation) {
    const { world, archive, people, request } = simulation;
    const { clock, events, random } = world;
    const game = pick(random, world.games);
    const hasHost = world.has('a host', 0.4);
    const rooms = () => [...archive.latest.values()].map(({ room }) => room);
    const hasPlayed = () => archive.finished.size > 0;
    let listed: readonly LobbyRoom[] = [];

    function destination(this: Person, device: Device) {
      const held = (each: Device) => rooms().find((room) => findByToken(room, each.tokenHash));
      if (!held(device) && this.devices.some(held)) return undefined;
      if (held(device) && (hasPlayed() || chance(random, 0.5))) return { room: held(device).id };
      if (hasPlayed()) return undefined;
      if (hasHost && this === people.all[0] && rooms().length === 0) {
        return {
          game: game.id,
          options: { public: true, maxPlayers: game.seats.min, clock: 'brisk', startPoints: 8 },
        };
      }
      if (listed.length === 0 || chance(random, 0.5)) return { quick: game.id };
      world.count('joined from the lobby');
      return { code: pick(random, listed).code };
    }

    // Either a rush, in which the index shows no table yet, or a trickle.
    const spreadMs = pick(random, [0, 20_000]);
    const count = world.between(game.seats.min - 1, game.seats.min + 1);
    for (let index = 0; index < count; index++) {
      people.add(destination, clock.nowMs + (index && world.between(0, spreadMs)));
    }

    world.sometimes(1, 6000, () => {
      if (hasPlayed() || rooms().some(playingOf)) return;
      request(
        { routeKey: 'GET /api/lobby', queryStringParameters: { game: game.id, language: 'en' } },
        (reply) => {
          if (reply?.statusCode === 200) listed = JSON.parse(reply.body).rooms;
        },
      );
    });
    world.sometimes(0.3, 30_000, () => somebodyTakes(simulation, 'block'));

    if (world.has('second tables', 0.3)) {
      world.sometimes(1, 20_000, () => {
        const [tab] = random.shuffle(people.attentive());
        if (!tab) return;
        world.count('second table tried');
        const options = { public: true, maxPlayers: game.seats.min, clock: 'brisk', startPoints: 8 };
        const codes = listed.map(({ code }) => ({ code }));
        people.open(
          tab.person,
          tab.device,
          pick(random, [{ game: game.id, options }, { quick: game.id }, ...codes]),
        );
      });
    }

    people.habits.push((view) => {
      if (view.status !== 'waiting' || hasPlayed()) return undefined;
      const isLonely = chance(random, 0.3);
      return (
        take(random, view, 'ready') ??
        take(random, view, 'sit') ??
        (isLonely ? (take(random, view, 'fillWithBots') ?? take(random, view, 'addBot')) : undefined)
      );
    });

    // Those who have left, or blocked each other, may be too few for a game.
    function sendNewcomer() {
      if (hasPlayed()) return;
      if (!rooms().some(playingOf)) people.add(destination, 0);
      clock.after(NEWCOMER_GAP_MS, sendNewcomer);
    }
    events.on('calm', () => clock.after(NEWCOMER_GAP_MS, sendNewcomer));
    world.goals.push(hasPlayed);
  },
};

import { NEW_RATING, type Profile } from '../../../shared/players/profile.ts';
import type { Part } from '../world/simulation.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Each finished game reaches each of its players' tallies, history and rating exactly once. */
export const profiles: Part = {
  exercises: ['profile checked', 'rating checked'],
  start({ world, archive, cloud, queue }) {
    world.events.on('ended', () => {
      const items = cloud.table.items();
      const under = (pk: string) => items.filter((item) => item.pk === pk);
      // From the rooms as they were when each game ended, and not from the results, which are on trial.
      const seats = [...archive.ends].flatMap(([record, { room, previous }]) => {
        const { roster, rated } = previous.room.phase;
        const { seats: judged, ending } = JSON.parse(String(under(`result#${record}`)[0].body));
        const isAlone = roster.filter(({ holder }) => !holder.bot).length === 1;
        return roster.flatMap(({ holder: { name, personId }, removed, quitAlive }, seat) => {
          // The write that ended it may itself have put a bot in the seat, or given the seat back.
          const isExcused =
            ending === 'abandoned'
              ? !judged[seat].walkedOut
              : removed || (isAlone && (quitAlive || !judged[seat].personId));
          return personId && !isExcused ? { record, room, rated, seat, name, owner: personId } : [];
        });
      });

      for (const owner of new Set(seats.map((seat) => seat.owner))) {
        const own = seats.filter((seat) => seat.owner === owner);
        if (own.some(({ room }) => queue.isForsaken(archive.latest.get(room.id).room))) continue;
        const rated = own.filter((seat) => seat.rated);
        const [item] = under(`profile#${owner}`);
        const { results = {}, ratings = {} }: Partial<Profile> = item ? JSON.parse(String(item.body)) : {};

        const compare = (what: string, found: number, wanted: number) => {
          if (Math.abs(found - wanted) < 1e-9) return;
          const kind = Math.abs(found) > Math.abs(wanted) ? 'doubled' : 'lost';
          world.fail(kind, `The ${what} of ${own[0].name} is ${found}, and should be ${wanted}`);
        };
        const tallies = Object.values(results).flatMap((byRole) => Object.values(byRole));
        const changeAt = ({ record, seat }) =>
          JSON.parse(String(under(`result#${record}`)[0].changes))[seat].mu;
        compare('count of games', sum(tallies.map(({ played }) => played)), own.length);
        compare('length of history', under(`history#${owner}`).length, own.length);
        compare('count of rated games', sum(Object.values(ratings).map(({ games }) => games)), rated.length);
        if (world.failure) return;
        compare(
          'change in rating',
          sum(Object.values(ratings).map(({ mu }) => mu - NEW_RATING.mu)),
          sum(rated.map(changeAt)),
        );
        world.count('profile checked');
        if (rated.length > 0) world.count('rating checked');
      }
    });
  },
};

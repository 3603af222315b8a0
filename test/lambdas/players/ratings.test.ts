import { describe, expect, test } from 'vitest';
import { NEW_RATING, POINTS_PER_MU } from '../../../shared/players/profile.ts';
import { ratingChanges } from '../../../shared/players/ratings.ts';
import {
  deal,
  makeGhost,
  makeKey,
  moderate,
  profileOf,
  publicWordGame,
  quickPlay,
  win,
} from '../../support/public-scenes.ts';
import { chooseWords, DAY, MINUTE, SECOND, wordGame } from '../../support/scenes.ts';
import { HANG, HITLER, type Person, World } from '../../support/world.ts';

const profilesOf = (people: Person[]) => Promise.all(people.map((person) => profileOf(person)));

async function finish(world: World, winner: Person) {
  await win(world, winner);
  await world.advance(SECOND);
}

async function firstExecution() {
  for (let seed = 1; ; seed++) {
    const world = new World(seed);
    const people = await deal(await world.gather(5, HITLER, { public: true }));
    const executioner = () => people.find((person) => person.offer('execute'));
    await world.play(people, () => executioner() || people[0].view.status === 'over', 'selfish');
    if (executioner()) return { world, people, executioner: executioner() };
  }
}

describe('the arithmetic of ratings', () => {
  const seats = (winners: number, losers: number) =>
    Array.from({ length: winners + losers }, (_, seat) => ({
      onWinningSide: seat < winners,
      walkedOut: false,
    }));
  const gain = (winners: number, losers: number, odds: number) =>
    ratingChanges(seats(winners, losers), Array(winners + losers).fill(NEW_RATING), odds)[0].mu;

  test('gives the larger side no credit for its numbers', () => {
    expect(gain(4, 3, 0.5)).toBeGreaterThan(0);
    expect(gain(4, 3, 0.5)).toBeCloseTo(gain(3, 4, 0.5), 3);
  });

  test('leaves a player who wins just as often as their side does where they were', () => {
    const loss = ratingChanges(seats(2, 3), Array(5).fill(NEW_RATING), 0.3)[4].mu;
    expect(gain(3, 2, 0.7)).toBeLessThan(gain(3, 2, 0.5));
    // Each change is rounded to a whole point.
    expect(Math.abs(0.7 * gain(3, 2, 0.7) + 0.3 * loss) * POINTS_PER_MU).toBeLessThanOrEqual(0.5);
  });

  test('pays more for beating stronger players', () => {
    const against = (mu: number) =>
      ratingChanges(seats(1, 2), [NEW_RATING, { mu, sigma: 3 }, { mu, sigma: 3 }])[0].mu;
    expect(against(35)).toBeGreaterThan(against(15));
  });

  test('takes points from somebody who walked out on the side that won', () => {
    const played = seats(3, 2).with(0, { onWinningSide: true, walkedOut: true });
    expect(ratingChanges(played, Array(5).fill(NEW_RATING), 0.5).map(({ mu }) => Math.sign(mu))).toEqual([
      -1, 1, 1, -1, -1,
    ]);
  });
});

describe('a public game among people', () => {
  test('moves each rating by side, and is counted by role and towards the odds of its kind', async () => {
    const world = new World();
    const people = await deal(await world.gather(5, HITLER, { public: true }));
    const roles = people.map(({ view }) => view.game.role);
    await world.play(people, undefined, 'random');
    await world.advance(SECOND);
    const { winners, record } = people[0].view;
    for (const [seat, profile] of (await profilesOf(people)).entries()) {
      const won = winners.includes(seat);
      const { points, games, provisional } = profile.ratings[HITLER];
      expect([points > 1500, points < 1500, games, provisional]).toEqual([won, !won, 1, true]);
      expect(profile.results).toEqual({ [HITLER]: { [roles[seat]]: { played: 1, won: Number(won) } } });
      expect(profile.history).toMatchObject([
        { record, seat, won, role: roles[seat], change: points - 1500 },
      ]);
    }
    const side = roles[winners[0]] === 'liberal' ? 'liberal' : 'fascist';
    expect(world.table.items().filter(({ pk }) => pk.startsWith('odds#'))).toMatchObject([
      { games: 1, [`won:${side}`]: 1 },
    ]);
  });

  async function settledProfiles(settle: (world: World) => Promise<unknown>) {
    const { world, people } = await publicWordGame();
    await win(world, people[0]);
    await settle(world);
    world.intercept = undefined;
    await world.advance(30 * SECOND);
    return profilesOf(people);
  }

  test('is rated once when its wake-up arrives many times, and at once', async () => {
    const once = await settledProfiles((world) => world.advance(SECOND));
    const repeated = await settledProfiles(async (world) => {
      const bodies = world.queue.map(({ body }) => body);
      await Promise.all([...bodies, ...bodies, ...bodies].map((body) => world.wake(body)));
      for (const body of bodies) await world.wake(body, 2);
    });
    expect(once.map(({ ratings }) => ratings[HANG].games)).toEqual([1, 1, 1]);
    expect(repeated).toEqual(once);
  });

  test.each(['before', 'after'])(
    'is rated once when its wake-up dies %s any one of its writes',
    async (when) => {
      const isWrite = ({ op }) => op === 'put' || op === 'update';
      let writes;
      const once = await settledProfiles(async (world) => {
        writes = (await world.callsDuring(() => world.advance(SECOND))).filter(isWrite).length;
      });
      expect(writes).toBeGreaterThan(6);
      for (let last = 1; last <= writes; last++) {
        const crashed = await settledProfiles((world) => {
          let made = 0;
          world.intercept = async (call, proceed) => {
            if (made >= last) throw new Error('Dead');
            if (!isWrite(call) || ++made < last) return proceed();
            if (when === 'after') await proceed();
            throw new Error('Dead');
          };
          return world.advance(SECOND);
        });
        expect(crashed, `write ${last}`).toEqual(once);
      }
    },
  );

  test('is rated although everybody leaves the moment that it ends', async () => {
    const { world, people } = await publicWordGame();
    await win(world, people[0]);
    for (const person of people) await person.take('leave');
    await world.advance(SECOND);
    expect((await profileOf(people[0])).ratings[HANG].points).toBeGreaterThan(1500);
  });
});

describe('a game is unrated, and still in the history,', () => {
  async function expectUnrated({ world, people }) {
    await finish(world, people[0]);
    const { ratings, history } = await profileOf(people[0]);
    expect([ratings, history.length, history[0].change]).toEqual([{}, 1, undefined]);
  }

  test('in a private room', async () => expectUnrated(await wordGame(3)));

  test('with a bot at the table', async () => {
    const world = new World();
    const gathered = await world.gather(2, HANG, { public: true, startPoints: 10 });
    await gathered[0].take('addBot');
    const people = await deal(gathered);
    await chooseWords(people);
    await expectUnrated({ world, people });
  });

  test('when two seats share an address, unless the operator allows that', async () => {
    const sofa = { address: '10.1.1.1' };
    const scene = await publicWordGame(new World(), 3, sofa);
    await expectUnrated(scene);
    await makeKey(scene.world);
    await moderate(scene.world, 'switch', { name: 'rateSharedAddresses', on: true });
    expect((await publicWordGame(scene.world, 3, sofa)).people[0].view.rated).toBe(true);
  });
});

describe('the leaderboard', () => {
  test('leaves out provisional players, ranks the rest, and forgets one who deletes their data', async () => {
    const { world, people } = await publicWordGame();
    const leaders = async () => (await world.http(`/api/leaderboard/${HANG}`)).json.leaders;
    for (let games = 1; games <= 10; games++) {
      expect(await leaders()).toEqual([]);
      await finish(world, people[games === 1 ? 1 : 0]);
      await chooseWords(await deal(people));
    }
    const profiles = await profilesOf(people);
    expect(await leaders()).toMatchObject(
      profiles.map(({ id, name, ratings }) => ({ id, name, points: ratings[HANG].points, games: 10 })),
    );
    await profileOf(people[0], 'delete');
    expect((await leaders()).map(({ name }) => name)).toEqual([people[1].name, people[2].name]);
  });

  test('of an unknown game is not found', async () => {
    expect(await new World().http('/api/leaderboard/chess')).toMatchObject({ statusCode: 404 });
  });
});

describe('walking out', () => {
  test('alive counts as a loss, and keeps a player from public rooms only', async () => {
    const { world, people } = await publicWordGame();
    const [winner, , leaver] = people;
    const [host] = await world.gather(1, HITLER, { public: true });
    await leaver.take('leave');
    expect(await quickPlay(leaver)).toMatchObject({ code: 'must-wait' });
    expect(await leaver.join(host.view.code)).toMatchObject({ code: 'must-wait' });
    expect(await leaver.create(HITLER, { public: true })).toMatchObject({ code: 'must-wait' });
    expect(await leaver.create(HITLER)).toMatchObject({ type: 'view' });
    const { waitUntilMs } = await profileOf(leaver);
    await finish(world, winner);
    const profile = await profileOf(leaver);
    expect(profile).toMatchObject({ waitUntilMs, history: [{ won: false, walkedOut: true }] });
    expect(profile.history[0].change).toBeLessThan((await profileOf(people[1])).history[0].change);
  });

  test('brings a wait that grows, until a week has passed without one', async () => {
    const world = new World();
    const leaver = world.person('Lee');
    const waits = [];
    for (const restMs of [0, 0, 8 * DAY, 0]) {
      const others = await world.gather(2, HANG, { public: true });
      await leaver.join(others[0].view.code);
      await deal([...others, leaver]);
      await leaver.take('leave');
      for (const other of others) await other.disconnect();
      waits.push((await profileOf(leaver)).waitUntilMs - world.nowMs);
      await world.advance(waits.at(-1) + restMs);
    }
    expect(waits).toEqual([2, 10, 30, 2].map((minutes) => minutes * MINUTE));
  });

  test('by closing the page counts too, unless they come back', async () => {
    const { world, people } = await publicWordGame(new World(), 4);
    const [winner, , returner, absent] = people;
    await returner.disconnect();
    await absent.disconnect();
    await world.advance(61 * SECOND);
    await returner.reconnect();
    await finish(world, winner);
    const [back, gone] = await profilesOf([returner, absent]);
    expect([back.history[0].walkedOut, back.waitUntilMs]).toEqual([false, undefined]);
    expect([gone.history[0].walkedOut, gone.waitUntilMs > world.nowMs]).toEqual([true, true]);
  });

  test('is not what a ghost does', async () => {
    const { world, people } = await publicWordGame(new World(), 4);
    await makeGhost(people[0], people[3]);
    await people[3].take('leave');
    expect(await quickPlay(people[3])).toMatchObject({ type: 'view' });
    await finish(world, people[0]);
    expect((await profileOf(people[3])).history).toMatchObject([{ walkedOut: false }]);
  });

  test('is not what the executed do, who keep the result of their side', async () => {
    const { world, people, executioner } = await firstExecution();
    const target = executioner
      .offer('execute')
      .target.find((seat) => people[seat].view.game.role !== 'hitler');
    await executioner.take('execute', { target });
    await people[target].take('leave');
    const others = people.toSpliced(target, 1);
    await world.play(others, undefined, 'selfish');
    await world.advance(SECOND);
    const { history, waitUntilMs } = await profileOf(people[target]);
    expect(history).toMatchObject([{ walkedOut: false, won: others[0].view.winners.includes(target) }]);
    expect(waitUntilMs).toBeUndefined();
  });
});

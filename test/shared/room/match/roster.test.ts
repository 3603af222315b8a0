import { describe, expect, test } from 'vitest';
import { logOf } from '../../../../shared/games/secret-hitler/log.ts';
import { feedOf, openPoll } from '../../../support/audience-scenes.ts';
import { profileOf } from '../../../support/public-scenes.ts';
import {
  chooseWords,
  defeat,
  MINUTE,
  nameList,
  nominate,
  SECOND,
  watcherOf,
} from '../../../support/scenes.ts';
import { socketWorld } from '../../../support/socket-world.ts';
import { HANG, HITLER } from '../../../support/world.ts';

const recordOf = async ({ world, view }) => (await world.http(`/api/records/${view.record}`)).json;

test('a kick leaves the seat in the name of who held it, to the end screen and the record', async () => {
  const world = await socketWorld();
  const people = await world.start(5);
  const [host, troll] = people;
  const names = nameList(host.view.players);
  await host.take('kick', { member: troll.view.member });
  await world.play(people.toSpliced(1, 1), undefined, 'selfish');
  expect(nameList(host.view.players)).toEqual(names);
  expect(host.view.players[1]).toMatchObject({ removed: true, online: false });
  expect(await recordOf(host)).toMatchObject({ players: names, bots: [] });
  await world.advance(SECOND);
  expect((await profileOf(troll)).history).toEqual([]);
});

describe('the moves of a stand-in, and no others, are marked', () => {
  test('in the log and the record of Secret Hitler', async () => {
    const world = await socketWorld();
    const people = await world.start(5, HITLER, { clock: 'leisurely' });
    const seat = people[0].view.game.president;
    const others = people.toSpliced(seat, 1);
    await people[seat].take('leave');
    await world.play(others, undefined, 'selfish');

    const log = logOf(others[0].view.game);
    const moves = log.flatMap((line) => line.ballots ?? ('forced' in line ? line : []));
    const recorded = (await recordOf(others[0])).moves;
    for (const list of [moves, recorded]) {
      expect(list.filter(({ standIn }) => standIn).length).toBeGreaterThan(2);
      expect(list.filter((move) => Boolean(move.standIn) !== (move.seat === seat))).toEqual([]);
    }
  });

  test('in the log and the record of Secrets Shall Hang', async () => {
    const world = await socketWorld();
    const people = await world.start(3, HANG, { clock: 'leisurely', startPoints: 10 });
    const [ana, bo, cy] = people;
    await chooseWords(people);
    await defeat(bo, cy);
    await bo.take('leave');
    await world.advance(3 * SECOND);
    expect(ana.view.game.log).toMatchObject([{ type: 'defeat' }, { seat: 1, standIn: true }]);
    expect(ana.view.game.log[0].standIn).toBeUndefined();
    await world.play([ana]);
    const own = (await recordOf(ana)).moves.filter(({ seat }) => seat === 1);
    expect(own.map(({ standIn }) => standIn === true)).toEqual(own.map((_, index) => index > 1));
  });
});

test('a seat that was handed over shows both holders, and from when', async () => {
  const world = await socketWorld();
  const people = await world.start(5);
  const [host, first] = people;
  const heir = await watcherOf({ world, code: host.view.code });
  await nominate(people);
  for (const voter of people) await voter.take('vote', { ja: false });
  await first.disconnect();
  await world.advance(2 * MINUTE);
  const untilLine = logOf(host.view.game).length;
  await host.take('handOver', { member: first.view.member, watcher: heir.view.member });
  await world.play(people.with(1, heir), undefined, 'selfish');
  expect(host.view.players[1]).toMatchObject({
    name: 'Wanda',
    earlier: [{ name: 'Bo', untilLine, untilTurn: 2 }],
  });
  expect(await recordOf(host)).toMatchObject({ earlier: [{ seat: 1, name: 'Bo', untilMove: 6 }] });
});

test('a poll keeps the people that it asked about, whoever sits there later', async () => {
  const world = await socketWorld();
  const [host, guest] = await world.gather(3, HITLER, { streamer: true, stageNames: true });
  await openPoll(host);
  await guest.take('leave');
  await world.person('Newcomer').join(host.view.code);
  expect((await feedOf(host)).audience.poll.names).toEqual(['Ana', 'Bo', 'Cy']);
  await host.command({ type: 'setOption', option: 'stageNames', value: false });
  expect((await feedOf(host)).audience.poll.names).toEqual(['Ana', '', '']);
});

test('the stage shows an earlier holder’s name only where it would show a player’s', async () => {
  const world = await socketWorld();
  const [host, first] = await world.start(5, HITLER, { streamer: true });
  const heir = await watcherOf({ world, code: host.view.code });
  const { member } = first.view;
  await first.take('leave');
  await host.take('handOver', { member, watcher: heir.view.member });
  expect((await feedOf(host)).view.players[1].earlier).toMatchObject([{ name: '' }]);
});

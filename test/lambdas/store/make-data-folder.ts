/**
 * Writes a data folder as this checkout stores one: `node --import tsx test/lambdas/store/make-data-folder.ts FOLDER`.
 * The folder of a release stands for real data. It is made in a checkout of that release, and never rewritten.
 */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { feedOf, openPoll, viewerOf } from '../../support/audience-scenes.ts';
import { makeKey, moderate, profileOf, publicWordGame, queueUp, win } from '../../support/public-scenes.ts';
import { defeat, elect, MINUTE, nominate, SECOND, watcherOf } from '../../support/scenes.ts';
import { SocketWorld } from '../../support/socket-world.ts';
import { HANG, HITLER, type Person } from '../../support/world.ts';

const folder = process.argv[2];
const world = new SocketWorld();
// Far ahead, since the local server sweeps out whatever has expired by the machine's clock.
world.nowMs = Date.UTC(2100, 0, 1);
await world.open(join(folder, 'data'));
await makeKey(world);

async function sanction(reporter: Person, accused: Person, action: string) {
  await reporter.take('report', { member: accused.view.member, reason: 'abuse', text: 'Rude' });
  const { reports } = await moderate(world, 'look');
  await moderate(world, action, { report: reports.at(-1).id, hours: 48 });
  await world.advance(SECOND);
}

// A rated game that has ended, with a block and a mute.
const { people: finished } = await publicWordGame(world);
await win(world, finished[0]);
await world.advance(SECOND);
await finished[0].take('block', { member: finished[1].view.member });
await sanction(finished[0], finished[2], 'mute');

// Among friends with no clock: a seat handed over, a leaver, a moved seat, talk, and a vote half cast.
const friends = await world.start(7, HITLER);
const [{ room, view: dealt }] = friends;
const heir = await watcherOf({ world, code: dealt.code });
await friends[6].disconnect();
await world.advance(2 * MINUTE);
await friends[0].take('handOver', { member: friends[6].view.member, watcher: heir.view.member });
await friends[5].take('moveDevice', { pass: 'a-pass-that-is-long-enough' });
const tablet = world.person('Tablet');
await tablet.join(undefined, { room, pass: 'a-pass-that-is-long-enough' });
const table = [...friends.slice(0, 5), tablet, heir];
await table[1].take('say', { text: 'Trust me' });
await table[1].take('note', { text: 'Trust nobody' });
await nominate(table);
for (const voter of table.slice(0, 3)) await voter.take('vote', { ja: true });
await table[2].take('support', { motion: 'remake' });
await table[4].take('leave');

// A rated word game: a whisper, a swap left open, a ban in mid-game, and somebody who walked out.
const { people: rated } = await publicWordGame(world, 5);
await rated[0].take('whisper', { target: 1, text: 'Ally?' });
await sanction(rated[0], rated[3], 'ban');
await rated[4].take('leave');
await defeat(rated[0], rated[2]);

// A stream, paused in a legislative session, with an open poll that has a vote in it.
const stream = await world.start(5, HITLER, { streamer: true, clock: 'standard' });
await elect(stream);
await stream[0].take('pause');
const poll = await openPoll(stream[0], { seconds: 120 });
const viewer = await viewerOf(stream[0], 'Fan');
await viewer.vote(poll, 2);

const waiting = await world.gather(2, HANG, { public: true, language: 'de', title: 'Abendrunde' });
await waiting[1].take('ready');
const queued = await queueUp(world, 1, HITLER);

async function describeDevice(person: Person) {
  const { name, token, address, room, seq, view } = person;
  const history = view.member === null ? undefined : await person.history();
  return { name, token, address, room, seq, view, history, profile: await profileOf(person) };
}
const groups = { finished, friends: table, rated, stream, waiting, queued };
const devices = {};
for (const [name, people] of Object.entries(groups))
  devices[name] = await Promise.all(people.map(describeDevice));

const known = {
  nowMs: world.nowMs,
  devices,
  wakeUps: world.queue,
  desk: await moderate(world, 'look'),
  poll: (await feedOf(stream[0])).audience.poll,
  record: (await world.http(`/api/records/${finished[0].view.record}`)).json,
};
// As in a crash: the rooms are not told that their sockets have gone.
world.handlers.socket = async () => ({ statusCode: 200 });
await world.close();
writeFileSync(join(folder, 'known.json'), `${JSON.stringify(known)}\n`);
for (const store of ['journal', 'table'])
  for (const file of ['LOCK', 'LOG', 'LOG.old']) rmSync(join(folder, 'data', store, file), { force: true });

import { expect } from 'vitest';
import { hashSecret } from '../../lambdas/hash.ts';
import { changeProfile, savePastGame } from '../../lambdas/players/profiles.ts';
import { changeSettings } from '../../lambdas/site.ts';
import type { Player } from '../support/player.ts';
import { giveName } from './pages.ts';
import type { Tour } from './tour.ts';
import { openPerson } from './tour-rooms.ts';

const GAME = 'secrets-shall-hang';
const KEY = 'a key for this test alone';
const PAST_GAMES = 21;

async function skipUntil({ site }: Tour, isDone: () => unknown) {
  await expect.poll(() => site.skip(60_000).then(isDone)).toBeTruthy();
}

function isIn(player: Player, name: string) {
  return player.view.players.some((each) => each.name === name);
}

export async function queueing(tour: Tour) {
  await tour.go('lobby');
  await tour.stop('lobby-empty', /No tables here just now/);
  await tour.go('quick/secret-hitler/en');
  await tour.stop('quick-play', /Waiting for 4 more players/);
  await tour.press('Play bots meanwhile');
  await tour.stop('queue-with-bots', '.parliament');

  const [host, bo, zofie, lei] = await tour.gather(4, GAME, { public: true, title: 'Friday night regulars' });
  await tour.go('lobby');
  await tour.page.getByLabel('Game').selectOption(GAME);
  await tour.stop('lobby', /Friday night regulars/);
  await tour.borrow(bo);
  await openPerson(tour, bo.name);
  await tour.press('Just watch');
  await tour.stop('public-watching', /a seat is free/);
  await tour.press('Sit down');
  await tour.stop('public-waiting', /At the table: 4 of/);

  for (const player of [zofie, lei]) await player.take('ready');
  await host.take('start');
  await tour.stop('ready-check', /Are you ready/);
  await skipUntil(tour, () => !isIn(host, bo.name));
  await tour.stop('not-ready', /You missed the ready check/);
}

export async function wandering(tour: Tour) {
  await tour.tapLine();
  const [host, bo] = await tour.gather(2, GAME, { public: true });
  await tour.go(`table/${GAME}/en/${host.view.code}`);
  await giveName(tour.visitor, 'Cy');
  await tour.sees(/At the table: 3 of/);
  tour.line.isCut = true;
  await tour.line.socket.close();
  await tour.stop('reconnecting', /Connection lost/);
  await skipUntil(tour, () => !isIn(bo, 'Cy'));
  tour.line.isCut = false;
  await tour.page.evaluate(`dispatchEvent(new Event('online'))`);
  await tour.stop('gone', /Your seat has gone/);
}

async function giveAPast({ site: { services } }: Tour, { token, name }: Player, mu: number, games: number) {
  const player = hashSecret(token);
  await changeProfile(services, player, (profile) => ({
    ...profile,
    name,
    ratings: { 'secret-hitler': { mu, sigma: 3, games: PAST_GAMES } },
    results: { 'secret-hitler': { liberal: { played: 14, won: 9 }, fascist: { played: 7, won: 5 } } },
  }));
  for (let game = 0; game < games; game++) {
    const won = game % 3 > 0;
    await savePastGame(services, player, {
      record: `game${game}`,
      game: 'secret-hitler',
      atMs: Date.now() - game * 3_600_000,
      players: 7,
      seat: 0,
      role: 'liberal',
      ending: won ? 'liberal-policies' : 'hitler-elected',
      won,
      change: won ? 12 : -9,
    });
  }
}

export async function profiles(tour: Tour) {
  await tour.go('profile');
  await tour.stop('profile-empty', /No games yet/);
  await tour.go(`leaders/${GAME}`);
  await tour.stop('leaders-empty', /The top of the table is free/);

  const players = await tour.gather(5, GAME, { public: true });
  const [ana, bo] = players;
  await ana.take('block', { member: bo.view.member });
  for (const [place, player] of players.entries())
    await giveAPast(tour, player, 30 - place, player === ana ? PAST_GAMES : 0);
  await tour.become(ana);
  await tour.go('profile');
  await tour.stop('profile', /Show older games/);
  await tour.press('Show older games', 'Show my key', /^Unblock/);
  await expect.poll(() => tour.page.locator('a[href^="#/replay/"]').count()).toBe(PAST_GAMES);
  await tour.stop('profile-unblocked', /Nobody\. In a public room/);
  await tour.go('leaders/secret-hitler');
  await tour.stop('leaders', /Maximiliana/);
}

export async function moderating(tour: Tour) {
  const { page, site } = tour;
  const [ana, troll, leaver] = await tour.gather(3, GAME, { public: true });
  await leaver.take('say', { text: 'And stay out.' });
  await troll.take('say', { text: 'You are all terrible at this.' });
  await tour.borrow(ana);
  await openPerson(tour, troll.name);
  await tour.press('Report');
  await tour.stop('report', /The recent chat goes with it/);
  await tour.press('Send report');
  await tour.sees(/Reported\. Thank you/);
  await leaver.take('leave');
  await tour.stop('report-leaver', /Left the room/);
  await tour.giveBack();

  await changeSettings(site.services, (settings) => ({
    ...settings,
    keys: { moderation: [{ name: 'Mo', hash: hashSecret(KEY) }] },
  }));
  await tour.go('moderation');
  await tour.stop('moderation-key', /It is kept until/);
  await page.getByLabel('Moderation key').fill(KEY);
  await page.keyboard.press('Enter');
  await tour.stop('moderation', '.transcript');
  await tour.press('Mute');
  await tour.sees(/Muted .* for 1 day/);
  expect(await troll.command({ type: 'say', text: 'Still here' })).toMatchObject({ code: 'muted' });
  await tour.press('Close the room', 'Close the room');
  await ana.until(() => ana.frames.some(({ type }) => type === 'removed'));

  const flip = () => page.getByLabel('Stop new public rooms').click();
  const openTable = async () => (await tour.connect('Cy')).create(GAME, { public: true });
  await flip();
  await tour.stop('moderation-log', /Stop new public rooms: On/);
  expect(await openTable()).toMatchObject({ type: 'refused' });
  await flip();
  await tour.sees(/Stop new public rooms: Off/);
  expect(await openTable()).toMatchObject({ type: 'view' });

  await tour.press('Ban');
  await tour.sees(/Banned .* for 1 day/);
  await tour.become(troll);
  await tour.go(`quick/${GAME}/en`);
  await tour.stop('banned', /See for how long/);
  await tour.go('profile');
  await tour.stop('profile-banned', /You are barred/);
}

import { expect } from 'vitest';
import { hashSecret } from '../../lambdas/hash.ts';
import { logAction } from '../../lambdas/moderation/log.ts';
import { changeSettings } from '../../lambdas/site.ts';
import type { Player } from '../support/player.ts';
import type { Tour } from './tour.ts';
import { openPerson } from './tour-rooms.ts';

const GAME = 'secrets-shall-hang';
const KEY = 'a key for this test alone';
const LATER_ACTIONS = 200;

async function complain(tour: Tour, ana: Player, troll: Player, leaver: Player) {
  await troll.take('say', { text: 'You are all terrible at this.' });
  await tour.borrow(ana);
  await openPerson(tour, troll.name);
  for (const words of ['Rude to everybody', 'And now throwing the game']) {
    await tour.press('Report');
    await tour.page.getByLabel('Anything to add?').fill(words);
    if (words.startsWith('Rude')) await tour.stop('report', /The recent chat goes with it/);
    await tour.press('Send report');
    await tour.page.getByLabel('Anything to add?').waitFor({ state: 'detached' });
  }
  await tour.press('Block');
  await tour.stop('block-warning', /You give up your seat here/);
  await tour.press('Block');
  await tour.sees(/There is no seat for you|a seat is free/);
  await tour.press('Unblock');
  await tour.sees(/At the table: 4 of/);
  await leaver.take('leave');
  await tour.stop('report-leaver', /Left the room/);
  await tour.giveBack();
}

async function switchAndClose(tour: Tour, ana: Player) {
  const { page } = tour;
  await page.getByLabel('Its code or id').fill('what? é');
  await page.locator('.card', { hasText: 'Its code or id' }).getByRole('button').click();
  await page
    .locator('.card', { hasText: 'Its code or id' })
    .getByRole('button', { name: 'Close the room' })
    .click();
  await tour.sees(/No room has that code or id/);
  await page.getByLabel('Its code or id').fill('');
  await tour.press('Close the room', 'Close the room');
  await ana.until(() => ana.frames.some(({ type }) => type === 'removed'));

  const flip = () => page.getByLabel('Stop new public rooms').click();
  const openTable = async () => (await tour.connect('Cy')).create(GAME, { public: true });
  await flip();
  await tour.sees(/Stop new public rooms: On/);
  expect(await openTable()).toMatchObject({ type: 'refused' });
  await flip();
  await tour.sees(/Stop new public rooms: Off/);
  expect(await openTable()).toMatchObject({ type: 'view' });
}

/** A player reports twice. The operator bans, finds the ban behind 200 later actions, and lifts it. */
export async function moderating(tour: Tour) {
  const { page, site } = tour;
  const [, ana, troll, leaver] = await tour.gather(4, GAME, { public: true });
  await complain(tour, ana, troll, leaver);

  const keys = { moderation: [{ name: 'Mo', hash: hashSecret(KEY) }] };
  await changeSettings(site.services, (settings) => ({ ...settings, keys }));
  await tour.go('moderation');
  await tour.stop('moderation-key', /It is kept until/);
  await page.getByLabel('Moderation key').fill(KEY);
  await page.keyboard.press('Enter');
  await tour.sees(/Rude to everybody/);
  await tour.sees(/And now throwing the game/);
  await tour.press('Mute');
  await tour.sees(/Muted .* for 1 day/);
  expect(await troll.command({ type: 'say', text: 'Still here' })).toMatchObject({ code: 'muted' });
  tour.excused = /Failed to load resource/;
  await switchAndClose(tour, ana);

  await page.getByLabel('For how long').selectOption({ label: '365 days' });
  await tour.press('Ban');
  await tour.sees(/Banned .* for 365 days/);
  await page.getByLabel('For how long').selectOption({ label: '1 day' });
  await tour.press('Shorten the ban');
  await tour.stop('moderation', /A longer one is in force/);
  await tour.press('Cancel', 'Resolve');
  await tour.sees(/No open reports/);

  await tour.become(troll);
  await tour.go(`quick/${GAME}/en`);
  await tour.stop('banned', /See for how long/);
  await tour.go('profile');
  await tour.stop('profile-banned', /You are barred/);

  for (let count = 0; count < LATER_ACTIONS; count++)
    await logAction(site.services, { action: 'resolve', subject: `Pest ${count}`, by: 'Jo' });
  await tour.go('moderation');
  for (const newest of [149, 99, 49]) {
    await tour.press('Next page');
    await tour.sees(new RegExp(`Pest ${newest - 25}`));
  }
  await tour.press('Next page');
  await tour.sees(/Banned .* for 365 days/);
  await page.getByLabel('Search by name').fill('nobody');
  await tour.sees(/None of them has that name/);
  await page.getByLabel('Search by name').fill('zofie');
  await tour.stop('moderation-sanctions', /Banned until/);
  await tour.press('Lift the ban');
  await tour.sees(/Lifted the ban on/);
  expect(await troll.create(GAME, { public: true })).toMatchObject({ type: 'view' });
}

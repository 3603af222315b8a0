import { catchUp, type Tour } from './tour.ts';
import { legislate } from './tour-games.ts';

const GAME = 'secret-hitler';

/** A seat changes hands in mid-game, and a friend who came late gets one in the next. */
export async function changingSeats(tour: Tour) {
  const players = await tour.deal(5, GAME);
  const [host] = players;
  const [heir, late] = await Promise.all(['Heir', 'Late'].map((name) => tour.connect(name)));
  for (const watcher of [heir, late]) await watcher.join(host.view.code);
  await tour.borrow(late);
  await tour.stop('watching-for-next', /will play next if a seat is free/);
  await tour.giveBack();

  for (let moves = 0; moves < 4; moves++) await legislate(players);
  const { member, you } = players[3].view;
  await host.take('kick', { member });
  await host.take('handOver', { member, watcher: heir.view.member });
  const table = players.with(you, heir);
  await catchUp(table);
  await tour.borrow(host);
  await tour.stop('seat-handed-over', /took over from/);
  await tour.giveBack();

  while (host.view.status === 'playing') await legislate(table);
  players[1].close();
  await host.until(() => !host.view.players[1].online);
  await tour.borrow(host);
  await tour.stop('over-with-waiting', /Joining the next game/);
  await tour.press('Play again');
  await tour.stop('offline-warning', /Offline now/);
}

export async function secondTable(tour: Tour) {
  const players = await tour.gather(3, 'secrets-shall-hang', { public: true });
  const [host, ...guests] = players;
  for (const guest of guests) await guest.take('ready');
  await host.take('start');
  const [other] = await tour.gather(1, GAME, { public: true });
  await tour.become(host);
  await tour.go(`table/${GAME}/en/${other.view.code}`);
  await tour.stop('seated-elsewhere', 'a[href^="#/room/"]');
}

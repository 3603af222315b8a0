import { afterAll, beforeAll, expect, test } from 'vitest';
import { GAMES } from '../../../shared/games/registry.ts';
import { referee } from '../../../shared/records/referee.ts';
import { Player, startGame } from '../../support/player.ts';
import { WORDS } from '../../support/scenes.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { HANG, HITLER, lexicon } from '../../support/world.ts';

const DECISIONS = ['nominate', 'vote', 'discard', 'enact', 'investigate', 'specialElection', 'execute'];

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});

afterAll(async () => {
  await server.stop();
  expect(server.errors).toEqual([]);
});

const get = async (path) => (await fetch(server.url + path)).json();
const allSee = (players, look) => Promise.all(players.map((player) => player.until(() => look(player.view))));

/** Answers each decision once with its first choice, knowing nothing of the rules. */
async function playByOffers(player: Player) {
  const answered = new Set();
  const open = () =>
    player.view.offers.find(({ type, step }) => DECISIONS.includes(type) && !answered.has(step));
  while ((await player.until(() => player.view.status === 'over' || open())) !== true) {
    const { type, step } = open();
    answered.add(step);
    await player.take(type);
  }
}

async function expectRecordToReplay({ view }: Player) {
  const verdict = referee(await get(`/api/records/${view.record}`), GAMES, lexicon);
  expect(verdict).toMatchObject({ legal: true, over: true, winners: view.winners });
  return verdict;
}

test('ten ballots cast in the same instant all count, election after election', async () => {
  const players = await startGame(server.url, 10, HITLER);
  for (let turn = 0; turn < 3; turn++) {
    await players[players[0].view.game.president].take('nominate');
    await allSee(players, ({ game }) => game.phase === 'vote');
    await Promise.all(players.map((player, seat) => player.take('vote', { ja: seat <= turn })));
    await allSee(players, ({ game }) => game.turns[turn].ballots);
    for (const { view } of players)
      expect(view.game.turns[turn].ballots).toBe('J'.repeat(turn + 1).padEnd(10, 'N'));
  }
  for (const player of players) player.close();
});

test('Secrets Shall Hang is played to its end, and its record is served and replays', async () => {
  const players = await startGame(server.url, 3, HANG, { startPoints: 10 });
  const [ana, bo, cy] = players;
  await Promise.all(players.map((player, seat) => player.take('chooseWord', { word: WORDS[seat] })));
  await ana.take('scout', { target: 1, letter: 't' });
  await cy.take('whisper', { target: 0, text: 'Try kitten' });
  await ana.until(() => ana.frames.find(({ lines }) => lines?.[0].text === 'Try kitten'));
  await Promise.all(players.map((player) => player.take('pass')));
  await allSee(players, ({ game }) => game.round === 2);
  await ana.take('guess', { target: 1, word: 'kitten' });
  await ana.take('swapWord', { word: 'mitten' });
  await bo.take('bet', { target: 2 });
  await allSee(players, ({ game }) => game.turn);
  await cy.take('guess', { target: 0, word: 'mitten' });
  await allSee(players, ({ status }) => status === 'over');

  expect(await expectRecordToReplay(bo)).toMatchObject({ winners: [2], carry: [0, 2, 0] });
  expect((await get(`/api/watch/${bo.view.watch}`)).view).toMatchObject({ you: null, winners: [2] });
  for (const player of players) player.close();
});

test('bad input is refused, and the socket goes on working', async () => {
  const player = await new Player('Ana').connect(server.url);
  player.socket.send('Hello?');
  expect(await player.until(() => player.frames[0])).toMatchObject({ type: 'refused', id: null });
  expect((await player.send({ action: '$disconnect' })).code).toBe('unknown-action');
  expect((await player.send({ action: 'sync', padding: 'x'.repeat(30_000) })).code).toBe('too-large');
  expect((await player.create(HITLER)).view.status).toBe('waiting');
  player.close();
});

test('Secret Hitler survives a restart with tiles in hand, is played to its end, and replays', async () => {
  const players = await startGame(server.url, 5, HITLER);
  const president = players[players[0].view.game.president];
  await president.take('nominate');
  await Promise.all(players.map((player) => player.take('vote', { ja: true })));
  await allSee(players, ({ game }) => game.phase === 'discard');
  const discard = { type: 'discard', policy: president.view.game.hand[0] };
  await president.command(discard, 'before-the-restart');
  await allSee(players, ({ game }) => game.phase === 'enact');

  await server.stop();
  server = await startServer({ data: server.data });
  for (const player of players) {
    const { seq, view } = player;
    await player.connect(server.url);
    expect((await player.command(discard)).code).toBe('not-joined');
    const answer = await player.join();
    expect(answer.seq).toBeGreaterThanOrEqual(seq);
    expect(answer.view).toMatchObject({ you: view.you, game: view.game, code: view.code });
  }
  expect((await president.command(discard, 'before-the-restart')).type).not.toBe('refused');

  await Promise.all(players.map(playByOffers));
  await expectRecordToReplay(president);
  for (const player of players) player.close();
});

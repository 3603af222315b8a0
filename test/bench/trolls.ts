import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { secretHitler } from '../../shared/games/secret-hitler/index.ts';
import { PEOPLE_PER_ROOM, RATES } from '../../shared/limits.ts';
import { seededRandom } from '../../shared/random.ts';
import { trustingLexicon } from '../../shared/words/lexicon.ts';
import type { Figure } from './figure.ts';
import { socketBills } from './socket-bill.ts';
import { dealTable, exactly, percentile, type Seat, withStack } from './stack.ts';

const PHASE_MS = 30_000;
const BALLOTS_WITHIN_MS = 2000;
const PRIVATE_CHANGES = 2 ** 20;

/** Each ballot is timed until its sender has the answer, and the last of the ten a view that holds it. */
async function timeBallots(
  table: Seat[],
  seed: number,
  forMs = PHASE_MS,
  otherMs: number[] = [],
): Promise<number[]> {
  const random = seededRandom(seed);
  const context = { random, lexicon: trustingLexicon, level: 'selfish', standIn: true };
  const timesMs: number[] = [];
  async function make(seat: Seat, { type, ...values }) {
    if (type === 'vote') await sleep(random.int(BALLOTS_WITHIN_MS));
    const sentAtMs = performance.now();
    const { seq = 0 } = await seat.take(type, values);
    await Promise.all(table.map((other) => other.until(() => other.seq >= seq - (seq % PRIVATE_CHANGES))));
    (type === 'vote' ? timesMs : otherMs).push(performance.now() - sentAtMs);
  }
  for (const endsAtMs = performance.now() + forMs; performance.now() < endsAtMs; ) {
    const moves = table.map((seat) =>
      seat.view.status === 'over' ? seat.offer('start') : secretHitler.bot(seat.view.game, context),
    );
    await Promise.all(moves.map((move, index) => move && make(table[index], move)));
  }
  return timesMs;
}

/** Uses each of a watcher's own allowances to the full: all of its burst at once, and then at its rate. */
function startTrolling(troll: Seat, index: number): () => void {
  const { room, token, name } = troll;
  const command = (sent) => ({ action: 'command', room, command: sent });
  const rejoin = { action: 'join', id: 'again', room, token, name };
  const habits = [
    [RATES.presencePerMember, () => command({ type: 'moveDevice', pass: randomUUID() })],
    [RATES.linesPerPlayer, () => command({ type: 'say', text: 'x'.repeat(300) })],
    [RATES.joinsPerPlayer, () => rejoin],
    [
      RATES.readsPerWatcher,
      () => (index % 2 ? { action: 'history', room } : { action: 'sync', room, seq: 0, heard: [] }),
    ],
  ] as const;
  const timers = habits.map(([{ burst, refillMs }, frameOf]) => {
    const send = () => troll.socket.send(JSON.stringify({ id: randomUUID(), ...frameOf() }));
    for (let sent = 0; sent < burst; sent++) send();
    return setInterval(send, refillMs * (1 + index / 500));
  });
  return () => timers.map(clearInterval);
}

async function ballotFigures(): Promise<Figure[]> {
  return withStack('dynalite', async (stack) => {
    const table = await dealTable(stack, {});
    const trolls = await Promise.all(
      Array.from({ length: PEOPLE_PER_ROOM - table.length }, () => stack.seat()),
    );
    for (const troll of trolls) await troll.arrive({ action: 'join', code: table[0].view.code });
    let refused = 0;
    for (const { socket } of table)
      socket.on('message', (data) => (refused += Number(String(data).startsWith('{"type":"refused"'))));

    await timeBallots(table, 0, 5000);
    const calm = await timeBallots(table, 1);
    const stops = trolls.map(startTrolling);
    const otherMs: number[] = [];
    const trolled = await timeBallots(table, 1, PHASE_MS, otherMs);
    for (const stop of stops) stop();

    const compared = (what: string, of: (timesMs: number[]) => number): Figure[] => [
      { name: `A ballot in calm, ${what}`, value: of(calm), unit: 'ms' },
      {
        name: `With ${trolls.length} trolls, ${what}`,
        value: of(trolled),
        unit: 'ms',
        target: 'at most twice',
        met: of(trolled) <= 2 * of(calm),
      },
    ];
    return [
      ...compared('median', (timesMs) => percentile(timesMs, 0.5)),
      ...compared('mean', (timesMs) => timesMs.reduce((sum, ms) => sum + ms, 0) / timesMs.length),
      { name: 'A ballot in calm, 95th percentile', value: percentile(calm, 0.95), unit: 'ms' },
      { name: `With ${trolls.length} trolls, 95th percentile`, value: percentile(trolled, 0.95), unit: 'ms' },
      {
        name: 'The slowest move of any kind, as all their bursts arrive',
        value: Math.max(...trolled, ...otherMs),
        unit: 'ms',
      },
      exactly('Honest frames refused', refused, 'frames', 0),
    ];
  });
}

export async function run(): Promise<Figure[]> {
  return [...(await ballotFigures()), ...(await socketBills())];
}

import { expect, test } from 'vitest';
import { secretHitler } from '../../../../shared/games/secret-hitler/index.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { trustingLexicon as lexicon } from '../../../../shared/words/lexicon.ts';

const NO_SECRETS = { known: {}, hands: [], peek: null, investigations: [] };
const TILE_PHASES = ['discard', 'enact'];

/** Every decision of some games between bots, with the state in which it was open. */
function* decisions(games: number) {
  for (let seed = 1; seed <= games; seed++) {
    const context = { random: seededRandom(seed), lexicon, forced: false, level: 'random', standIn: true };
    const options = { rebalance: false };
    const dealt = secretHitler.deal(Array(5 + (seed % 5)).fill(0), options, context.random);
    let state = secretHitler.setup(dealt, options, context);
    while (!secretHitler.outcome(state)) {
      const [wait] = secretHitler.waits(secretHitler.view(state, null));
      const [seat] = wait.seats;
      const view = secretHitler.view(state, seat);
      yield { view, wait };
      state = secretHitler.apply(state, seat, secretHitler.bot(view, context), context).value;
    }
  }
}

const forced = (view, wait) => secretHitler.forcedMove(view, wait, { random: seededRandom(1), lexicon });

test('what the clock chooses in public is the same whatever the seat knows', () => {
  const phases = new Set();
  for (const { view, wait } of decisions(25)) {
    if (TILE_PHASES.includes(view.phase)) continue;
    phases.add(view.phase);
    expect(forced(view, wait)).toEqual(forced({ ...view, ...NO_SECRETS, role: null }, wait));
  }
  expect([...phases].sort()).toEqual([
    'answerVeto',
    'execute',
    'investigate',
    'nominate',
    'specialElection',
    'vote',
  ]);
});

test('the clock picks a tile for the seat’s side, and never proposes a veto', () => {
  let choices = 0;
  for (const { view, wait } of decisions(25)) {
    if (!TILE_PHASES.includes(view.phase)) continue;
    const { type, policy } = forced(view, wait);
    expect(type).toBe(view.phase);
    if (view.role !== 'liberal' || new Set(view.hand).size === 1) continue;
    expect(policy).toBe(view.phase === 'enact' ? 'liberal' : 'fascist');
    choices++;
  }
  expect(choices).toBeGreaterThan(20);
});

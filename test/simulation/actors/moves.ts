import type { View as HitlerView } from '../../../shared/games/secret-hitler/types.ts';
import type { State as WordState } from '../../../shared/games/secrets-shall-hang/state.ts';
import type { View as WordView } from '../../../shared/games/secrets-shall-hang/types.ts';
import { choicesOf, findOffer } from '../../../shared/offers.ts';
import type { RoomView } from '../../../shared/protocol/view.ts';
import { chance, pick, type Random } from '../../../shared/random.ts';
import type { Part } from '../world/simulation.ts';
import { somebodyTakes, take } from './choose.ts';

const LETTERS = [...'etaoinsrld'];
const ASIDES = ['vote', 'claim', 'gift', 'bet', 'object', 'drawWord', 'passUntil', 'stopPassing'];
const DECISIONS = ['nominate', 'discard', 'enact', 'investigate', 'execute'];
const WORD_MOVES = ['chooseWord', 'scout', 'guess', 'pass', 'swapWord', 'keepWord'];

/** Mostly Ja, since failed elections make a game long and show nothing new. */
function playSecretHitler(random: Random, view: RoomView<HitlerView>) {
  const { phase, waitingOn, seat } = view.game;
  if (!waitingOn.includes(seat)) return undefined;
  if (phase === 'vote') return take(random, view, 'vote', { ja: chance(random, 0.85) });
  return (chance(random, 0.3) && take(random, view, 'proposeVeto')) || take(random, view, phase);
}

/** These players peek at the stored words, which is far cheaper than working them out. */
function playSecretsShallHang(random: Random, view: RoomView<WordView>, state?: WordState) {
  const { you, phase } = view.game;
  if (!you) return undefined;
  if (you.word === null) return take(random, view, 'chooseWord', { word: you.suggestion });
  if (you.ghost) return you.ghost.bet === null ? take(random, view, 'bet') : undefined;
  if (you.swap) {
    const swaps = you.swap.rhymes.length > 0 && chance(random, 0.5);
    return swaps
      ? take(random, view, 'swapWord', { word: pick(random, you.swap.rhymes) })
      : take(random, view, 'keepWord');
  }
  const scout = () => take(random, view, 'scout', { letter: pick(random, LETTERS) });
  const targets = choicesOf<number>(findOffer(view.offers, 'guess'), 'target');
  if (targets.length > 0 && chance(random, 0.6)) {
    const target = pick(random, targets);
    const word = (chance(random, 0.75) && state?.players?.[target]?.word) || 'zzyzx';
    return take(random, view, 'guess', { target, word });
  }
  if (phase === 'face-off') return scout();
  return (chance(random, 0.3) && scout()) || take(random, view, 'pass');
}

/** People play their seats. */
export const moves: Part = {
  exercises: [...ASIDES, ...DECISIONS, ...WORD_MOVES].map((type) => `command ${type}`),
  start(simulation) {
    const { world, archive, people } = simulation;
    const { random } = world;
    people.habits.push((view, tab) => {
      if (view.status !== 'playing' || view.you === null) return undefined;
      if (view.gameId === 'secret-hitler') return playSecretHitler(random, view);
      return playSecretsShallHang(random, view, archive.latest.get(tab.room).room.phase.state as WordState);
    });

    // Sent whether or not an earlier command has been answered, as an impatient thumb would.
    world.sometimes(0.8, 5000, () => {
      const offered = ASIDES.filter((type) =>
        people.attentive().some(({ view }) => findOffer(view.offers, type)),
      );
      const type = offered.length > 0 && pick(random, offered);
      if (type) somebodyTakes(simulation, type, type === 'passUntil' ? { points: world.between(1, 8) } : {});
    });
  },
};

import { choicesOf, findOffer, type Offer } from '../../shared/offers.ts';
import type { RoomView } from '../../shared/protocol/view.ts';
import { must } from '../../shared/result.ts';
import type { Player } from './player.ts';

export interface Script {
  readonly title: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly options?: object;
  /** The players are in seat order, and have just been dealt in. */
  play(players: readonly Player[]): Promise<void>;
}

const DECISIONS = ['nominate', 'vote', 'discard', 'enact', 'investigate', 'specialElection', 'execute'];
const WORDS = ['garden', 'kitten', 'pencil'];

/** Takes up each offer that `choose` finds, until the game is over. */
async function playOut(
  player: Player,
  choose: (view: RoomView) => Offer | undefined,
  values = {},
): Promise<void> {
  for (;;) {
    const next = await player.until('the game to go on', (view) => view.status === 'over' || choose(view));
    if (next === true) return;
    await player.matchOffer(next, values);
  }
}

/** Every government is elected, so the game ends within ten of them. */
function playSecretHitler(player: Player): Promise<void> {
  // A ballot stays on offer until its election closes.
  const answered = new Set<unknown>();
  return playOut(player, ({ offers }) => {
    const offer = offers.find(({ type, step }) => DECISIONS.includes(type) && !answered.has(step));
    if (offer) answered.add(offer.step);
    return offer;
  });
}

function lastGuess({ offers }: RoomView): Offer | undefined {
  const offer = findOffer(offers, 'guess');
  return choicesOf(offer, 'target').length === 1 ? offer : undefined;
}

export const SCRIPTS: readonly Script[] = [
  {
    title: 'Secret Hitler',
    game: 'secret-hitler',
    names: ['Ana', 'Bo', 'Cy', 'Di', 'Ed'],
    async play(players) {
      await Promise.all(players.map(playSecretHitler));
    },
  },
  {
    title: 'Secrets Shall Hang',
    game: 'secrets-shall-hang',
    names: ['Ana', 'Bo', 'Cy'],
    options: { startPoints: 10 },
    async play(players) {
      await Promise.all(players.map((player, seat) => player.take('chooseWord', { word: WORDS[seat] })));
      const [first, last] = [must(players[0], 'seat'), must(players[2], 'seat')];
      await first.take('guess', { target: 1, word: WORDS[1] });
      await first.take('keepWord');
      await Promise.all([
        playOut(first, lastGuess, { word: WORDS[2] }),
        playOut(last, lastGuess, { word: WORDS[0] }),
      ]);
    },
  },
];

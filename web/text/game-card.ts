import { lookUp, text } from './shell.ts';

/** How a game is announced. */
export interface GameCard {
  readonly title: string;
  readonly pitch: string;
  readonly poster: string;
}

/** `theme` is the room's option of that name. */
export function gameCardOf(gameId: string, theme?: unknown): GameCard {
  const t = text.value;
  const retold = theme === 'neutral' ? lookUp(t.retold, gameId) : undefined;
  const { title = gameId, pitch = '' } = retold ?? lookUp(t.games, gameId) ?? {};
  return { title, pitch, poster: `/posters/${retold ? 'the-usurper' : gameId}.svg` };
}

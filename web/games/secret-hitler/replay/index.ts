import { secretHitler } from '../../../../shared/games/secret-hitler/index.ts';
import type { State } from '../../../../shared/games/secret-hitler/state.ts';
import type { Replay } from '../../../replay/game.ts';
import { text } from '../text/catalogue.ts';
import { narrate } from './narrate.ts';
import stylesheet from './replay.css?url';
import { Scene } from './Scene.tsx';

export { applyTheme } from '../theme/apply-theme.ts';
export { stylesheet };

export const replay: Replay<State> = {
  rules: secretHitler,
  chapterOf: ({ turns }) => text.value.log.turn(turns.length),
  weigh: ({ move, before, after }) =>
    move.type === 'vote' && before.phase === after.phase ? 'routine' : 'news',
  tell: narrate,
  Scene,
  loadReview: () => import('./review/Review.tsx'),
};

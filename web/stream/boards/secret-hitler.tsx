import type { VNode } from 'preact';
import type { Seat } from '../../../shared/games/game.ts';
import type { Party, View } from '../../../shared/games/secret-hitler/types.ts';
import { Board } from '../../games/secret-hitler/display/Board.tsx';
import { Finale } from '../../games/secret-hitler/display/Finale.tsx';
import { Log } from '../../games/secret-hitler/display/Log.tsx';
import { Moment } from '../../games/secret-hitler/display/Moment.tsx';
import { Seats } from '../../games/secret-hitler/display/Seats.tsx';
import { nameOf } from '../../games/secret-hitler/display/scene.ts';
import { sentenceFor } from '../../games/secret-hitler/play/sentence.ts';
import { text } from '../../games/secret-hitler/text/catalogue.ts';
import type { SceneProps } from './board.ts';

export { applyTheme, retell, stylesheet } from '../../games/secret-hitler/index.ts';

export function Scene({ room, game }: SceneProps<View>): VNode {
  const scene = { game, players: room.players };
  return (
    <div class="parliament">
      <div class="chamber">
        {game.ending && <Finale ending={game.ending} />}
        <Board game={game} />
        <Moment {...scene} />
        <Seats {...scene} />
        <Log {...scene} />
      </div>
    </div>
  );
}

export function headline({ room, game }: SceneProps<View>): string {
  if (game.phase !== 'vote') return sentenceFor({ room, game, pending: [] });
  return text.value.vote.ask(nameOf(room.players, game.president), nameOf(room.players, game.nominee));
}

export function isOut(game: View, seat: Seat): boolean {
  return game.dead.includes(seat);
}

export function nameChoice(party: string): string {
  return text.value.end.winners[party as Party];
}

import type { ComponentChildren } from 'preact';
import type { Seat } from '../../../shared/games/game.ts';
import type { RoomView } from '../../../shared/protocol/view.ts';
import type { GameModule } from '../../games/table.ts';

export interface SceneProps<View = unknown> {
  readonly room: RoomView;
  readonly game: View;
}

/** A game as those outside the room see it. */
export interface BoardModule<View = unknown>
  extends Pick<GameModule, 'stylesheet' | 'applyTheme' | 'retell'> {
  Scene(props: SceneProps<View>): ComponentChildren;
  /** What the table is waiting for. */
  headline(props: SceneProps<View>): string;
  isOut(game: View, seat: Seat): boolean;
  /** Names a prediction's choice that is not a seat. */
  nameChoice?(choice: string): string;
}

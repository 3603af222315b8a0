import type { ComponentChildren } from 'preact';
import type { RoomProps } from './session.ts';

/** Where a public room, or a game played while queued for one, differs from a room among friends. */
export interface RoomSlots {
  readonly banner?: ComponentChildren;
  /** In the waiting room: in place of the invitation, and of the prompt. */
  readonly readyCheck?: { readonly card: ComponentChildren; readonly prompt: ComponentChildren };
  /** Once the game is over. */
  readonly afterwards?: ComponentChildren;
  /** What leaving costs a player who is still in the game. */
  readonly leaveWarning?: string;
  /** In place of going to the home page: at a tap on its link, and after leaving. */
  readonly onHome?: () => void;
  readonly onLeft?: () => void;
}

export type SlottedProps = RoomProps & RoomSlots;

/** Whether leaving needs a second thought. The executed and ghosts mostly have nothing more to lose. */
export function hasStake({ status, you, players, leavingIsWalkOut }: RoomProps['view']): boolean {
  return leavingIsWalkOut ?? (status === 'playing' && you !== null && !players[you]?.out);
}

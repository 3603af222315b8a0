import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { RoomView } from '../../../shared/protocol/view.ts';
import { type Loader, useLazy } from '../../app/lazy.tsx';
import type { GameId } from '../../games/registry.ts';
import type { BoardModule } from './board.ts';

const BOARDS = {
  'secret-hitler': () => import('./secret-hitler.tsx'),
  'secrets-shall-hang': () => import('./secrets-shall-hang.tsx'),
} satisfies Record<GameId, Loader<BoardModule<never>>>;

/** The board arrives already in the room's theme, so that no frame is drawn in the wrong one. */
export function useBoard({ gameId, options: { theme } }: RoomView): [BoardModule | undefined, VNode] {
  const load = useCallback(async () => {
    const board = (await BOARDS[gameId as GameId]()) as BoardModule;
    await board.applyTheme?.(String(theme));
    return board;
  }, [gameId, theme]);
  return useLazy(load);
}

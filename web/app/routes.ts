import type { ComponentType } from 'preact';
import type { Loader } from './lazy.tsx';

export interface PageProps {
  /** The address after `#/`, split at each slash. */
  readonly path: readonly string[];
}

export type PageLoader = Loader<{ readonly Page: ComponentType<PageProps> }>;

export const loadRoom: PageLoader = () => import('../room/RoomPage.tsx');

const loadStage: PageLoader = () => import('../stream/StagePage.tsx');

/** By the address's first segment. Any other address is the home page. */
export const ROUTES = new Map<string, PageLoader>([
  ['join', loadRoom], // #/join/CODE, #/join/CODE/ROOM, or #/join for the code typed on the home page
  ['room', loadRoom], // #/room/ID, for a member who holds no code
  ['move', loadRoom], // #/move/ID/PASS
  ['new', loadRoom], // #/new/GAME
  ['bots', loadRoom], // #/bots/GAME
  ['learn', loadRoom], // #/learn/GAME, against bots and with a coach
  ['stream', loadRoom], // #/stream/GAME
  ['seat', loadRoom], // #/seat/WATCH, for the winner of a raffle
  ['moderate', loadRoom], // #/moderate/ID/PASS
  ['quick', loadRoom], // #/quick/GAME/LANGUAGE, and /name after it to be asked for one
  ['public', loadRoom], // #/public/GAME/LANGUAGE
  ['table', loadRoom], // #/table/GAME/LANGUAGE/CODE, from a row of the lobby
  ['rules', () => import('../teach/RulesPage.tsx')], // #/rules/GAME
  ['lobby', () => import('../lobby/LobbyPage.tsx')],
  ['leaders', () => import('../profile/LeadersPage.tsx')], // #/leaders, or #/leaders/GAME
  ['profile', () => import('../profile/ProfilePage.tsx')],
  ['moderation', () => import('../moderation/ModerationPage.tsx')],
  ['stage', loadStage], // #/stage/WATCH
  ['overlay', loadStage], // #/overlay/WATCH
  ['watch', () => import('../stream/WatchPage.tsx')], // #/watch/WATCH
  ['replay', () => import('../replay/ReplayPage.tsx')], // #/replay for a file, #/replay/RECORD, and /THEME after it
]);

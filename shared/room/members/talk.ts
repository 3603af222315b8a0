import type { TalkRights } from '../../games/game.ts';
import { seatOf } from '../core/lookups.ts';
import type { Human } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { gameOf, playingOf } from '../core/room.ts';

const OUTSIDE_A_GAME: TalkRights = { say: true, whisperTo: [], editNote: false, readNotes: [] };

/** `gameView` saves building the member's view again, where the caller has it. */
export function talkRights(room: Room, member: Human, gameView?: unknown): TalkRights {
  const playing = playingOf(room);
  const seat = seatOf(room, member);
  if (!playing || seat === null) return OUTSIDE_A_GAME;
  const game = gameOf(room);
  return game.talk(gameView ?? game.view(playing.state, seat));
}

/** During play a watcher is heard only by other watchers, so that nobody can be coached. */
export function speaksInGallery(room: Room, member: Human): boolean {
  return playingOf(room) !== undefined && seatOf(room, member) === null;
}

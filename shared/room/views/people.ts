import type { PlayerView, RoomView } from '../../protocol/view.ts';
import { serverTimeMs } from '../core/clock.ts';
import { findHuman } from '../core/lookups.ts';
import type { Human, Member } from '../core/member.ts';
import { isHuman, isOnline } from '../core/member.ts';
import { turnMs } from '../core/options.ts';
import type { Match } from '../core/phase.ts';
import type { Room } from '../core/room.ts';
import { livingOf, playingOf } from '../core/room.ts';
import { inGrace } from '../members/presence.ts';
import { hasNextGame } from '../members/seats.ts';

function humanView(room: Room, member: Human, isInGrace: boolean): PlayerView {
  const { id, name, avatar, approved, moderator, graceEndsAtMs } = member;
  // Without a clock, nothing happens by itself when a grace period ends.
  const isCounting = isInGrace && graceEndsAtMs !== undefined && turnMs(room) !== undefined;
  const awayAtMs = isCounting ? serverTimeMs(room, graceEndsAtMs) : undefined;
  return {
    id,
    name,
    online: isOnline(member),
    avatar,
    approved,
    moderator,
    awayAtMs,
    carry: carryOf(room, member),
  };
}

function carryOf(room: Room, member: Member): number | undefined {
  return member.carry?.[room.gameId] || undefined;
}

function memberView(room: Room, member: Member, graced: readonly Member[]): PlayerView {
  if (isHuman(member)) return humanView(room, member, graced.includes(member));
  return { id: member.id, name: member.name, online: true, bot: member.bot, carry: carryOf(room, member) };
}

function rosterViews(room: Room, match: Match, graced: readonly Member[]): PlayerView[] {
  const living = playingOf(room) && livingOf(room, match);
  return match.roster.map(({ holder: { id, name, avatar }, earlier, standIn, removed, leaver }, seat) => {
    const member = room.seats.find((each) => each.id === id);
    const shown: PlayerView = member
      ? memberView(room, member, standIn ? [] : graced)
      : { id, name, online: false, avatar, approved: leaver?.approved, left: true, removed };
    return Object.assign(shown, {
      away: standIn,
      out: living?.includes(seat) === false || undefined,
      earlier: earlier?.map((holder) => ({
        name: holder.name,
        approved: findHuman(room, holder.id)?.approved,
        untilLine: holder.until.lines,
        untilTurn: holder.until.turn,
      })),
    });
  });
}

/** Once a game is dealt, its players are the roster's, whoever has come or gone since. */
export function peopleView(room: Room): Pick<RoomView, 'players' | 'watchers'> {
  const { phase } = room;
  const graced = inGrace(room);
  const showsWaiting = phase.status !== 'waiting' && hasNextGame(room);
  const players =
    phase.status === 'waiting'
      ? room.seats.map((member) =>
          Object.assign(memberView(room, member, graced), {
            ready: phase.ready.includes(member.id) || undefined,
          }),
        )
      : rosterViews(room, phase, graced);
  const watchers = room.watchers.map((member) =>
    Object.assign(memberView(room, member, graced), { waiting: showsWaiting ? member.waiting : undefined }),
  );
  return { players, watchers };
}

import { type Command, findOffer, fits, matchOffer, type Offer } from '../../offers.ts';
import { refuse } from '../../refusals.ts';
import { ok, type Result } from '../../result.ts';
import { isOffensive } from '../../safety/filter.ts';
import { isDeputy, isHost } from '../host.ts';
import { type Effect, play } from '../match.ts';
import { filterOf } from '../options.ts';
import { isTicketCurrent } from '../receipts.ts';
import { gameOf, liveMatch, type Member, type Room, type RoomContext, seatOf } from '../room.ts';
import { DOOR_RULES } from './door.ts';
import { FOYER_RULES } from './foyer.ts';
import { MOTION_RULES } from './motions.ts';
import { PRESENCE_RULES } from './presence.ts';
import type { Fields, Rule } from './rule.ts';
import { TABLE_RULES } from './table.ts';

const RULES = new Map(
  Object.entries({ ...TABLE_RULES, ...PRESENCE_RULES, ...MOTION_RULES, ...FOYER_RULES, ...DOOR_RULES }),
);

function rulesBy(...ranks: Rule['by'][]): ReadonlyMap<string, Rule> {
  return new Map([...RULES].filter(([, { by }]) => by === 'anyone' || ranks.includes(by)));
}

const COMMON_RULES = { plain: rulesBy(), deputy: rulesBy('deputy') };
const STAFF_RULES = { plain: rulesBy('staff'), deputy: rulesBy('staff', 'deputy') };

function hasChoices(fields: Fields): boolean {
  for (const name in fields) {
    const field = fields[name];
    if (Array.isArray(field) && field.length === 0) return false;
  }
  return true;
}

function offersOf(type: string, rule: Rule, room: Room, member: Member): Offer[] {
  return rule.offers(room, member).flatMap((fields) => (hasChoices(fields) ? { type, ...fields } : []));
}

function rulesFor(room: Room, member: Member): ReadonlyMap<string, Rule> {
  if (isHost(room, member)) return RULES;
  const rules = member.moderator ? STAFF_RULES : COMMON_RULES;
  return isDeputy(room, member) ? rules.deputy : rules.plain;
}

/** Runs for every member at every move, so it builds nothing for the many rules that have no offer. */
export function roomOffers(room: Room, member: Member, ticket: string): Offer[] {
  const offers: Offer[] = [];
  for (const [type, rule] of rulesFor(room, member)) {
    for (const fields of rule.offers(room, member)) {
      if (hasChoices(fields)) offers.push({ type, ticket, ...fields });
    }
  }
  return offers;
}

/** Why the room keeps this member from the game's moves, if it does. */
export function barFromPlay(
  room: Room,
  member: Member,
): 'not-playing' | 'not-seated' | 'away' | 'paused' | null {
  if (!liveMatch(room)) return 'not-playing';
  if (seatOf(room, member) === null || member.left) return 'not-seated';
  if (member.away) return 'away';
  return room.match?.paused ? 'paused' : null;
}

function obeyRoom(
  room: Room,
  member: Member,
  rule: Rule,
  command: Command,
  context: RoomContext,
): Result<true> {
  if (!rulesFor(room, member).has(command.type)) return refuse('not-host');
  const match = matchOffer(offersOf(command.type, rule, room, member), command);
  if (match.kind === 'taken') return rule.run(room, member, match.move, context) ?? ok(true);
  if (match.kind === 'bad-field') return refuse('bad-choice');
  return refuse(command.type === 'start' && !liveMatch(room) ? 'too-few-players' : 'not-offered');
}

/** Whatever a game asks for as free text, a word or a guess, may be shown to the table sooner or later. */
function hasOffensiveText(room: Room, member: Member, command: Command): boolean {
  const level = filterOf(room);
  if (level === 'off') return false;
  const game = gameOf(room);
  const offer = findOffer(game.offers(game.view(room.match?.state, seatOf(room, member))), command.type);
  return Object.entries(offer ?? {}).some(([name, field]) => {
    const text = command[name];
    return (
      typeof field === 'object' &&
      'maxLength' in field &&
      fits(field, text) &&
      isOffensive(String(text), level)
    );
  });
}

function obeyGame(room: Room, member: Member, command: Command, context: RoomContext): Result<Effect> {
  const bar = barFromPlay(room, member);
  if (bar) return refuse(bar);
  if (hasOffensiveText(room, member, command)) return refuse('offensive');
  const played = play(room, room.seats.indexOf(member), command, false, context);
  // If a secret move cleared the count, being marked away or not would later reveal it.
  if (played.ok && played.value === 'public') delete member.timeouts;
  return played;
}

/** A refused command leaves the room as it was. The value says whether anything changed. */
export function obey(room: Room, member: Member, given: Command, context: RoomContext): Result<boolean> {
  const { ticket, ...command } = given;
  if (!isTicketCurrent(ticket, member.id, room.gameNumber, member.receipts)) return refuse('stale');
  const rule = RULES.get(command.type);
  if (rule) return obeyRoom(room, member, rule, command, context);
  const played = obeyGame(room, member, command, context);
  return played.ok ? ok(played.value !== 'none') : played;
}

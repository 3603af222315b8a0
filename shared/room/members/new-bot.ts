import type { Random } from '../../random.ts';
import { must } from '../../result.ts';
import type { Member } from '../core/member.ts';
import type { Room } from '../core/room.ts';
import { gameOf } from '../core/room.ts';
import { isNameFree } from './names.ts';

/** More than a room has places, so one is always free. Things, not people: no bot passes for a person. */
const BOT_NAMES =
  `Abacus Anvil Bellows Bobbin Caliper Chisel Cog Compass Crank Dynamo Ember Flint Fuse Gadget Gasket Gauge
  Gimbal Hinge Inkwell Kettle Lantern Latch Lever Magnet Nib Pendulum Pinion Piston Pulley Quill Ratchet Rivet
  Sextant Shuttle Spindle Spool Sprocket Tappet Thimble Toggle Trivet Valve Washer Widget Winch`.split(/\s+/);

export function addBot(room: Room, random: Random): Member {
  const name = random.shuffle(BOT_NAMES).find((candidate) => isNameFree(room, candidate));
  const bot = {
    id: room.nextMemberId++,
    name: must(name, 'bot name'),
    bot: must(gameOf(room).botLevels[0], 'level'),
  };
  room.seats.push(bot);
  return bot;
}

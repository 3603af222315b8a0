import type { Command } from '../../../shared/offers.ts';
import { findByToken, holdersOf, humansOf, seatOf } from '../../../shared/room/core/lookups.ts';
import type { Member } from '../../../shared/room/core/member.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { seqOf } from '../../../shared/room/views/publish.ts';
import type { Part } from '../world/simulation.ts';
import { hadDueWork, orderOf } from './effects.ts';

/** Who may know that a command was obeyed, by the rulebooks and not by the views. Undefined means everybody. */
function partiesTo(command: Command, sender: Member, before: Room, after: Room): Member[] | undefined {
  const state: any = before.phase.state;
  const withTarget = [sender, holdersOf(before)[command.target as number]];
  switch (command.type) {
    case 'scout':
      return state.faceOff ? undefined : withTarget;
    case 'gift':
      return withTarget;
    case 'vote':
      return state.ballots[seatOf(before, sender)] === '-' ? undefined : [sender];
    case 'support':
    case 'withdraw':
      return before.phase.motion && after.phase.motion ? [sender] : undefined;
    case 'bet':
    case 'drawWord':
    case 'stopPassing':
    case 'moveDevice':
      return [sender];
    default:
      return undefined;
  }
}

/** After a secret action, a bystander gets no frame and no new number. */
export const silence: Part = {
  exercises: ['secret action kept quiet'],
  start({ world }) {
    /** By frame id, the ids of the members in on it. */
    const secrets = new Map<string, number[]>();
    /** Frames whose handling also ran a clock or a bot, which everybody may see. */
    const noisy = new Set<string>();

    world.events.on('stored', (_stored, by) => {
      if (orderOf(by) && by.reads.some(hadDueWork)) noisy.add(by.frame.id);
    });

    world.events.on('effect', ({ room, previous }, by) => {
      const { id, command } = orderOf(by);
      if (by.reads.some(hadDueWork)) return;
      const before = previous.room;
      const parties = partiesTo(command, findByToken(before, by.wire.peer.tokenHash), before, room);
      if (!parties) return;
      secrets.set(
        id,
        parties.map((member) => member.id),
      );
      world.count('secret action kept quiet');
      for (const member of humansOf(before).filter((each) => !parties.some(({ id }) => id === each.id))) {
        if (seqOf(before, member) !== seqOf(room, findByToken(room, member.tokenHash))) {
          world.fail('leak', `A secret ${command.type} moved the seq of ${member.name}`);
        }
      }
    });

    world.events.on('posted', (frame, _text, to, by) => {
      const parties = secrets.get(by.frame?.id);
      if (!parties || to === by.wire || noisy.has(by.frame.id)) return;
      const isParty = ({ stored }) => parties.includes(findByToken(stored.room, to.peer.tokenHash)?.id);
      if (!by.reads.some(isParty)) {
        world.fail(
          'leak',
          `${to.peer.name} got a ${frame.type} for the secret ${orderOf(by).command.type} of another`,
        );
      }
    });
  },
};

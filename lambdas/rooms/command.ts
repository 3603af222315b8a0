import type { CommandFrame } from '../../shared/protocol/frames.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { ruleOf } from '../../shared/room/commands/table.ts';
import { findByToken, seatedHumans } from '../../shared/room/core/lookups.ts';
import type { Recipients } from '../../shared/room/core/receipts.ts';
import { commandStep } from '../../shared/room/steps/command-step.ts';
import { isRecipient } from '../../shared/room/views/publish.ts';
import { hashFrameId } from '../hash.ts';
import type { Caller } from '../post.ts';
import { ackFrame, post } from '../post.ts';
import { allowRetelling, chargeWatchers } from './allowances.ts';
import { changeRoom } from './change.ts';
import { deliver } from './deliver.ts';
import type { RoomServices } from './features.ts';

function union(first: Recipients, second: Recipients): Recipients {
  return first === 'everyone' || second === 'everyone' ? 'everyone' : [...first, ...second];
}

/** A move of the game, or a command that changes the room. */
export async function runCommand(
  services: RoomServices,
  { connectionId, openedAtMs }: Caller,
  frame: CommandFrame,
  tokenHash: string,
): Promise<Refused | undefined> {
  const isFree = ruleOf(frame.command)?.allowance === 'free';
  const socket = { connectionId, openedAtMs };
  const sent = { tokenHash, socket, frameHash: hashFrameId(frame.id), command: frame.command };
  const change = await changeRoom(
    services,
    frame.room,
    (room, inputs) => commandStep(room, sent, inputs),
    async (before, { room, value }) => {
      // A watcher who takes a seat, like a player who gives one up, is charged as a player.
      const hasSeat = seatedHumans(room).some((member) => member.tokenHash === tokenHash);
      if (!value.ok || value.value.kind === 'resent' || isFree || hasSeat) return;
      await chargeWatchers(services, 'writesPerAudience', before, findByToken(before, tokenHash));
    },
  );
  if (!change) return refuse('no-such-room');

  const { room, effects, value: result } = change;
  if (!result.ok) {
    // A deadline may have run on the way to the refusal.
    await deliver(services, change);
    return result;
  }
  const applied = result.value;
  const news =
    applied.kind === 'resent' &&
    (applied.changed !== 'everyone' || (await allowRetelling(services, room, tokenHash)))
      ? { room, effects, recipients: union(change.recipients, applied.changed) }
      : change;
  const member = findByToken(room, tokenHash);
  if (!member || isRecipient(news.recipients, member)) {
    await deliver(services, news, { connectionId, member, ack: frame.id });
  } else {
    await Promise.all([deliver(services, news), post(services, connectionId, ackFrame(services, frame.id))]);
  }
}

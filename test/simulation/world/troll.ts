import { hashSecret } from '../../../lambdas/hash.ts';
import type { Command } from '../../../shared/offers.ts';
import { randomId } from '../../../shared/random.ts';
import { findByToken } from '../../../shared/room/core/lookups.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import type { Simulation } from './simulation.ts';

/** A script on a bare socket. It reads the stored rooms where a real one would read the lobby and its views. */
export interface Troll {
  /** Sends `create`, `join` or `quickPlay` under its token, or under a new one that it then keeps. */
  enter(frame: object, newToken?: true): void;
  command(command: Command): void;
  room(): Room | undefined;
  close(): void;
}

export function createTroll({ world, gateway, archive }: Simulation, address: string): Troll {
  const { random } = world;
  const newToken = () => `troll~${randomId(random, 20)}`;
  const waiting: string[] = [];
  let token = newToken();
  let isOpen = false;
  const wire = gateway.dial({
    name: 'Troll',
    tokenHash: '',
    address,
    isTroll: true,
    onOpen() {
      isOpen = true;
      for (const text of waiting.splice(0)) wire.send(text);
    },
    onText() {},
    onClose() {},
  });

  function send(frame: object) {
    const text = JSON.stringify({ id: randomId(random, 10), ...frame });
    if (isOpen) wire.send(text);
    else waiting.push(text);
  }

  const troll: Troll = {
    enter(frame, isNew) {
      if (isNew) token = newToken();
      send({ token, name: `Troll ${random.int(1e5)}`, ...frame });
    },
    command(command) {
      const room = troll.room();
      if (room) send({ action: 'command', room: room.id, command });
    },
    room() {
      const tokenHash = hashSecret(token);
      return [...archive.latest.values()].find(({ room }) => findByToken(room, tokenHash))?.room;
    },
    close: wire.close,
  };
  return troll;
}

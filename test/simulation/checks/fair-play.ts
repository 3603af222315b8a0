import { hashSecret } from '../../../lambdas/hash.ts';
import { LISTED_PER_ADDRESS, RATES } from '../../../shared/limits.ts';
import { findOffer } from '../../../shared/offers.ts';
import { gameTimeMs } from '../../../shared/room/core/clock.ts';
import { findByToken, humansOf, seatedHumans } from '../../../shared/room/core/lookups.ts';
import { isMoveTicket } from '../../../shared/room/core/receipts.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { gameOf, playingOf, waitingOf } from '../../../shared/room/core/room.ts';
import { nextDeadlineMs } from '../../../shared/room/steps/deadlines.ts';
import { viewFor } from '../../../shared/room/views/view.ts';
import type { Invocation } from '../world/cloud.ts';
import type { Part, Simulation } from '../world/simulation.ts';
import { hadDueWork } from './effects.ts';

const BOTS_WITHIN_MS = 30_000;
/** The gathering and the ready check, each of which may be found up to half a minute late. */
const GAME_WITHIN_MS = 100_000;
const ANSWER_WITHIN_MS = 3000;
/** By then no frame or call of the storm is still on its way. */
const SETTLED_MS = 60_000;

function checkStarts({ world }: Simulation, isHonest: (tokenHash: string) => boolean, queued: Set<string>) {
  /** By room, then by what has held there without a break: since when, in game time. */
  const held = new Map<string, Map<string, number>>();
  world.events.on('stored', ({ room, previous }, { reads }) => {
    const read = reads.findLast(({ stored }) => stored === previous);
    if (!room.options.public || !read) return;
    const nowMs = gameTimeMs(room, read.atMs);
    const present = waitingOf(room)
      ? seatedHumans(room).filter((each) => each.socket && isHonest(each.tokenHash))
      : [];
    const promised = present.filter(
      ({ id }) => room.kind.name === 'quick' || queued.has(`${room.id} ${room.gameNumber} ${id}`),
    );
    const isEnough = room.kind.name === 'quick' && present.length >= gameOf(room).seats.min;
    const keys = [...promised.map(({ id }) => String(id)), ...(isEnough ? ['enough'] : [])];
    const since = new Map(keys.map((key) => [key, held.get(room.id)?.get(key) ?? nowMs]));
    held.set(room.id, since);
    if (nextDeadlineMs(room) <= read.atMs) return;

    for (const member of promised.filter(({ id }) => nowMs - since.get(String(id)) > BOTS_WITHIN_MS)) {
      const { offers, startsWithBots } = viewFor(room, member);
      world.count('offer of bots checked');
      if (!startsWithBots && !findOffer(offers, 'fillWithBots'))
        world.fail('spoiled', `${member.name} has waited half a minute with no offer of bots`);
    }
    if (nowMs - since.get('enough') > GAME_WITHIN_MS)
      world.fail('spoiled', 'A table with enough players never starts');
  });
}

function isOwed({ frame, wire, reads }: Invocation): boolean {
  const room = reads[0]?.stored.room;
  if (!room || !wire || wire.peer.isTroll || !room.seats.includes(findByToken(room, wire.peer.tokenHash)))
    return false;
  if (frame?.action === 'command')
    return isMoveTicket(frame.command.ticket) || frame.command.type === 'leave';
  return frame?.action === 'join';
}

/** Once the faults have stopped, a seated player's move, leave or return is answered at once, and never put off. */
function checkAnswers({ world }: Simulation) {
  world.events.on('posted', (frame, _text, _to, by) => {
    if (!isOwed(by) || !(by.reads[0].realMs > world.calmAtMs + SETTLED_MS)) return;
    if (('ack' in frame ? frame.ack : 'id' in frame && frame.id) !== by.frame.id) return;
    world.count('honest answer timed');
    const isPutOff = frame.type === 'refused' && frame.code === 'rate-limited';
    if (isPutOff || world.clock.nowMs - by.reads[0].realMs > ANSWER_WITHIN_MS)
      world.fail('spoiled', `${by.wire.peer.name} was kept waiting`);
  });
}

/** A bucket of the check's own, with room for writes that were allowed a while before they landed. */
function checkWatchersShare({ world }: Simulation) {
  const { burst, refillMs } = RATES.writesPerAudience;
  const fullAtMs = new Map<string, number>();
  world.events.on('stored', ({ room, previous }, { frame, wire, reads }) => {
    const read = reads.findLast(({ stored }) => stored === previous);
    if (!wire?.peer.isTroll || frame?.action !== 'command' || frame.command.type !== 'moveDevice') return;
    if (!read || hadDueWork(read) || !playingOf(room) || world.serverAheadMs !== 0) return;
    const { nowMs } = world.clock;
    fullAtMs.set(room.id, Math.max(fullAtMs.get(room.id) ?? 0, nowMs) + refillMs);
    if (fullAtMs.get(room.id) - nowMs > 2 * burst * refillMs)
      world.fail('spoiled', 'Watchers have taken over the lock');
  });
}

function checkSeats({ world }: Simulation, addressOf: Map<string, string>) {
  const kicked = new Set<string>();
  world.events.on('stored', ({ room, previous }, { frame }) => {
    const sockets = humansOf(room).flatMap(({ socket }) => socket?.connectionId ?? []);
    if (new Set(sockets).size < sockets.length) world.fail('spoiled', 'One socket holds two places');
    if (!room.options.public || !previous) return;
    const isNew = ({ id }) => !previous.room.seats.some((each) => each.id === id);
    for (const { tokenHash } of seatedHumans(room).filter(isNew)) {
      const address = addressOf.get(tokenHash);
      const together = seatedHumans(room).filter((each) => addressOf.get(each.tokenHash) === address);
      if (address && together.length > 2 && (room.kind.name === 'quick' || frame?.action === 'quickPlay'))
        world.fail('spoiled', 'Quick play has seated three from one address');
      if (kicked.has(`${room.id} ${address}`))
        world.fail('spoiled', 'Somebody who was kicked has sat down again');
    }
    const last = room.departed.at(-1);
    if (last?.reason === 'kicked' && addressOf.has(last.tokenHash)) {
      kicked.add(`${room.id} ${addressOf.get(last.tokenHash)}`);
      world.count('troll kicked');
    }
    const hasChanged = (each: Room) =>
      each.gameId !== room.gameId || each.options.clock !== room.options.clock;
    if (hasChanged(previous.room) && waitingOf(room)?.ready.length > 0)
      world.fail('spoiled', 'Players are still ready for a game that has been changed');
  });

  world.events.on('posted', (frame, _text, _to, { reads }) => {
    if (frame.type !== 'refused' || frame.code !== 'room-full') return;
    const { room } = reads.at(-1).stored;
    const mayBeBarred = room.departed.length > 0;
    if (waitingOf(room) && room.seats.length < Number(room.options.maxPlayers) && !mayBeBarred)
      world.fail('spoiled', 'Watchers have cost a player their seat');
  });
}

/** Of the tables that only trolls sit at, by the rows that the lobby holds once the faults have stopped. */
function checkLobby({ world, cloud }: Simulation) {
  world.events.on('calm', () =>
    world.clock.after(SETTLED_MS, () => {
      const rows = cloud.table.items().filter(({ pk, body }) => String(pk).startsWith('listing#') && body);
      const flood = rows.filter(({ body }) => JSON.parse(String(body)).language === 'fr');
      // A row may outlast its table's last player, whose place another has then taken, until the next sweep.
      if (flood.length > LISTED_PER_ADDRESS + 1) world.fail('spoiled', 'One address has filled the lobby');
    }),
  );
}

/** Whatever trolls do, honest people are answered, keep their seats, and get a game. `run.ts` sees that it ends. */
export const fairPlay: Part = {
  exercises: ['offer of bots checked', 'honest answer timed'],
  start(simulation) {
    /** Of trolls, by token. From their sockets, since the addresses that a room holds are on trial. */
    const addressOf = new Map<string, string>();
    const queued = new Set<string>();
    simulation.world.events.on('stored', ({ room, previous }, { frame, wire }) => {
      if (!frame || !('token' in frame)) return;
      const tokenHash = hashSecret(frame.token);
      if (wire.peer.isTroll) addressOf.set(tokenHash, wire.peer.address);
      const member = findByToken(room, tokenHash);
      if (frame.action === 'quickPlay' && member && !(previous && findByToken(previous.room, tokenHash)))
        queued.add(`${room.id} ${room.gameNumber} ${member.id}`);
    });
    checkStarts(simulation, (tokenHash) => !addressOf.has(tokenHash), queued);
    checkAnswers(simulation);
    checkLobby(simulation);
    checkWatchersShare(simulation);
    checkSeats(simulation, addressOf);
  },
};

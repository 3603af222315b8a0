import type { Line, Note } from '../../../shared/protocol/frames.ts';
import { findByToken, seatOf } from '../../../shared/room/core/lookups.ts';
import type { Room } from '../../../shared/room/core/room.ts';
import { matchOf, playingOf } from '../../../shared/room/core/room.ts';
import { viewFor } from '../../../shared/room/views/view.ts';
import { findBack, storedAt } from '../world/archive.ts';
import type { Part } from '../world/simulation.ts';

/** The actors and the gateway mark their secrets so, which makes them cheap to look for. */
const CREDENTIAL = /(token|pass|socket)~/;
const NOT_FOR_LOGS = /(token|pass|text|Name)~|\b(liberal|fascist)\b|(?<!secret-)\bhitler\b|\b[FL]{3,}\b/;
/** A shorter pile could be a hand or a claim. */
const TELLING_PILE = 4;

const seatIn = (room: Room, tokenHash: string) => seatOf(room, findByToken(room, tokenHash));

/** Many of the protocol's field names are fair words too. */
function holdsValue(json: string, word: string): boolean {
  return json.includes(`"${word}"`) && new RegExp(`"${word}"(?!:)`).test(json);
}

/** Whether the word would be in this viewer's view even if that seat held another: as a wrong guess, say. */
function appearsAnyway(room: Room, tokenHash: string, word: string): boolean {
  const state: any = room.phase.state;
  const own = seatIn(room, tokenHash);
  const players = state.players.map((each, seat) =>
    each.word === word && seat !== own && !each.ghost ? { ...each, word: 'z'.repeat(word.length) } : each,
  );
  const other = { ...room, phase: { ...room.phase, state: { ...state, players } } };
  return holdsValue(JSON.stringify(['patch', 'view', viewFor(other, findByToken(other, tokenHash))]), word);
}

/** A secret of the game that is in this text, and that this viewer may not know. */
function gameSecretIn(text: string, room: Room, tokenHash: string): string | undefined {
  const state: any = playingOf(room)?.state;
  if (!state) return undefined;
  const seat = seatIn(room, tokenHash);
  if (room.gameId === 'secret-hitler') {
    if (state.pile.length >= TELLING_PILE && text.includes(`"${state.pile}"`)) return 'the draw pile';
    const isFascist = seat !== null && state.roles[seat] !== 'liberal';
    return !isFascist && text.includes('"hitler"') ? 'who Hitler is' : undefined;
  }
  const isTold = ({ word, ghost }, holder) =>
    word && !ghost && holder !== seat && holdsValue(text, word) && !appearsAnyway(room, tokenHash, word);
  return state.players.some(isTold) ? 'the word of a living player' : undefined;
}

/** No secret reaches a wire or a log. This reads the bytes, and trusts no view to be right. */
export const secrets: Part = {
  exercises: ['whisper delivered', 'notepad of a victim read'],
  start({ world, archive }) {
    /** By text: the game that a line was said in, and the seats that it is between. */
    const spoken = new Map<string, { gameNumber: number; seats: number[] }>();
    const cleared = new Set<unknown>();
    const ever = (roomId: string, test: (room: Room) => boolean) =>
      findBack(archive.latest.get(roomId), test);

    function mayHear(roomId: string, tokenHash: string, { channel, text }: Line): boolean {
      if (channel === 'table') return true;
      if (channel === 'whisper') world.count('whisper delivered');
      const { gameNumber, seats } = spoken.get(text);
      const isPlaced = (seat) => (channel === 'gallery' ? seat === null : seats.includes(seat));
      return !!ever(roomId, (room) => room.gameNumber === gameNumber && isPlaced(seatIn(room, tokenHash)));
    }

    function mayRead(roomId: string, tokenHash: string, { gameNumber, seat }: Note): boolean {
      const inGame = (test) =>
        ever(roomId, (room) => room.gameNumber === gameNumber && matchOf(room) && test(room));
      if (inGame((room) => seatIn(room, tokenHash) === seat)) return true;
      world.count('notepad of a victim read');
      return !!inGame((room) => room.phase.state.players?.[seatIn(room, tokenHash)]?.swap?.victim === seat);
    }

    world.events.on('put', ({ pk }, { frame, wire, reads }) => {
      if (!String(pk).startsWith('said#') || frame?.action !== 'command') return;
      const { room } = reads.at(-1).stored;
      const seats = [seatIn(room, wire.peer.tokenHash), frame.command.target as number];
      spoken.set(frame.command.text as string, { gameNumber: room.gameNumber, seats });
    });

    world.events.on('posted', (frame, text, { peer }, by) => {
      const leak = (what: string) => world.fail('leak', `${peer.name} was sent ${what}`);
      const roomId = 'room' in frame ? frame.room : by.reads[0]?.stored.room.id;
      if (CREDENTIAL.test(text) || text.includes(peer.tokenHash)) leak('a token, a pass or a socket id');
      if (frame.type === 'note' && !mayRead(roomId, peer.tokenHash, frame.note))
        leak('the notepad of another');
      for (const line of ('lines' in frame && frame.lines) || []) {
        // Whoever said a line knows it already, wherever they sit by the time of its ack.
        if (frame.type === 'talk' && !mayHear(roomId, peer.tokenHash, line))
          leak(`the ${line.channel} line of others`);
      }
      if (frame.type !== 'view' && frame.type !== 'patch') return;
      const stored = storedAt(archive, roomId, peer.tokenHash, frame.seq);
      const secret = stored && gameSecretIn(text, stored.room, peer.tokenHash);
      if (secret) leak(secret);
    });

    world.events.on('replied', (reply) => {
      if (CREDENTIAL.test(reply?.body))
        world.fail('leak', 'An HTTP reply holds a token, a pass or a socket id');
    });

    world.events.on('logged', (entry) => {
      for (const value of Object.values(entry)) {
        if (typeof value !== 'string' || cleared.has(value)) continue;
        if (NOT_FOR_LOGS.test(value)) world.fail('leak', `A log holds ${value}`);
        cleared.add(value);
      }
    });
  },
};

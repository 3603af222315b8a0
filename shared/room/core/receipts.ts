import type { MemberId } from '../../protocol/view.ts';

/** Whose views a change touched. */
export type Recipients = 'everyone' | readonly MemberId[];

/** What makes a member's resent command harmless. Every move rewrites these, so they are kept short. */
export interface Receipts {
  /** Commands of theirs that have changed something. */
  readonly count: number;
  /** The last few of those: a frame id's hash, then after a colon whom it changed, unless everyone. */
  readonly recent: readonly string[];
  /** Commands that changed nothing, each with `count` as it then was. They would, if they ran again after a later one. */
  readonly idle: readonly string[];
}

export const NO_RECEIPTS: Receipts = { count: 0, recent: [], idle: [] };

const RECENT = 12;
const IDLE = 4;

/** Whom the frame changed, or null if it has not been seen. */
export function findReceipt(receipts: Receipts, frameHash: string): Recipients | null {
  if (receipts.idle.some((entry) => entry.startsWith(frameHash))) return [];
  const receipt = receipts.recent.find((entry) => entry.startsWith(frameHash));
  if (receipt === undefined) return null;
  return receipt.split(':')[1]?.split(',').map(Number) ?? 'everyone';
}

export function withReceipt(receipts: Receipts, frameHash: string, recipients: Recipients): Receipts {
  const receipt = recipients === 'everyone' ? frameHash : `${frameHash}:${recipients.join(',')}`;
  return { ...receipts, recent: [...receipts.recent, receipt].slice(-RECENT) };
}

/** None is forgotten while its ticket is good. Undefined if there is no room: the command must then be counted. */
export function withIdleReceipt(receipts: Receipts, frameHash: string): Receipts | undefined {
  const { count } = receipts;
  const needed = receipts.idle.filter((entry) => count - Number(entry.split(':')[1] ?? 0) <= RECENT);
  return needed.length < IDLE ? { ...receipts, idle: [...needed, `${frameHash}:${count}`] } : undefined;
}

/** The pin on every offer: who it was made to, in which game, and after how many of their commands. */
export function ticket(member: MemberId, gameNumber: number, count: number): string {
  return `${member}.${gameNumber}.${count}`;
}

const MOVE_MARK = 'm';

/** A game's move carries this in place of the plain ticket, which tells it from a room's command of the same name. */
export function moveTicket(plain: string): string {
  return plain + MOVE_MARK;
}

export function isMoveTicket(given: unknown): boolean {
  return typeof given === 'string' && given.endsWith(MOVE_MARK);
}

/** A command with an older ticket may have been applied and its receipt since forgotten, so it is refused. */
export function isTicketCurrent(
  given: unknown,
  member: MemberId,
  gameNumber: number,
  receipts: Receipts,
): boolean {
  if (given === undefined) return true;
  for (let count = receipts.count; count >= Math.max(0, receipts.count - RECENT); count--) {
    const current = ticket(member, gameNumber, count);
    if (given === current || given === moveTicket(current)) return true;
  }
  return false;
}

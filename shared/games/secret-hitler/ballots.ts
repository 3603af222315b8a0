import type { Seat } from '../game.ts';
import type { Ballots } from './types.ts';

export const NO_BALLOT = '-';

export interface Ballot {
  readonly seat: Seat;
  readonly ja: boolean;
  readonly forced: boolean;
  readonly standIn?: true;
}

/** True for ja, false for nein, null for no ballot. */
export function ballotAt(ballots: Ballots, seat: Seat): boolean | null {
  const letter = ballots[seat] ?? NO_BALLOT;
  return letter === NO_BALLOT ? null : letter === 'J' || letter === 'j';
}

export function isForced(ballots: Ballots, seat: Seat): boolean {
  return ballots[seat] === 'j' || ballots[seat] === 'n';
}

/** The ballots that were cast, in seat order. */
export function readBallots(ballots: Ballots, standIns: readonly Seat[] = []): Ballot[] {
  const cast: Ballot[] = [];
  for (let seat = 0; seat < ballots.length; seat++) {
    const ja = ballotAt(ballots, seat);
    if (ja === null) continue;
    const ballot = { seat, ja, forced: isForced(ballots, seat) };
    cast.push(standIns.includes(seat) ? { ...ballot, standIn: true } : ballot);
  }
  return cast;
}

export function withBallot(ballots: Ballots, { seat, ja, forced }: Ballot): Ballots {
  const letter = ja ? 'J' : 'N';
  return ballots.slice(0, seat) + (forced ? letter.toLowerCase() : letter) + ballots.slice(seat + 1);
}

/** A tie fails. */
export function passes(ballots: Ballots): boolean {
  const cast = readBallots(ballots);
  return cast.filter(({ ja }) => ja).length * 2 > cast.length;
}

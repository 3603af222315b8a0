import { type GameResult, hasWon, type SeatResult } from './result.ts';

/** An openskill rating. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Rating extends Skill {
  readonly games: number;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Profile {
  readonly name: string;
  readonly avatar?: number;
  /** When its player was first seen. Unset in one that is older than this field. */
  readonly sinceMs?: number;
  /** By game. */
  readonly ratings: Readonly<Record<string, Rating>>;
  /** By game, then by role. */
  readonly results: Readonly<Record<string, Readonly<Record<string, Tally>>>>;
  /** The latest records counted, so that none is counted twice. */
  readonly applied: readonly string[];
}

export const EMPTY_PROFILE: Profile = { name: '', ratings: {}, results: {}, applied: [] };
export const NEW_RATING: Rating = { mu: 25, sigma: 25 / 3, games: 0 };

/** Until then a rating is provisional, and stays off the leaderboard. */
export const GAMES_TO_RANK = 10;
export const POINTS_PER_MU = 40;
const APPLIED_KEPT = 40;
const LEAST_SIGMA = 0.5;

/** A rating on the scale that players know from chess, where a newcomer has 1500. */
export function pointsOf({ mu }: Pick<Skill, 'mu'>): number {
  return Math.max(0, Math.round(500 + POINTS_PER_MU * mu));
}

export function ratingOf(profile: Profile, game: string): Rating {
  return profile.ratings[game] ?? NEW_RATING;
}

/** `change` is a difference, so that two games that end together both count in full. */
export function withResult(profile: Profile, result: GameResult, seat: SeatResult, change?: Skill): Profile {
  if (profile.applied.includes(result.record)) return profile;
  const { game } = result;
  const { played, won } = profile.results[game]?.[seat.role] ?? { played: 0, won: 0 };
  const tally = { played: played + 1, won: won + (hasWon(seat) ? 1 : 0) };
  const { mu, sigma, games } = ratingOf(profile, game);
  const rating = change && {
    mu: mu + change.mu,
    sigma: Math.max(sigma + change.sigma, LEAST_SIGMA),
    games: games + 1,
  };
  return {
    ...profile,
    name: profile.name || seat.name,
    avatar: profile.avatar ?? seat.avatar,
    ratings: rating ? { ...profile.ratings, [game]: rating } : profile.ratings,
    results: { ...profile.results, [game]: { ...profile.results[game], [seat.role]: tally } },
    applied: [...profile.applied, result.record].slice(-APPLIED_KEPT),
  };
}

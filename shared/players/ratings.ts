import { rate } from 'openskill';
import { must } from '../result.ts';
import type { Skill } from './profile.ts';
import { POINTS_PER_MU } from './profile.ts';
import { hasWon, type SeatResult } from './result.ts';

/** How much one game's play varies from a player's skill. This is openskill's default. */
const BETA = 25 / 6;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * openskill adds a team's skills up, so it would expect the larger side to win every time. A phantom
 * teammate cancels the head count, and then tilts equal players to the odds that the side really has.
 */
function phantom(winners: readonly Skill[], losers: readonly Skill[], odds: number): Skill {
  const everyone = [...winners, ...losers];
  const meanMu = sum(everyone.map(({ mu }) => mu)) / everyone.length;
  const spread = Math.sqrt(sum(everyone.map(({ sigma }) => sigma ** 2)) + 2 * BETA ** 2);
  return {
    mu: (losers.length - winners.length) * meanMu + spread * Math.log(odds / (1 - odds)),
    sigma: 0.001,
  };
}

function rateSides(seats: readonly SeatResult[], skills: readonly Skill[], odds: number): Skill[] {
  const winners = skills.filter((_, seat) => seats[seat]?.onWinningSide);
  const losers = skills.filter((_, seat) => !seats[seat]?.onWinningSide);
  const teams = [[...winners, phantom(winners, losers, odds)], losers];
  const [won, lost] = rate(teams, { rank: [1, 2] });
  const [hadTheyLost] = rate(teams, { rank: [2, 1] });

  return seats.map(({ onWinningSide, walkedOut }, seat) => {
    const skill = must(skills[seat], 'skill');
    if (!onWinningSide) return must(lost?.[losers.indexOf(skill)], 'rating');
    return must((walkedOut ? hadTheyLost : won)?.[winners.indexOf(skill)], 'rating');
  });
}

function rateEachForThemselves(seats: readonly SeatResult[], skills: readonly Skill[]): Skill[] {
  const rateBy = (rankOf: (seat: SeatResult, index: number) => number, index: number): Skill => {
    const teams = skills.map((skill) => [skill]);
    return must(rate(teams, { rank: seats.map(rankOf) })[index]?.[0], 'rating');
  };
  // Each who walked out is rated as if they alone had, or a game that everybody left would be a draw.
  return seats.map(({ walkedOut }, own) =>
    rateBy((seat, index) => (walkedOut && index === own ? 3 : hasWon(seat) ? 1 : 2), own),
  );
}

/** By seat, what to add to each rating. `odds` is how often the side that won does, in a game of sides. */
export function ratingChanges(
  seats: readonly SeatResult[],
  before: readonly Skill[],
  odds?: number,
): Skill[] {
  const skills = before.map(({ mu, sigma }) => ({ mu, sigma }));
  const after = odds === undefined ? rateEachForThemselves(seats, skills) : rateSides(seats, skills, odds);
  return skills.map(({ mu, sigma }, seat) => {
    const rated = must(after[seat], 'rating');
    // Whole points, so that a history adds up; and at least one, so that no win or loss reads as nothing.
    const points = Math.round((rated.mu - mu) * POINTS_PER_MU);
    const gain = hasWon(must(seats[seat], 'seat')) ? Math.max(points, 1) : Math.min(points, -1);
    return { mu: gain / POINTS_PER_MU, sigma: rated.sigma - sigma };
  });
}

import type { RateName } from '../../shared/limits.ts';
import type { Services } from '../ports.ts';
import { allow } from '../store/rates.ts';
import { knownSinceMs, loadProfile } from './profiles.ts';

/**
 * Takes one use from an address's allowance. Once somebody there has used it up, a player who has finished a game
 * draws on a small one of their own. A new token has none, so the offender gains nothing by it.
 */
export async function allowFromAddress(
  services: Services,
  name: RateName,
  address: string,
  tokenHash: string,
): Promise<boolean> {
  if (await allow(services, name, address)) return true;
  const { applied } = await loadProfile(services, tokenHash);
  return applied.length > 0 && allow(services, 'sparePerPlayer', `${name}#${tokenHash}`);
}

/** A request guesses at nothing, so here it is enough to have a profile or a seat. */
export async function allowRequest(services: Services, address: string, personId: string): Promise<boolean> {
  if (await allow(services, 'requestsPerAddress', address)) return true;
  return (await knownSinceMs(services, personId)) < Infinity && allow(services, 'sparePerPlayer', personId);
}

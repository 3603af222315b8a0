import type { MemberId } from '../../protocol/view.ts';
import type { Human } from '../core/member.ts';
import { idsOf, UNKNOWN_ADDRESS } from '../core/member.ts';
import type { Holder } from '../core/phase.ts';

export const QUICK_SEATS_PER_ADDRESS = 2;

/** Groups of two or more. Those whose address is not known are in none. */
export function sharingAddresses(people: readonly Pick<Holder, 'id' | 'address'>[]): MemberId[][] {
  const addresses = new Set(people.flatMap(({ address }) => address || []));
  return [...addresses]
    .map((address) => idsOf(people.filter((person) => person.address === address)))
    .filter((group) => group.length > 1);
}

/** One person with many tokens could otherwise fill a stranger's table, and read every role. */
export function isAddressFull(others: readonly Human[], address: string): boolean {
  if (address === UNKNOWN_ADDRESS) return false;
  return others.filter((other) => other.address === address).length >= QUICK_SEATS_PER_ADDRESS;
}

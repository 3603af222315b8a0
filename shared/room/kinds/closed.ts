import type { ClosedKind } from '../core/kind.ts';
import type { Room } from '../core/room.ts';
import type { Policy } from './policy.ts';

/** Nobody is in it, and nobody gets in. */
export const closedPolicy: Policy<ClosedKind> = {
  commands: [],
  isPublic: false,
  options: () => ({}),
  hostOf: () => undefined,
  isModerated: () => false,
  isRated: () => false,
  ratesSharedAddresses: () => false,
  refuseCode: () => 'room-closed',
  view: () => ({}),
};

export function isClosed({ kind }: Room): boolean {
  return kind.name === 'closed';
}

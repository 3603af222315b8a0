import type { QuickKind } from '../core/kind.ts';
import type { Policy } from './policy.ts';
import { COMMON_COMMANDS } from './policy.ts';
import { AMONG_STRANGERS } from './strangers.ts';

/** A table that quick play made. It has no host, and starts by itself. */
export const quickPolicy: Policy<QuickKind> = {
  ...AMONG_STRANGERS,
  commands: [...COMMON_COMMANDS, 'ready', 'fillWithBots'],
  // Somebody may wait here for minutes, so they are asked only when the table is about to start.
  readyCheck: { asksEarly: false, offersBotsToAll: true, gathers: () => true },
  capsAddresses: true,
  hostOf: () => undefined,
  view: () => ({ quick: true }),
};

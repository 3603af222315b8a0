import type { LogEntry } from './ports.ts';

/** The rules threw. Unlike an outage, this will not pass if the sender tries again. */
export class RulesFault extends Error {
  override readonly name = 'RulesFault';
}

/** Other writers kept winning an item's lock. */
export class LockBusy extends Error {
  override readonly name = 'LockBusy';
}

/** The kind of error and where it arose. Its message is left out, since it may quote a secret. */
export function describeError(error: unknown): LogEntry {
  const root = error instanceof RulesFault ? error.cause : error;
  if (!(root instanceof Error)) return { level: 'error', error: 'unknown' };
  const trace = root.stack?.slice(root.stack.indexOf(root.message) + root.message.length) ?? '';
  const places = trace.split('\n').filter((line) => line.startsWith('    at '));
  return { level: 'error', error: root.name, stack: places.slice(0, 6).join('\n') };
}

/** Somebody has used up an allowance. More frames of the kind are refused unread for a while. */
export class OverAllowance extends Error {
  constructor(readonly holdMs: number) {
    super();
  }
}

import type { Context } from '../../games/game.ts';
import type { MemberId } from '../../protocol/view.ts';
import type { Effects } from './effects.ts';
import type { Identity } from './member.ts';

/** Somebody whom the gate is asked about. */
export interface Applicant extends Readonly<Identity> {
  /** Set if they are a member already. */
  readonly id?: MemberId;
  /** The hash of the frame that is bringing them in, if one is. */
  readonly joinFrame?: string;
}

/** What other items than the room's say of an applicant. */
export interface Standing {
  /** By the operator. */
  readonly banned: boolean;
  /** They walked out of a public game not long ago. */
  readonly mustWait: boolean;
  readonly blocked: readonly string[];
  readonly blockedBy: readonly string[];
  /** A seat in another public room that they cannot simply give up. It has its `room` if this device speaks for it. */
  readonly otherSeat?: { readonly room?: string };
}

/** All that a step is given besides the room. */
export interface StepInputs extends Context {
  readonly nowMs: number;
  /** One-way, for secrets that the room must recognise and never hold. */
  hash(secret: string): string;
  /** By `standingKey`. A step is first run with none. */
  readonly standings: ReadonlyMap<string, Standing>;
}

/** The inputs, and what the step has to say so far. */
export interface StepContext extends StepInputs {
  readonly effects: Effects;
  /** By `standingKey`: those whose standing it needed and was not given. With any, the step does not count. */
  readonly unknown: Map<string, Applicant>;
}

export function standingKey({ personId, tokenHash, address }: Identity): string {
  return `${personId} ${tokenHash} ${address}`;
}

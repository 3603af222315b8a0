import type { Scalar } from '../offers.ts';
import type { Line } from './frames.ts';
import type { RoomView } from './view.ts';

export const POLL_QUESTIONS = ['lying', 'trusted', 'best', 'custom'] as const;
export const POLL_ANSWERS = ['players', 'yes-no'] as const;
export const POLL_SECONDS = [30, 60, 90, 120] as const;

/** Something that a viewer can answer, by sending `ballot` back with the index of a choice. */
export interface Ballot {
  readonly id: string;
  /** A number is a seat. */
  readonly choices: readonly Scalar[];
  readonly ballot: string;
}

export interface PollView extends Ballot {
  readonly question: (typeof POLL_QUESTIONS)[number];
  /** The host's own words, for a `custom` question. */
  readonly text: string;
  readonly endsAtMs: number;
  /** In a poll about players: who each choice was when it opened. Empty where a name is kept off the stage. */
  readonly names?: readonly string[];
  /** By choice, once every vote has been counted. */
  readonly counts?: readonly number[];
  /** By choice, from the stream's chat. */
  readonly twitch?: readonly number[];
}

export interface ViewerView {
  readonly id: string;
  /** Empty where names are kept off the stage. */
  readonly name: string;
}

export interface AudienceView {
  readonly predictions: readonly Ballot[];
  /** The standing vote behind the room's `crowd`. */
  readonly crowd?: Ballot;
  readonly poll?: PollView;
  readonly invitations: readonly (ViewerView & { readonly untilMs: number })[];
  readonly leaders: readonly (ViewerView & { readonly points: number })[];
  /** The last game whose predictions have begun to be scored. */
  readonly scoredGame: number;
}

/** The same for every viewer, and made of public facts only. It holds no time of day: use the Date header. */
export interface Feed {
  readonly view: RoomView;
  /** When to ask again: from a tab in sight, and from a hidden one. */
  readonly pollMs: number;
  readonly hiddenPollMs: number;
  readonly lines?: readonly Line[];
  readonly audience?: AudienceView;
}

export type AudienceRequest = { readonly watch: string } & (
  | { readonly action: 'enter'; readonly token: string; readonly name?: string }
  | { readonly action: 'vote'; readonly pass: string; readonly ballot: string; readonly choice: number }
  | { readonly action: 'queue' | 'unqueue' | 'score'; readonly pass: string }
);

/** The answer to `enter`. */
export interface ViewerPass {
  readonly id: string;
  readonly pass: string;
}

/** For the host and moderators, and never for the stage. */
export interface QueueView {
  readonly viewers: readonly (ViewerView & { readonly recent: boolean })[];
  /** There are more than these, which are a sample. */
  readonly more: boolean;
}

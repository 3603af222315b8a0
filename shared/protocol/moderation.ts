import type { Line } from './frames.ts';

export const REPORT_REASONS = ['abuse', 'name', 'cheating', 'spoiling', 'other'] as const;

/** One sending of the report form. */
export interface Complaint {
  readonly atMs: number;
  readonly reason: string;
  readonly text: string;
}

export interface ReportView extends Complaint {
  readonly id: string;
  /** The accused, as a key of the desk's `players`. */
  readonly player: string;
  readonly room: string;
  readonly game: string;
  readonly reporter: string;
  /** `id` is the member id that their lines are `from`. */
  readonly accused: { readonly id: number; readonly name: string };
  /** What the same reporter added later in that game. */
  readonly more: readonly Complaint[];
  readonly lines: readonly Line[];
  /** The game is still running, so the reporter's words and any whispers are held back until it ends. */
  readonly withheld: boolean;
}

export interface LoggedAction {
  readonly atMs: number;
  readonly action: string;
  readonly subject: string;
  /** The name of the key that acted. */
  readonly by?: string;
  readonly report?: string;
  readonly hours?: number;
  /** A longer mute or ban was in force, and stood. */
  readonly longerStood?: true;
}

/** Somebody who has been reported. */
export interface PlayerFile {
  readonly name: string;
  /** Those in force. */
  readonly mutedUntilMs?: number;
  readonly bannedUntilMs?: number;
  /** Without one, a mute or ban goes by their profile alone. */
  readonly hasAddress: boolean;
  /** Open or resolved, in the last 90 days. */
  readonly reports: number;
  /** Their mutes and bans, newest first. */
  readonly past: readonly LoggedAction[];
}

export interface Switches {
  readonly publicRoomsOff?: boolean;
  readonly rateSharedAddresses?: boolean;
}

/** Where each of the desk's lists begins. Without a cursor, at its start. */
export interface DeskPages {
  readonly reports?: string;
  readonly sanctioned?: string;
  readonly log?: string;
}

/** Any request may say which part of the desk it is to be answered with. */
export interface DeskQuery {
  readonly pages?: DeskPages;
  /** Part of a name, to narrow `sanctioned` by. */
  readonly search?: string;
}

/** What every moderation request is answered with. */
export interface Desk {
  /** Open ones, oldest first. All those about one player are on one page. */
  readonly reports: readonly ReportView[];
  /** Keys of `players`: those under a mute or ban, the soonest to end first. */
  readonly sanctioned: readonly string[];
  readonly players: Readonly<Record<string, PlayerFile>>;
  /** Newest first. */
  readonly log: readonly LoggedAction[];
  /** The cursors of the next pages, where there are any. */
  readonly next: DeskPages;
  readonly switches: Switches;
  /** The name of the key that asked. */
  readonly keyName: string;
  /** What this request did, as it was logged. */
  readonly done?: LoggedAction;
}

/** By a report or by a player. 0 hours lifts it, and without `shorten` a longer one that is in force stands. */
export interface SanctionAction {
  readonly action: 'mute' | 'ban';
  readonly report?: string;
  readonly player?: string;
  readonly hours: number;
  readonly shorten?: boolean;
}

export type ModerationAction =
  | { readonly action: 'look' }
  | SanctionAction
  | { readonly action: 'resolve'; readonly report: string }
  /** By a room's id or its code. */
  | { readonly action: 'closeRoom'; readonly room: string }
  | { readonly action: 'switch'; readonly name: keyof Switches; readonly on: boolean };

import type { Line } from '../../shared/protocol/frames.ts';
import type { Complaint, ReportView } from '../../shared/protocol/moderation.ts';
import { must } from '../../shared/result.ts';
import { humansOf } from '../../shared/room/core/lookups.ts';
import type { Human } from '../../shared/room/core/member.ts';
import type { Reportable, Room } from '../../shared/room/core/room.ts';
import { playingOf } from '../../shared/room/core/room.ts';
import { hash } from '../hash.ts';
import { publicId } from '../players/blocks.ts';
import type { Services } from '../ports.ts';
import { loadRoom } from '../rooms/store.ts';
import type { DocumentSpec } from '../store/documents.ts';
import { bodyOf, changeDocument, loadDocument } from '../store/documents.ts';
import { indexed, keyOf, queryCurrent, sortable, stamp } from '../store/items.ts';
import { feedsOf, loadLines } from '../talk/store.ts';

export const REPORT_LIFE_MS = 90 * 24 * 60 * 60 * 1000;
const LINES_ATTACHED = 30;
/** With the lines of each, this keeps a report far inside an item's size. */
const COMPLAINTS_PER_REPORT = 6;
const OPEN_REPORTS = 'reports';

export interface Report extends Omit<ReportView, 'withheld' | 'player' | 'more'> {
  readonly gameNumber: number;
  /** Hashes, for a mute or ban. No moderator is shown them. */
  readonly personId: string;
  readonly address?: string;
  /** Who else was in the room from that address. */
  readonly neighbours?: readonly string[];
  readonly more?: readonly Complaint[];
  /** Hashes of the frames that it was made from, so that a resend adds nothing. */
  readonly frames?: readonly string[];
  readonly resolved?: true;
}

export function reportCursor({ atMs, id }: Pick<Report, 'atMs' | 'id'>): string {
  return `${sortable(atMs)}.${id}`;
}

/** A resolved one leaves the index and stays stored, so that it can still be acted on. */
function specOf(id: string): DocumentSpec<Report | null> {
  return {
    key: keyOf('report', id),
    empty: null,
    fields(stored) {
      const report = must(stored, 'report');
      const listing = report.resolved ? {} : indexed(OPEN_REPORTS, reportCursor(report));
      return { ...listing, ...stamp(report.atMs + REPORT_LIFE_MS) };
    },
  };
}

/**
 * What the reporter could hear, less their whispers with anybody else. Each channel has its own allowance,
 * or the number of the table's lines would show how many whispers were being withheld.
 */
async function relevantLines(
  services: Services,
  room: Room,
  reporter: Human,
  accused: Reportable,
): Promise<Line[]> {
  const lines = await loadLines(services, feedsOf(room, reporter), LINES_ATTACHED);
  const involves = ({ from, to }: Line): boolean => from === accused.id || to?.name === accused.name;
  return lines.filter((line) => line.channel !== 'whisper' || involves(line));
}

function withAddition(first: Report, next: Report): Report {
  const { frames = [], more = [], lines, resolved: _, ...rest } = first;
  const isResend = next.frames?.some((frame) => frames.includes(frame));
  if (isResend || more.length + 1 >= COMPLAINTS_PER_REPORT) return first;
  const { atMs, reason, text } = next;
  return {
    ...rest,
    more: [...more, { atMs, reason, text }],
    frames: frames.concat(next.frames ?? []),
    lines: [...lines, ...next.lines.filter((line) => !lines.some(({ id }) => id === line.id))],
  };
}

/** One player's reports of another in one game make one report, which each opens again. Null if it can hold no more. */
export async function fileReport(
  services: Services,
  room: Room,
  [reporter, accused]: readonly [Human, Reportable],
  { reason, text, frame }: Pick<Report, 'reason' | 'text'> & { readonly frame: string },
): Promise<Report | null> {
  const { personId, address } = accused;
  const neighbours = humansOf(room).filter((each) => each.address === address && each.personId !== personId);
  const next: Report = {
    id: hash(16, room.id, `${room.gameNumber}.${reporter.id}.${accused.id}`),
    atMs: services.nowMs(),
    room: room.id,
    game: room.gameId,
    gameNumber: room.gameNumber,
    reason,
    text,
    reporter: reporter.name,
    accused: { id: accused.id, name: accused.name },
    personId,
    address,
    neighbours: neighbours.map((each) => each.personId),
    lines: await relevantLines(services, room, reporter, accused),
    frames: [frame],
  };
  const { value } = await changeDocument(services, specOf(next.id), (first) =>
    first ? withAddition(first, next) : next,
  );
  return value?.frames?.includes(frame) ? value : null;
}

export async function loadReport(services: Services, id: string): Promise<Report | null> {
  return (await loadDocument<Report | null>(services, specOf(id).key, null)).value;
}

export async function resolveReport(services: Services, id: string): Promise<void> {
  await changeDocument(services, specOf(id), (report) => report && { ...report, resolved: true as const });
}

/** Oldest first, by the index, which lags. */
export async function openReports(
  services: Services,
  after: string | undefined,
  limit: number,
): Promise<Report[]> {
  // Expired reports linger for days, and being the oldest they would fill the page.
  const beyond = after ?? sortable(services.nowMs() - REPORT_LIFE_MS);
  const items = await queryCurrent(services, { partition: OPEN_REPORTS, index: true, beyond, limit });
  return items.map(bodyOf<Report>);
}

/** A moderator may be at that very table, and a whisper or the reporter's own words can give a role away. */
export async function reportView(services: Services, report: Report): Promise<ReportView> {
  const room = await loadRoom(services, report.room);
  const withheld = room?.gameNumber === report.gameNumber && playingOf(room) !== undefined;
  const shown = ({ atMs, reason, text }: Complaint): Complaint => ({
    atMs,
    reason,
    text: withheld ? '' : text,
  });
  const { id, game, reporter, accused, more = [] } = report;
  return {
    ...shown(report),
    id,
    player: publicId(report.personId),
    room: report.room,
    game,
    reporter,
    accused,
    more: more.map(shown),
    lines: report.lines.filter(({ channel }) => !withheld || channel !== 'whisper'),
    withheld,
  };
}

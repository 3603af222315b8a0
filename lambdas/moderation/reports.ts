import type { Line } from '../../shared/protocol/frames.ts';
import type { ReportView } from '../../shared/protocol/moderation.ts';
import type { Human } from '../../shared/room/core/member.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { playingOf } from '../../shared/room/core/room.ts';
import type { Reportable } from '../../shared/room/members/reportable.ts';
import { hash } from '../hash.ts';
import type { Key, Services } from '../ports.ts';
import { loadRoom } from '../rooms/store.ts';
import { bodyOf } from '../store/documents.ts';
import { indexed, keyOf, queryCurrent, read, sortable, stamp, vacant } from '../store/items.ts';
import { feedsOf, loadLines } from '../talk/store.ts';

const REPORT_LIFE_MS = 90 * 24 * 60 * 60 * 1000;
const LINES_ATTACHED = 30;
const REPORTS_SHOWN = 25;
const OPEN_REPORTS = 'reports';

export interface Report extends Omit<ReportView, 'withheld'> {
  readonly gameNumber: number;
  /** Hashes, for a mute or ban. No moderator is shown them. */
  readonly personId: string;
  readonly address?: string;
}

function reportKey(id: string): Key {
  return keyOf('report', id);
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

/** One player can report another once a game, which also makes a resend harmless. */
export async function fileReport(
  services: Services,
  room: Room,
  [reporter, accused]: readonly [Human, Reportable],
  { reason, text }: Pick<Report, 'reason' | 'text'>,
): Promise<void> {
  const atMs = services.nowMs();
  const report: Report = {
    id: hash(16, room.id, `${room.gameNumber}.${reporter.id}.${accused.id}`),
    atMs,
    room: room.id,
    game: room.gameId,
    gameNumber: room.gameNumber,
    reason,
    text,
    reporter: reporter.name,
    accused: { id: accused.id, name: accused.name },
    personId: accused.personId,
    address: accused.address,
    lines: await relevantLines(services, room, reporter, accused),
  };
  const item = {
    body: JSON.stringify(report),
    ...indexed(OPEN_REPORTS, `${sortable(atMs)}.${report.id}`),
    ...stamp(atMs + REPORT_LIFE_MS),
  };
  await services.table.put(reportKey(report.id), item, vacant(atMs));
}

export async function loadReport(services: Services, id: string): Promise<Report | null> {
  const item = await read(services, reportKey(id));
  return item && bodyOf<Report>(item);
}

/** It leaves the index and stays stored, so that a ban made from it can still be lifted. */
export async function resolveReport(services: Services, report: Report): Promise<void> {
  await services.table.put(reportKey(report.id), {
    body: JSON.stringify(report),
    ...stamp(report.atMs + REPORT_LIFE_MS),
  });
}

/** A moderator may be at that very table, and a whisper or the reporter's own words can give a role away. */
async function reportView(services: Services, report: Report): Promise<ReportView> {
  const room = await loadRoom(services, report.room);
  const withheld = room?.gameNumber === report.gameNumber && playingOf(room) !== undefined;
  const { id, atMs, game, reason, reporter, accused } = report;
  const lines = report.lines.filter(({ channel }) => !withheld || channel !== 'whisper');
  return {
    id,
    atMs,
    room: report.room,
    game,
    reason,
    reporter,
    accused,
    text: withheld ? '' : report.text,
    lines,
    withheld,
  };
}

export async function openReports(services: Services): Promise<ReportView[]> {
  // Expired reports linger for days, and being the oldest they would fill the page.
  const beyond = sortable(services.nowMs() - REPORT_LIFE_MS);
  const items = await queryCurrent(services, {
    partition: OPEN_REPORTS,
    index: true,
    beyond,
    limit: REPORTS_SHOWN,
  });
  return Promise.all(items.map((item) => reportView(services, bodyOf<Report>(item))));
}

import type { Desk, DeskQuery, PlayerFile } from '../../shared/protocol/moderation.ts';
import { plainReading } from '../../shared/safety/reading.ts';
import { publicId } from '../players/blocks.ts';
import { listSanctioned, loadOwnSanctions } from '../players/sanctions.ts';
import type { Services } from '../ports.ts';
import { loadSettings } from '../site.ts';
import type { Case } from './cases.ts';
import { loadCase } from './cases.ts';
import { readLog } from './log.ts';
import type { Report } from './reports.ts';
import { loadReport, openReports, REPORT_LIFE_MS, reportCursor, reportView } from './reports.ts';

const REPORTS_SHOWN = 25;
const SANCTIONED_SHOWN = 25;
const LOG_SHOWN = 50;
/** How many sanctions one search reads. Its next page goes on from there. */
const SEARCHED = 2000;

interface Page<T> {
  readonly items: readonly T[];
  readonly next?: string;
}

type CaseOf = (player: string) => Promise<Case | null>;

/** The index says where to look. It lags, so the cases say which reports are open. */
async function reportsPage(services: Services, caseOf: CaseOf, after?: string): Promise<Page<Report>> {
  const listed = await openReports(services, after, REPORTS_SHOWN + 1);
  const page = listed.slice(0, REPORTS_SHOWN);
  const players = [...new Set(page.map(({ personId }) => publicId(personId)))];
  const groups = await Promise.all(
    players.map(async (player) => {
      const filed = (await caseOf(player))?.reports ?? [];
      const open = filed.filter(({ isOpen, atMs }) => isOpen && atMs > services.nowMs() - REPORT_LIFE_MS);
      const wasShown = after !== undefined && open.some((each) => reportCursor(each) <= after);
      const unfiled = page.filter(
        ({ id, personId }) => publicId(personId) === player && !filed.some((each) => each.id === id),
      );
      const loaded = await Promise.all(wasShown ? [] : open.map(({ id }) => loadReport(services, id)));
      return [...unfiled, ...loaded].filter((report) => report !== null);
    }),
  );
  const last = page.at(-1);
  return { items: groups.flat(), next: listed.length > page.length && last ? reportCursor(last) : undefined };
}

function folded(name: string): string {
  return plainReading(name).text.toLowerCase().trim();
}

async function sanctionedPage(services: Services, { pages, search = '' }: DeskQuery): Promise<Page<string>> {
  const limit = search ? SEARCHED : SANCTIONED_SHOWN + 1;
  const listed = await listSanctioned(services, pages?.sanctioned, limit);
  const found = listed.filter(({ name }) => folded(name).includes(folded(search)));
  const page = found.slice(0, SANCTIONED_SHOWN);
  const last = found.length > page.length ? page.at(-1) : listed[limit - 1];
  return { items: page.map(({ id }) => id), next: last?.cursor };
}

async function fileOf(
  services: Services,
  { personId, name, addresses, reports, past }: Case,
): Promise<PlayerFile> {
  const { mutedUntilMs, bannedUntilMs } = await loadOwnSanctions(services, personId);
  const recent = reports.filter(({ atMs }) => atMs > services.nowMs() - REPORT_LIFE_MS);
  return {
    name,
    mutedUntilMs,
    bannedUntilMs,
    hasAddress: addresses.length > 0,
    reports: recent.length,
    past,
  };
}

/** `sentenced` is whom this request has muted or banned, whom the index may not list yet. */
export async function deskOf(
  services: Services,
  query: DeskQuery,
  sentenced?: string,
): Promise<Omit<Desk, 'keyName' | 'done'>> {
  const cases = new Map<string, Promise<Case | null>>();
  const caseOf: CaseOf = (player) => {
    const found = cases.get(player) ?? loadCase(services, player);
    cases.set(player, found);
    return found;
  };
  const [reports, sanctioned, { log, next }, { publicRoomsOff, rateSharedAddresses }] = await Promise.all([
    reportsPage(services, caseOf, query.pages?.reports),
    sanctionedPage(services, query),
    readLog(services, query.pages?.log, LOG_SHOWN),
    loadSettings(services),
  ]);
  const listed = [...new Set([...sanctioned.items, ...(sentenced && !query.search ? [sentenced] : [])])];
  const players: Record<string, PlayerFile> = {};
  await Promise.all(
    [...new Set([...cases.keys(), ...listed])].map(async (player) => {
      const found = await caseOf(player);
      if (found) players[player] = await fileOf(services, found);
    }),
  );
  return {
    reports: await Promise.all(reports.items.map((report) => reportView(services, report))),
    sanctioned: listed.filter((player) => players[player]?.mutedUntilMs ?? players[player]?.bannedUntilMs),
    players,
    log,
    next: { reports: reports.next, sanctioned: sanctioned.next, log: next },
    switches: { publicRoomsOff, rateSharedAddresses },
  };
}

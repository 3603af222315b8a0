import type { LoggedAction } from '../../shared/protocol/moderation.ts';
import { endOf, loadOwnSanctions } from '../players/sanctions.ts';
import type { Services } from '../ports.ts';
import { changeSettings } from '../site.ts';
import { HANDLER_TIMEOUT_SECONDS } from '../topology.ts';
import { noteReport } from './cases.ts';
import { readLog } from './log.ts';
import type { Report } from './reports.ts';
import { loadReport, openReports, reportCursor } from './reports.ts';
import { carryOut, endOfSentence } from './sentence.ts';

const PAGE = 500;

async function fileOpenReports(services: Services): Promise<void> {
  let page: Report[] = [];
  do {
    const last = page.at(-1);
    page = await openReports(services, last && reportCursor(last), PAGE);
    for (const report of page) await noteReport(services, report);
  } while (page.length === PAGE);
}

/** Of all the actions on one person, the one in force is the one whose end their sanctions hold. */
async function fileIfInForce(services: Services, logged: LoggedAction): Promise<void> {
  const { action, report: id } = logged;
  if ((action !== 'mute' && action !== 'ban') || !id || endOfSentence(logged) <= services.nowMs()) return;
  const report = await loadReport(services, id);
  if (!report) return;
  const inForceMs = endOf(await loadOwnSanctions(services, report.personId), action);
  if (Math.abs(inForceMs - endOfSentence(logged)) > HANDLER_TIMEOUT_SECONDS * 1000) return;
  await carryOut(services, await noteReport(services, report), logged, false);
}

/** The migration from format 1, which kept reports and a log, and no cases. It is safe to repeat. */
export async function fileUnfiledCases(services: Services): Promise<void> {
  await fileOpenReports(services);
  let before: string | undefined;
  do {
    const { log, next } = await readLog(services, before, PAGE);
    for (const logged of log) await fileIfInForce(services, logged);
    before = next;
  } while (before);
  await changeSettings(services, ({ hasUnfiledCases: _, ...settings }) => settings);
}

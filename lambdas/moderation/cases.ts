import { isSameJson } from '../../shared/json.ts';
import { RECORD_LIFE_MS } from '../../shared/limits.ts';
import type { LoggedAction } from '../../shared/protocol/moderation.ts';
import { must } from '../../shared/result.ts';
import { publicId } from '../players/blocks.ts';
import type { Services } from '../ports.ts';
import type { DocumentSpec } from '../store/documents.ts';
import { changeDocument, loadDocument } from '../store/documents.ts';
import { keyOf } from '../store/items.ts';
import type { Report } from './reports.ts';

const REPORTS_KEPT = 40;
const PAST_KEPT = 20;
const ADDRESSES_KEPT = 4;
const NEIGHBOURS_KEPT = 100;

/** All that the operator has on one person. It outlasts their reports, so a long ban can still be lifted. */
export interface Case {
  readonly personId: string;
  /** As in the latest report, like the room. */
  readonly name: string;
  readonly room: string;
  readonly addresses: readonly string[];
  /** Others who were at those addresses when a report was made. */
  readonly neighbours: readonly string[];
  readonly reports: readonly (Pick<Report, 'id' | 'atMs'> & { readonly isOpen: boolean })[];
  /** Newest first. */
  readonly past: readonly LoggedAction[];
}

function specOf(player: string): DocumentSpec<Case | null> {
  return { key: keyOf('case', player), empty: null, lifeMs: RECORD_LIFE_MS };
}

/** By the id that the desk shows. */
export async function loadCase(services: Services, player: string): Promise<Case | null> {
  return (await loadDocument<Case | null>(services, specOf(player).key, null)).value;
}

function latest<T>(items: readonly T[], count: number): T[] {
  return [...new Set(items)].slice(-count);
}

export async function noteReport(services: Services, report: Report): Promise<Case> {
  const { id, atMs, personId, room, address, neighbours = [] } = report;
  const { value } = await changeDocument(services, specOf(publicId(personId)), (held) => {
    const others = held?.reports.filter((each) => each.id !== id) ?? [];
    const isLatest = !held || others.every((each) => each.atMs <= atMs);
    return {
      personId,
      name: isLatest ? report.accused.name : held.name,
      room: isLatest ? room : held.room,
      addresses: latest([...(held?.addresses ?? []), ...(address ? [address] : [])], ADDRESSES_KEPT),
      neighbours: latest([...(held?.neighbours ?? []), ...neighbours], NEIGHBOURS_KEPT),
      reports: [...others, { id, atMs, isOpen: !report.resolved }]
        .sort((first, second) => first.atMs - second.atMs)
        .slice(-REPORTS_KEPT),
      past: held?.past ?? [],
    };
  });
  return must(value, 'case');
}

export async function noteSanction(services: Services, player: string, done: LoggedAction): Promise<void> {
  await changeDocument(services, specOf(player), (held) =>
    !held || held.past.some((each) => isSameJson(each, done))
      ? held
      : { ...held, past: [done, ...held.past].slice(0, PAST_KEPT) },
  );
}

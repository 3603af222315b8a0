import type { LoggedAction, SanctionAction } from '../../shared/protocol/moderation.ts';
import { removeBanned } from '../../shared/room/admission/operator.ts';
import { lastTableOf } from '../lobby/places.ts';
import { publicId } from '../players/blocks.ts';
import type { SanctionKind } from '../players/sanctions.ts';
import { endOf, impose, loadOwnSanctions } from '../players/sanctions.ts';
import type { Services } from '../ports.ts';
import { editRoom } from '../rooms/deliver.ts';
import type { RoomServices } from '../rooms/features.ts';
import type { Case } from './cases.ts';
import { noteSanction } from './cases.ts';
import { logAction } from './log.ts';

const HOUR_MS = 60 * 60 * 1000;

export function endOfSentence({ atMs, hours = 0 }: Pick<LoggedAction, 'atMs' | 'hours'>): number {
  return atMs + Math.round(hours * HOUR_MS);
}

/** Carries out a mute or ban that has been logged. */
export async function carryOut(
  services: Services,
  { personId, name, addresses, neighbours }: Case,
  logged: LoggedAction,
  mayShorten: boolean,
): Promise<void> {
  const id = publicId(personId);
  await noteSanction(services, id, logged);
  await impose(services, {
    personId,
    listedAs: { id, name },
    kind: logged.action as SanctionKind,
    sinceMs: logged.atMs,
    untilMs: endOfSentence(logged),
    mayShorten,
    addresses,
    spared: neighbours,
  });
}

export async function sentence(
  services: RoomServices,
  accused: Case,
  { action, report, hours, shorten }: SanctionAction,
  by: string,
): Promise<LoggedAction> {
  const { personId, name, room } = accused;
  const mayShorten = shorten === true || hours === 0;
  const inForceMs = endOf(await loadOwnSanctions(services, personId), action);
  const isOutlasted = !mayShorten && inForceMs > endOfSentence({ atMs: services.nowMs(), hours });
  const logged = await logAction(services, {
    action,
    subject: name,
    by,
    report,
    hours,
    longerStood: isOutlasted || undefined,
  });
  await carryOut(services, accused, logged, mayShorten);
  if (action === 'mute' || hours === 0) return logged;

  const table = await lastTableOf(services, personId);
  for (const roomId of new Set([room, table?.id ?? room])) {
    await editRoom(services, roomId, (draft, context) => removeBanned(draft, personId, context));
  }
  return logged;
}

import * as v from 'valibot';
import { RECORD_LIFE_MS } from '../../shared/limits.ts';
import type { Desk, LoggedAction, ModerationAction } from '../../shared/protocol/moderation.ts';
import { randomId } from '../../shared/random.ts';
import { closeRoom, removeBanned } from '../../shared/room/admission/operator.ts';
import { readCode } from '../../shared/room/core/codes.ts';
import { lastTableOf } from '../lobby/places.ts';
import { impose, LONGEST_SANCTION_HOURS } from '../players/sanctions.ts';
import type { Services } from '../ports.ts';
import { failure, type Reply, reply } from '../reply.ts';
import { addressOf, posted, refusal } from '../request.ts';
import { editRoom } from '../rooms/deliver.ts';
import type { RoomServices } from '../rooms/features.ts';
import { loadRoom, resolveAlias } from '../rooms/store.ts';
import { changeSettings, hashAddress, loadSettings, opens } from '../site.ts';
import { bodyOf } from '../store/documents.ts';
import { queryCurrent, sortable, stamp } from '../store/items.ts';
import { allow, refund } from '../store/rates.ts';
import { loadReport, openReports, type Report, resolveReport } from './reports.ts';

const LOG = 'moderation-log';
const LOG_SHOWN = 50;

const key = v.string();
const id = v.pipe(v.string(), v.regex(/^[\w -]{1,64}$/));
const hours = v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_SANCTION_HOURS));

const RequestSchema: v.GenericSchema<unknown, ModerationAction & { key: string }> = v.variant('action', [
  v.object({ action: v.literal('look'), key }),
  v.object({ action: v.picklist(['mute', 'ban']), key, report: id, hours }),
  v.object({ action: v.literal('resolve'), key, report: id }),
  v.object({ action: v.literal('closeRoom'), key, room: id }),
  v.object({
    action: v.literal('switch'),
    key,
    name: v.picklist(['publicRoomsOff', 'rateSharedAddresses']),
    on: v.boolean(),
  }),
]);

/** Before the deed, so that none can be done and go unlogged. */
async function logAction(services: Services, action: Omit<LoggedAction, 'atMs'>): Promise<void> {
  const atMs = services.nowMs();
  const sk = `${sortable(atMs)}.${randomId(services.random, 6)}`;
  await services.table.put(
    { pk: LOG, sk },
    { body: JSON.stringify({ ...action, atMs }), ...stamp(atMs + RECORD_LIFE_MS) },
  );
}

async function sanction(
  services: RoomServices,
  report: Report,
  kind: 'mute' | 'ban',
  forHours: number,
): Promise<void> {
  const untilMs = services.nowMs() + Math.round(forHours * 60 * 60 * 1000);
  for (const who of [report.personId, report.address ?? []].flat()) {
    await impose(services, who, kind === 'mute' ? { mutedUntilMs: untilMs } : { bannedUntilMs: untilMs });
  }
  if (kind === 'mute' || forHours === 0) return;
  const table = await lastTableOf(services, report.personId);
  for (const roomId of new Set([report.room, table?.id ?? report.room])) {
    await editRoom(services, roomId, (room, context) => removeBanned(room, report.personId, context));
  }
}

async function act(services: RoomServices, request: ModerationAction): Promise<Reply | undefined> {
  const { action } = request;
  if (request.action === 'switch') {
    await logAction(services, { action, subject: `${request.name}=${request.on}` });
    await changeSettings(services, (settings) => ({ ...settings, [request.name]: request.on }));
  } else if (request.action === 'closeRoom') {
    const code = readCode(request.room);
    const room = await (code ? resolveAlias(services, 'code', code) : loadRoom(services, request.room));
    if (!room) return refusal(404, 'no-such-room');
    await logAction(services, { action, subject: room.id });
    await editRoom(services, room.id, closeRoom);
  } else if (request.action !== 'look') {
    const report = await loadReport(services, request.report);
    if (!report) return failure(404, 'no-such-report', 'No report has that id. Reload the list.');
    const logged = { action, subject: report.accused.name, report: report.id };
    await logAction(services, request.action === 'resolve' ? logged : { ...logged, hours: request.hours });
    await (request.action === 'resolve'
      ? resolveReport(services, report)
      : sanction(services, report, request.action, request.hours));
  }
}

async function desk(services: Services, request: ModerationAction): Promise<Desk> {
  const [reports, log, { publicRoomsOff, rateSharedAddresses }] = await Promise.all([
    openReports(services),
    queryCurrent(services, { partition: LOG, descending: true, limit: LOG_SHOWN }),
    loadSettings(services),
  ]);
  // The index lags, and would still list the report that has just been resolved.
  const resolved = request.action === 'resolve' ? request.report : undefined;
  return {
    reports: reports.filter((report) => report.id !== resolved),
    log: log.map(bodyOf<LoggedAction>),
    switches: { publicRoomsOff, rateSharedAddresses },
  };
}

export const postModeration = posted(RequestSchema, async (services: RoomServices, request, event) => {
  const address = await hashAddress(services, addressOf(services, event));
  if (!(await allow(services, 'wrongKeysPerAddress', address))) return refusal(429, 'rate-limited');
  const settings = await loadSettings(services);
  if (!settings.keys?.moderation) {
    return failure(
      403,
      'moderation-closed',
      'Moderation is closed. Make a key with "backroom key moderation".',
    );
  }
  if (!opens(settings, 'moderation', request.key))
    return failure(403, 'wrong-key', 'That is not the moderation key.');
  await refund(services, 'wrongKeysPerAddress', address);
  return (await act(services, request)) ?? reply(200, JSON.stringify(await desk(services, request)));
});

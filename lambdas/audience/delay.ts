import type { RoomView } from '../../shared/protocol/view.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { publicView } from '../../shared/room/views/view.ts';
import type { Services } from '../ports.ts';
import { queryCurrent, sortable, stamp } from '../store/items.ts';
import { pack, unpackText } from '../store/packing.ts';

const SNAPSHOT_LIFE_MS = 60 * 60 * 1000;
const SCREENING = ['streamer', 'stageNames', 'filter', 'theme'];

export function delayOfMs(room: Room): number {
  return Number(room.options.feedDelay ?? 0) * 1000;
}

/** Only a room with a delay pays for this: one write for each public change. */
export async function saveSnapshot(services: Services, room: Room): Promise<void> {
  if (delayOfMs(room) === 0) return;
  const nowMs = services.nowMs();
  const key = { pk: `feed#${room.watch}`, sk: `${sortable(nowMs)}.${sortable(room.publicChanges)}` };
  await services.table.put(key, { body: pack(publicView(room)), ...stamp(nowMs + SNAPSHOT_LIFE_MS) });
}

/** The public view as it was a delay ago; or, when the delay is new, as it was when that was set. */
export async function delayedView(services: Services, room: Room): Promise<RoomView> {
  const range = {
    partition: `feed#${room.watch}`,
    beyond: sortable(services.nowMs() - delayOfMs(room)),
    limit: 1,
  };
  const [older] = await queryCurrent(services, { ...range, descending: true });
  const snapshot = older ?? (await queryCurrent(services, range))[0];
  const view = snapshot ? (JSON.parse(unpackText(snapshot.body)) as RoomView) : publicView(room);
  // A streamer who hides names or tightens the filter means it from now, and not a delay from now.
  const screening = Object.fromEntries(SCREENING.map((name) => [name, room.options[name] ?? false]));
  return { ...view, options: { ...view.options, ...screening } };
}

import type { Move } from '../../shared/offers.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { must } from '../../shared/result.ts';
import type { Reportable } from '../../shared/room/core/room.ts';
import { reportable } from '../../shared/room/members/reportable.ts';
import { noteBlock } from '../../shared/room/members/seats.ts';
import { cleanLine } from '../../shared/text.ts';
import { hashFrameId } from '../hash.ts';
import { allowFromAddress } from '../players/allowance.ts';
import { block, unblock } from '../players/blocks.ts';
import { ackFrame, post } from '../post.ts';
import { editRoom } from '../rooms/deliver.ts';
import type { RoomServices } from '../rooms/features.ts';
import type { SideHandler, SideRequest } from '../rooms/side-command.ts';
import { noteReport } from './cases.ts';
import { fileReport } from './reports.ts';

type Act = (
  services: RoomServices,
  request: SideRequest,
  accused: Reportable,
  move: Move,
) => Promise<Refused | undefined>;

const blockMember: Act = async (services, { room, member }, { personId, name }) => {
  if (personId === member.personId) return refuse('bad-choice');
  if (!(await block(services, member.personId, { personId, name }))) return refuse('too-many-blocks');
  await editRoom(services, room.id, (draft, context) => noteBlock(draft, member.id, context));
};

const unblockMember: Act = async (services, { member }, { personId }) => {
  await unblock(services, member.personId, personId);
  return undefined;
};

const reportMember: Act = async (services, { room, member, frame }, accused, { reason, text }) => {
  if (
    !(await allowFromAddress(services, 'reportsPerAddress', `${room.id}#${member.address}`, member.personId))
  )
    return refuse('rate-limited');
  const complaint = { reason: String(reason), text: cleanLine(String(text)), frame: hashFrameId(frame.id) };
  const report = await fileReport(services, room, [member, accused], complaint);
  if (!report) return refuse('too-many-reports');
  await noteReport(services, report);
};

const ACTS: Readonly<Record<string, Act>> = {
  block: blockMember,
  unblock: unblockMember,
  report: reportMember,
};

export const handleComplaint: SideHandler = async (services, request) => {
  const { caller, frame, room, move } = request;
  if (!move.ok) return move;
  const accused = must(
    reportable(room).find(({ id }) => id === move.value.member),
    'accused',
  );
  const refused = await must(ACTS[move.value.type], 'complaint')(services, request, accused, move.value);
  if (refused) return refused;
  await post(services, caller.connectionId, ackFrame(services, frame.id));
};

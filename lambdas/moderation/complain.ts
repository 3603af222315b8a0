import type { Move } from '../../shared/offers.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Refused } from '../../shared/result.ts';
import { must } from '../../shared/result.ts';
import type { Reportable } from '../../shared/room/members/reportable.ts';
import { reportable } from '../../shared/room/members/reportable.ts';
import { noteBlock } from '../../shared/room/members/seats.ts';
import { cleanLine } from '../../shared/text.ts';
import { block } from '../players/blocks.ts';
import { ackFrame, post } from '../post.ts';
import { editRoom } from '../rooms/deliver.ts';
import type { RoomServices } from '../rooms/features.ts';
import type { SideHandler, SideRequest } from '../rooms/side-command.ts';
import { allow } from '../store/rates.ts';
import { fileReport } from './reports.ts';

type Complaint = (
  services: RoomServices,
  request: SideRequest,
  accused: Reportable,
  move: Move,
) => Promise<Refused | undefined>;

const blockMember: Complaint = async (services, { room, member }, { personId, name }) => {
  if (!(await block(services, member.personId, { personId, name }))) return refuse('too-many-blocks');
  await editRoom(services, room.id, noteBlock);
};

const reportMember: Complaint = async (services, { room, member }, accused, { reason, text }) => {
  await fileReport(services, room, [member, accused], {
    reason: String(reason),
    text: cleanLine(String(text)),
  });
  return undefined;
};

const COMPLAINTS: Readonly<Record<string, Complaint>> = { block: blockMember, report: reportMember };

export const handleComplaint: SideHandler = async (services, request) => {
  const { caller, frame, room, member, move } = request;
  if (!move.ok) return move;
  if (!(await allow(services, 'reportsPerAddress', member.address))) return refuse('rate-limited');
  const accused = must(
    reportable(room).find(({ id }) => id === move.value.member),
    'accused',
  );
  const refused = await must(COMPLAINTS[move.value.type], 'complaint')(
    services,
    request,
    accused,
    move.value,
  );
  if (refused) return refused;
  await post(services, caller.connectionId, ackFrame(services, frame.id));
};

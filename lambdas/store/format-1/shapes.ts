import type { AwayReason } from '../../../shared/protocol/view.ts';
import type { PrivateKind } from '../../../shared/room/core/kind.ts';
import type { Human, MemberSocket } from '../../../shared/room/core/member.ts';
import type { Playing, ReadyCheck } from '../../../shared/room/core/phase.ts';
import type { Departure, Room } from '../../../shared/room/core/room.ts';

// A room as format 1 stored it. Fields that are the same in format 2 are taken from there.

export interface Member1
  extends Pick<
    Human,
    'id' | 'name' | 'avatar' | 'receipts' | 'carry' | 'pass' | 'approved' | 'moderator' | 'guest'
  > {
  readonly player?: string;
  /** Who sat down, if the seat had moved to another device in this game. */
  readonly profile?: string;
  readonly address?: string;
  readonly bot?: string;
  readonly link?: MemberSocket;
  readonly arrival?: string;
  readonly firstArrival?: string;
  readonly graceEndsAtMs?: number;
  readonly ready?: true;
  readonly walkedOut?: true;
  readonly left?: true;
  readonly away?: AwayReason;
  readonly timeouts?: number;
  /** A watcher who had held a seat of this game. */
  readonly dealtIn?: true;
}

export interface Match1
  extends Pick<
    Playing,
    'state' | 'startedAtMs' | 'rated' | 'timers' | 'botsAtMs' | 'motion' | 'paused' | 'crowd' | 'crowdAtMs'
  > {
  readonly stoppedAtMs?: number;
  readonly recordId?: string;
}

type Unchanged = 'id' | 'code' | 'watch' | 'version' | 'expiresAtMs' | 'publicChanges' | 'gameId' | 'options';

export interface Room1
  extends Pick<Room, Unchanged | 'gameNumber' | 'notices' | 'nextMemberId' | 'wakeAtMs' | 'sweepAtMs'>,
    Omit<PrivateKind, 'name'> {
  readonly match?: Match1;
  readonly foyer?: Omit<ReadyCheck, 'ready'>;
  readonly quick?: true;
  readonly ratesSharedAddresses?: true;
  readonly closed?: true;
  readonly seats: readonly Member1[];
  readonly watchers: readonly Member1[];
  readonly departed: readonly (Pick<Departure, 'frames' | 'reason'> & {
    readonly player: string;
    readonly was?: Pick<Member1, 'id' | 'name' | 'address'>;
  })[];
  readonly bans?: readonly string[];
  readonly unsettled?: readonly string[];
  readonly settleAtMs?: number;
}

import type { Applicant, Standing } from '../../shared/room/core/context.ts';
import type { EarlyEffect, LateEffect } from '../../shared/room/core/effects.ts';
import type { Room } from '../../shared/room/core/room.ts';
import type { Services } from '../ports.ts';

/**
 * What a change to a room needs of the features around it. They import this folder, so it cannot import them:
 * the handlers put the two together.
 */
export interface Features {
  standingOf(services: RoomServices, room: Room, who: Applicant): Promise<Standing>;
  /** Whether the lobby has room for another table of this visitor's. */
  mayList(services: RoomServices, address: string, connectionId: string): Promise<boolean>;
  /** False if it could not be done as things stand, so that the step must be tried again. */
  beforeWrite(services: RoomServices, room: Room, effect: EarlyEffect): Promise<boolean>;
  /** The write that this effect came before has lost the lock. `room` is as it has been read since. */
  afterConflict(services: RoomServices, room: Room, effect: EarlyEffect): Promise<void>;
  afterWrite(services: RoomServices, room: Room, effect: LateEffect): Promise<void>;
}

export interface RoomServices extends Services {
  readonly features: Features;
}

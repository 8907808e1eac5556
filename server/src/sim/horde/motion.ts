import { type Vec3, vec3 } from '#shared/core/math.ts';
import { MONSTER_SLOTS } from '#shared/net/monster-columns.ts';

/** A monster heeds no more neighbours than this in one step. */
export const MAX_CONTACTS = 12;

/** What the stages of one monster's step pass to each other. There is one for the whole horde, so a step allocates nothing. */
export interface Motion {
  /** The node at the far end of the passage that its field says to take, if any. */
  exit: number;
  /** Its heading takes no account of what is built just here. */
  blind: boolean;
  /** The place on a road that it is steering for. */
  readonly waypoint: Vec3;
  /** How many steps it will keep to the velocity being worked out. */
  steps: number;
  vx: number;
  vz: number;
  /** The velocity that would part it from those it overlaps. */
  pushX: number;
  pushZ: number;
  /** How hard its neighbours crowd it from one hand rather than the other, in metres. */
  crowding: number;
  /** The slots within range of it, before they are heeded. */
  readonly nearby: Int16Array;
  /** Its neighbours: who each is, their direction, and the most speed allowed that way. */
  contacts: number;
  readonly contactSlot: Int16Array;
  readonly contactX: Float64Array;
  readonly contactZ: Float64Array;
  readonly contactSpeed: Float64Array;
}

export function createMotion(): Motion {
  return {
    exit: 0,
    blind: false,
    waypoint: vec3(),
    steps: 0,
    vx: 0,
    vz: 0,
    pushX: 0,
    pushZ: 0,
    crowding: 0,
    nearby: new Int16Array(MONSTER_SLOTS),
    contacts: 0,
    contactSlot: new Int16Array(MAX_CONTACTS),
    contactX: new Float64Array(MAX_CONTACTS),
    contactZ: new Float64Array(MAX_CONTACTS),
    contactSpeed: new Float64Array(MAX_CONTACTS),
  };
}

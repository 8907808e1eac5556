import { schema, type SchemaType, t } from '@colyseus/schema';
import type { ActId } from '#shared/boss/clips.ts';

/** `dying` lasts from the breaking of the last seal until the giant has fallen. */
export type BossStatus = 'asleep' | 'awake' | 'dying' | 'dead';

/** The fields of an `Act`. */
export const ActState = schema(
  {
    id: t.string<ActId>().default('rise'),
    fromTick: t.uint32().default(0),
    pace: t.float32().default(1),
    fromX: t.float32().default(0),
    fromZ: t.float32().default(0),
    fromYaw: t.float32().default(0),
    x: t.float32().default(0),
    z: t.float32().default(0),
    yaw: t.float32().default(0),
    aimX: t.float32().default(0),
    aimZ: t.float32().default(0),
  },
  'Act',
);

/** A level with no boss has one that is asleep. */
export const BossState = schema(
  {
    status: t.string<BossStatus>().default('asleep'),
    /** How many seals are broken, and so the index of its phase. */
    broken: t.uint8().default(0),
    /** What is left of the next seal, 0 to 100. */
    sealPercent: t.uint8().default(100),
    /** By seat, 0 to 100. */
    gaze: t.array('uint8'),
    acts: t.array(ActState),
  },
  'Boss',
);
export type BossState = SchemaType<typeof BossState>;

/** A player's meter was full. `playerHurt` or `warded` follows. */
export interface GazeEvent {
  type: 'gazeStruck';
  seat: number;
}

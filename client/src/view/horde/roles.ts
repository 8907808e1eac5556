import {
  ALL_MONSTERS,
  ELITE_IDS,
  ELITES,
  MONSTER_KINDS,
  type MonsterDefinition,
  type MonsterKind,
  MONSTERS,
} from '#shared/content/monsters.ts';
import { blowClips } from '#client/art/monsters/blow-clips.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { type MonsterLook, MOTIONS } from '#client/art/monsters/monster-look.ts';
import type { Performer } from '#client/art/rig/bake.ts';

/** A definition, with the look that plays it. */
export interface Role {
  readonly definition: MonsterDefinition;
  readonly look: MonsterLook;
  /** 1, or more for an elite. */
  readonly size: number;
  /** These are in metres, at its size. A stride is 0 where the gait keeps its own time. */
  readonly height: number;
  readonly shadowRadius: number;
  readonly walkStride: number;
  readonly runStride: number;
  /** Plays a second, for each of `MOTIONS` and then each strike's wind-up and recovery. */
  readonly rates: Float32Array;
}

function roleOf(definition: MonsterDefinition, kind: MonsterKind): Role {
  const look = MONSTER_LOOKS[kind];
  const seconds = [
    ...MOTIONS.map((motion) => (motion === 'stagger' ? definition.staggerSeconds : look.clips[motion].seconds)),
    ...definition.strikes.flatMap(({ windUpSeconds, strikeSeconds }) => [windUpSeconds, strikeSeconds]),
  ];
  const size = definition.height / MONSTERS[kind].height;
  return {
    definition,
    look,
    size,
    height: definition.height,
    shadowRadius: look.shadowRadius * size,
    walkStride: (look.strides?.walk ?? 0) * size,
    runStride: (look.strides?.run ?? 0) * size,
    rates: Float32Array.from(seconds, (length) => 1 / length),
  };
}

/** In the order of `ALL_MONSTERS`. */
export const ROLES: readonly Role[] = [...MONSTER_KINDS, ...ELITE_IDS.map((id) => ELITES[id].kind)].map((kind, index) =>
  roleOf(ALL_MONSTERS[index], kind),
);

/** A kind's clips, in the order of its role's `rates`. */
export function performerOf(kind: MonsterKind): Performer {
  const look = MONSTER_LOOKS[kind];
  const blows = MONSTERS[kind].strikes.flatMap((_, strike) => blowClips(look, look.blows[strike % look.blows.length]));
  return { body: look.body, stance: look.stance, clips: [...MOTIONS.map((motion) => look.clips[motion]), ...blows] };
}

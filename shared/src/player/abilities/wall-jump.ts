import { t } from '@colyseus/schema';
import { WALL_JUMP } from '#shared/content/parkour.ts';
import { directionOf, dot, levelled, pointAlong, TAU, vec3, yawOf } from '#shared/core/math.ts';
import { type Character, chestOf, Mode, setVelocity, type Step, velocityOf, wantsJump } from '#shared/player/body.ts';
import type { RayHit } from '#shared/world/physics.ts';

/** The way out of the last wall that was kicked since the feet last rested; zero if there was none. */
export const WALL_JUMP_FIELDS = { kickX: t.float32().default(0), kickZ: t.float32().default(0) };

type Kicker = Character & Record<keyof typeof WALL_JUMP_FIELDS, number>;

const AROUND = Array.from({ length: 8 }, (_, turn) => directionOf((turn * TAU) / 8, 0));
const MAX_WALL_TILT = 0.4;
/** Two walls that face more alike than this are one wall, which cannot be climbed by kicking it again and again. */
const SAME_WALL = 0.5;

function nearestWall(hero: Kicker, { site }: Step): RayHit | undefined {
  const kicked = vec3(hero.kickX, 0, hero.kickZ);
  return AROUND.flatMap((way) => site.physics.castRay(chestOf(hero), way, WALL_JUMP.reach) ?? [])
    .filter((hit) => hit.distance > 0 && Math.abs(hit.normal.y) < MAX_WALL_TILT)
    .filter((hit) => dot(levelled(hit.normal), kicked) < SAME_WALL)
    .sort((a, b) => a.distance - b.distance)
    .at(0);
}

export function stepWallJump(hero: Kicker, step: Step): void {
  if (hero.grounded || hero.mode !== Mode.Free) hero.kickX = hero.kickZ = 0;
  else if (hero.graceTicks === 0 && wantsJump(hero, step)) kick(hero, step);
}

function kick(hero: Kicker, step: Step): void {
  const wall = nearestWall(hero, step);
  if (!wall) return;
  const out = levelled(wall.normal);
  const velocity = velocityOf(hero);
  // What ran along the wall is kept.
  setVelocity(hero, { ...pointAlong(velocity, out, WALL_JUMP.awaySpeed - dot(velocity, out)), y: WALL_JUMP.upSpeed });
  hero.kickX = out.x;
  hero.kickZ = out.z;
  hero.yaw = yawOf(hero.vx, hero.vz);
  step.motion.jumpTaken = true;
  step.events.push({ type: 'wallJump', normal: out });
}

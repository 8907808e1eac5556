import { nodePoint } from '#server/nav/graph.ts';
import { breedOf } from '#server/sim/horde/breeds.ts';
import { feetOf } from '#server/sim/horde/footing.ts';
import { Target } from '#server/sim/horde/pool.ts';
import type { World } from '#server/sim/world.ts';
import { HERO } from '#shared/content/hero.ts';
import { PATROLLER, WALKER } from '#shared/content/horde.ts';
import { angleBetween, anglesTo, DEGREE, distance, raised, type Vec3, yawOf } from '#shared/core/math.ts';
import { chestOf } from '#shared/player/body.ts';

const EYE_SHARE = 0.9;
const HALF_CONE_RADIANS = (PATROLLER.coneDegrees / 2) * DEGREE;

/** Whether a player is within so many metres and not hidden, whichever way the monster faces. */
export function isInView({ horde, site }: World, slot: number, hero: Vec3, metres: number): boolean {
  const feet = feetOf(horde, slot);
  if (distance(feet, hero) > metres) return false;
  return !site.physics.castBetween(raised(feet, breedOf(horde, slot).height * EYE_SHARE), chestOf(hero));
}

/** The seat of the nearest player who is in view and in front of the monster, or is brushing against it. */
export function spotQuarry(world: World, slot: number): number {
  const { horde } = world;
  const { vx, vz, yaw, radius } = horde;
  const feet = feetOf(horde, slot);
  const facing = vx[slot] !== 0 || vz[slot] !== 0 ? yawOf(vx[slot], vz[slot]) : yaw[slot];
  let spotted: number = Target.Nothing;
  let nearest: number = PATROLLER.sightMetres;
  for (const [seat, player] of horde.quarries.entries()) {
    if (!player) continue;
    const metres = distance(feet, player.hero);
    const ahead = Math.abs(angleBetween(facing, anglesTo(feet, player.hero).yaw)) <= HALF_CONE_RADIANS;
    const touching = metres <= radius[slot] + HERO.radius + PATROLLER.touchMetres;
    if (!(ahead || touching) || !isInView(world, slot, player.hero, nearest)) continue;
    spotted = seat;
    nearest = metres;
  }
  return spotted;
}

/** The graph holds every section of a route, but only those that are loaded are solid. */
export function hasSolidGround({ horde, nav, site }: World, slot: number): boolean {
  const ground = nodePoint(nav.graph, horde.node[slot]);
  return site.physics.castBetween(raised(ground, WALKER.stepHeight), raised(ground, -WALKER.stepHeight)) !== undefined;
}

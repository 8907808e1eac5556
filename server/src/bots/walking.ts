import { towerSlotAt } from '#shared/build/tower-placement.ts';
import { HERO } from '#shared/content/hero.ts';
import { TOWER_BODY } from '#shared/content/towers.ts';
import {
  angleBetween,
  clamp,
  directionOf,
  directionTo,
  flatDistance,
  levelled,
  pointAlong,
  TAU,
  type Vec3,
  vec3,
  yawOf,
} from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { Button, type Input, setMove } from '#shared/net/input.ts';
import { wallToSlip } from '#shared/player/abilities/slip.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { Site } from '#shared/world/site.ts';
import type { FindPath, View } from './view.ts';
import { findYardPath, groundWithin, isInYard } from './yard.ts';

const CORNER_METRES = 0.8;
const ARRIVED_METRES = 0.1;
/** It eases off over this distance, so as to stop at the edge of a floor and not beyond it. */
const BRAKING_METRES = 1.2;
const SPRINT_METRES = 7;
/** A glance that moved it less than this got nowhere. */
const STALL_METRES = 0.3;
/** After so many such glances in a row it jumps, and after more it tries some other way. */
const STALLS = { jump: 2, detour: 4 } as const;
const DETOUR = { metres: 4, glances: 3 } as const;
/** Beyond this distance from the Nexus, the yard is usually clear of pieces. */
const OUTER_YARD = 17;
/** A way through the streets is dear to find, so it is kept for so many glances, while its goal stays about the same. */
const KEPT = { glances: 8, metres: 2 } as const;
/** The nearest that it walks to the middle of a tower. */
const TOWER_METRES = TOWER_BODY.radius + HERO.radius + 0.2;
/** It starts to go round one at this distance. */
const SWERVE_METRES = 3;

export interface Walk {
  readonly findPath: FindPath;
  readonly hasYard: boolean;
  corners: Vec3[];
  /** For how many more glances `corners` will do. */
  keptGlances: number;
  /** Where it stood at the last glance. */
  was: Vec3;
  stalls: number;
  detourGlances: number;
  slipping: boolean;
  jumping: boolean;
  /** A tower that it is about to pass. */
  obstacle: Vec3 | undefined;
}

export function createWalk(findPath: FindPath, hasYard: boolean): Walk {
  const idle = { stalls: 0, keptGlances: 0, detourGlances: 0, slipping: false, jumping: false, obstacle: undefined };
  return { findPath, hasYard, corners: [], was: vec3(), ...idle };
}

/** The tower that leaves no room to stand at a place. */
export function towerBeside({ towers }: Site, at: Vec3, metres: number = TOWER_METRES): Vec3 | undefined {
  const tower = towers.get(towerSlotAt(at));
  return tower && flatDistance(tower, at) < metres ? tower : undefined;
}

function yardRoute({ site, hero }: View, goal: Vec3): Vec3[] | undefined {
  const gate = isInYard(goal) ? goal : groundWithin(goal);
  // Once clear of the fort, the streets know the way better than the grid does.
  const leaving = gate !== goal && flatDistance(hero, groundWithin(hero, OUTER_YARD)) > 0;
  if (!isInYard(hero) || leaving) return undefined;
  return (findYardPath(site.fort, hero, gate) ?? [gate]).map((corner) =>
    towerBeside(site, corner) ? pointAlong(corner, levelled(directionTo(corner, vec3())), TOWER_METRES) : corner,
  );
}

function route(walk: Walk, view: View, goal: Vec3): Vec3[] {
  const { corners, hasYard, keptGlances } = walk;
  walk.keptGlances = 0;
  const throughYard = hasYard ? yardRoute(view, goal) : undefined;
  if (throughYard) return throughYard;
  const end = corners.at(-1);
  const isKept = keptGlances > 0 && walk.stalls === 0 && end && flatDistance(end, goal) < KEPT.metres;
  walk.keptGlances = isKept ? keptGlances - 1 : KEPT.glances;
  if (isKept) return corners.with(-1, goal);
  return [...walk.findPath(view.hero, hasYard && isInYard(goal) ? groundWithin(view.hero) : goal), goal];
}

/** Once a glance: finds the way to `goal` afresh, and notices walls and lack of progress. */
export function planWalk(walk: Walk, view: View, goal: Vec3 | undefined, random: Random): void {
  const { hero, site } = view;
  const underWay = walk.corners.some((corner) => flatDistance(hero, corner) > BRAKING_METRES);
  walk.stalls = underWay && flatDistance(hero, walk.was) < STALL_METRES ? walk.stalls + 1 : 0;
  walk.was = vec3(hero.x, hero.y, hero.z);
  if (walk.stalls >= STALLS.detour) {
    walk.corners = [pointAlong(hero, directionOf(random.range(0, TAU), 0), DETOUR.metres)];
    walk.detourGlances = DETOUR.glances;
    walk.stalls = walk.keptGlances = 0;
  } else if (walk.detourGlances > 0) walk.detourGlances--;
  else walk.corners = goal ? route(walk, view, goal) : [];
  const next = nextCorner(walk, hero);
  walk.slipping =
    next !== undefined &&
    flatDistance(hero, next) > CORNER_METRES &&
    wallToSlip(site, hero, yawOf(next.x - hero.x, next.z - hero.z)) !== undefined;
  const ahead = next ? pointAlong(hero, levelled(directionTo(hero, next)), SWERVE_METRES - TOWER_METRES) : hero;
  walk.obstacle = towerBeside(site, ahead, SWERVE_METRES) ?? towerBeside(site, hero, SWERVE_METRES);
  walk.jumping = walk.stalls === STALLS.jump && !walk.slipping;
}

function nextCorner({ corners }: Walk, hero: Vec3): Vec3 | undefined {
  while (corners.length > 1 && flatDistance(hero, corners[0]) < CORNER_METRES) corners.shift();
  return corners[0];
}

/** The way to a corner, or to the nearer edge of a tower that stands before it. */
function headingTo({ obstacle }: Walk, hero: Vec3, corner: Vec3): number {
  const yaw = yawOf(corner.x - hero.x, corner.z - hero.z);
  const metres = obstacle ? flatDistance(hero, obstacle) : Infinity;
  if (!obstacle || metres > flatDistance(hero, corner)) return yaw;
  const towards = yawOf(obstacle.x - hero.x, obstacle.z - hero.z);
  const edge = Math.asin(Math.min(1, TOWER_METRES / metres));
  const off = angleBetween(towards, yaw);
  return Math.abs(off) < edge ? towards + (off < 0 ? -edge : edge) : yaw;
}

export function steerWalk(walk: Walk, hero: Readonly<Hero>, input: Input): void {
  const next = nextCorner(walk, hero);
  const metres = next ? flatDistance(hero, next) : 0;
  if (!next || metres < ARRIVED_METRES) return;
  const tilt = walk.corners.length > 1 ? 1 : clamp(metres / BRAKING_METRES, 0, 1);
  input.aimYaw = headingTo(walk, hero, next);
  const way = directionOf(input.aimYaw, 0);
  setMove(input, way.x * tilt, way.z * tilt);
  if (flatDistance(hero, walk.corners[walk.corners.length - 1]) > SPRINT_METRES) input.buttons |= Button.Sprint;
  if (walk.jumping) input.buttons |= Button.Jump;
  if (walk.slipping) input.buttons |= Button.Use;
}

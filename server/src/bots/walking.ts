import { clamp, directionOf, flatDistance, pointAlong, TAU, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { Button, type Input, setMove } from '#shared/net/input.ts';
import { wallToSlip } from '#shared/player/abilities/slip.ts';
import type { Hero } from '#shared/player/hero.ts';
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

export interface Walk {
  readonly findPath: FindPath;
  corners: Vec3[];
  /** Where it stood at the last glance. */
  was: Vec3;
  stalls: number;
  detourGlances: number;
  slipping: boolean;
  jumping: boolean;
}

export function createWalk(findPath: FindPath): Walk {
  return { findPath, corners: [], was: vec3(), stalls: 0, detourGlances: 0, slipping: false, jumping: false };
}

function route({ findPath }: Walk, { site, hero }: View, goal: Vec3): Vec3[] {
  if (isInYard(hero)) {
    const gate = isInYard(goal) ? goal : groundWithin(goal);
    // Once clear of the fort, the streets know the way better than the grid does.
    const leaving = gate !== goal && flatDistance(hero, groundWithin(hero, OUTER_YARD)) > 0;
    if (!leaving) return findYardPath(site.fort, hero, gate) ?? [gate];
  }
  const corners = findPath(hero, isInYard(goal) ? groundWithin(hero) : goal);
  return [...corners, goal];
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
    walk.stalls = 0;
  } else if (walk.detourGlances > 0) walk.detourGlances--;
  else walk.corners = goal ? route(walk, view, goal) : [];
  const next = nextCorner(walk, hero);
  walk.slipping =
    next !== undefined &&
    flatDistance(hero, next) > CORNER_METRES &&
    wallToSlip(site, hero, yawOf(next.x - hero.x, next.z - hero.z)) !== undefined;
  walk.jumping = walk.stalls === STALLS.jump && !walk.slipping;
}

function nextCorner({ corners }: Walk, hero: Vec3): Vec3 | undefined {
  while (corners.length > 1 && flatDistance(hero, corners[0]) < CORNER_METRES) corners.shift();
  return corners[0];
}

export function steerWalk(walk: Walk, hero: Readonly<Hero>, input: Input): void {
  const next = nextCorner(walk, hero);
  const metres = next ? flatDistance(hero, next) : 0;
  if (!next || metres < ARRIVED_METRES) return;
  const tilt = walk.corners.length > 1 ? 1 : clamp(metres / BRAKING_METRES, 0, 1);
  setMove(input, ((next.x - hero.x) / metres) * tilt, ((next.z - hero.z) / metres) * tilt);
  input.aimYaw = yawOf(next.x - hero.x, next.z - hero.z);
  if (flatDistance(hero, walk.corners[walk.corners.length - 1]) > SPRINT_METRES) input.buttons |= Button.Sprint;
  if (walk.jumping) input.buttons |= Button.Jump;
  if (walk.slipping) input.buttons |= Button.Use;
}

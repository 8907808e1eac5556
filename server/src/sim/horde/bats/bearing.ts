import { FACES } from '#server/nav/air-grid.ts';
import { costAt, type FlowField, HEADING_SCALE } from '#server/nav/flow-field.ts';
import { NONE } from '#server/nav/graph.ts';
import { BRAINS } from '#server/sim/horde/brains/brains.ts';
import { Target } from '#server/sim/horde/pool.ts';
import { headAlongRoad } from '#server/sim/horde/routing.ts';
import { bodyOf, hasClearLine, markOf } from '#server/sim/horde/victims.ts';
import type { World } from '#server/sim/world.ts';
import type { Slot } from '#shared/build/grid.ts';
import { BATS } from '#shared/content/horde.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { distance, flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { patrolsOf } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';

/** It flies straight at a goal that it can see from this near. A player is worth a longer look than a building. */
const DIVE_METRES = { player: 24, building: 7 } as const;
const LOOK_AHEAD_METRES = BUILDING.cellSize;
const AT_HUB_METRES = 1;
/** A field to a player is asked to reach this far beyond its follower, in steps of the same size. */
const TRAIL_MARGIN = 16;
/** Each bat keeps to a height of its own, up to this far from that of the hubs, so that a flight is a cloud and not a sheet. */
const HEIGHT_SPREAD = 0.9;

/** Where a bat should fly next. */
export interface Bearing {
  readonly towards: Vec3;
  /** How far along it nothing is in the way. */
  readonly clearMetres: number;
  /** A piece that it has to break on the way. */
  readonly piece: Slot | undefined;
}

function bearing(towards: Vec3, clearMetres: number, piece?: Slot): Bearing {
  return { towards, clearMetres, piece };
}

function ahead(from: Vec3, x: number, z: number, y: number): Vec3 {
  return vec3(from.x + x * LOOK_AHEAD_METRES, y, from.z + z * LOOK_AHEAD_METRES);
}

function ownHeight({ horde }: World, slot: number): number {
  return horde.leaning[slot] * HEIGHT_SPREAD;
}

/** With no field to go by: along its heading, well above the ground, and up and over whatever it meets. */
function cruise(world: World, slot: number, from: Vec3): Bearing {
  const { horde, site } = world;
  const towards = ahead(from, horde.headingX[slot], horde.headingZ[slot], 0);
  towards.y = terrainHeight(site.level.terrain, towards.x, towards.z) + BATS.cruiseHeight + ownHeight(world, slot);
  if (!site.physics.isBlocked(from, towards)) return bearing(towards, LOOK_AHEAD_METRES);
  towards.y = from.y;
  if (!site.physics.isBlocked(from, towards)) return bearing(towards, LOOK_AHEAD_METRES);
  return bearing(vec3(from.x, from.y + LOOK_AHEAD_METRES, from.z), 0);
}

function cruiseTo(world: World, slot: number, from: Vec3, goal: Vec3): Bearing {
  const { horde } = world;
  const metres = flatDistance(from, goal) || 1;
  horde.headingX[slot] = (goal.x - from.x) / metres;
  horde.headingZ[slot] = (goal.z - from.z) / metres;
  return cruise(world, slot, from);
}

/** For a bat that cannot see the next hub: the best that it can see, of its own cell's and those round it. */
function regainGrid({ nav, site }: World, field: FlowField, cell: number, from: Vec3): Bearing | undefined {
  const { grid } = nav.air(site.physics);
  let best: Bearing | undefined;
  let least = Infinity;
  for (let face = -1; face < FACES; face++) {
    const other = face < 0 ? cell : grid.beyond(cell, face);
    if (other === NONE || costAt(field, other) >= least) continue;
    const hub = grid.hubOf(other);
    const metres = distance(from, hub);
    if (metres < AT_HUB_METRES || site.physics.isBlocked(from, hub)) continue;
    best = bearing(hub, metres);
    least = field.cost[other];
  }
  return best;
}

function descend(world: World, slot: number, field: FlowField, cell: number, from: Vec3): Bearing | undefined {
  const { physics } = world.site;
  const { grid } = world.nav.air(physics);
  const next = costAt(field, cell) < Infinity ? field.exit[cell] : NONE;
  if (next === NONE) return regainGrid(world, field, cell, from);
  const hub = grid.hubOf(next);
  const x = field.headingX[cell] / HEADING_SCALE;
  const z = field.headingZ[cell] / HEADING_SCALE;
  if (x !== 0 || z !== 0) {
    const towards = ahead(from, x, z, hub.y + ownHeight(world, slot));
    if (!physics.isBlocked(from, towards)) return bearing(towards, LOOK_AHEAD_METRES);
  }
  const hit = physics.castBetween(from, hub);
  if (!hit) return bearing(hub, distance(from, hub));
  const { owner } = hit.body;
  const mustBreak =
    'slot' in owner && (grid.bars(owner.slot, cell, next) || distance(from, grid.hubOf(cell)) < AT_HUB_METRES);
  return mustBreak ? bearing(hub, hit.distance, owner.slot) : regainGrid(world, field, cell, from);
}

function followField(world: World, slot: number, goal: Vec3, from: Vec3): Bearing | undefined {
  const { horde, nav, site } = world;
  const air = nav.air(site.physics);
  const seat = horde.goal[slot];
  const cell = air.grid.cellAt(from);
  const field = seat >= 0 ? air.toPlayer(seat, goal, 0) : air.toNexus(goal);
  const cost = field ? costAt(field, cell) : Infinity;
  if (seat >= 0) {
    const wanted = (Math.ceil(cost / TRAIL_MARGIN) + 1) * TRAIL_MARGIN;
    air.toPlayer(seat, goal, Math.min(wanted, BRAINS[horde.brain[slot]].trackingMetres));
  } else if (cost < Infinity) {
    horde.wayLeft[slot] = cost;
  }
  return field && descend(world, slot, field, cell, from);
}

/** Undefined for a bat that has nowhere to go. `from` is its middle. */
export function findBearing(world: World, slot: number, from: Vec3): Bearing | undefined {
  const { horde, site } = world;
  const goal = horde.goal[slot];
  if (goal === Target.Road) return headAlongRoad(world, slot) ? cruise(world, slot, from) : undefined;
  if (goal === Target.Post) {
    return cruiseTo(world, slot, from, patrolsOf(site.level)[horde.beat[slot]].points[horde.post[slot]]);
  }
  const body = bodyOf(world, slot, goal);
  if (!body) return undefined;
  const near = flatDistance(from, body) < (goal >= 0 ? DIVE_METRES.player : DIVE_METRES.building);
  if (near && hasClearLine(world, slot, goal)) return bearing(markOf(horde, slot, goal, body), 0);
  return (
    (goal === Target.Tower ? undefined : followField(world, slot, body, from)) ?? cruiseTo(world, slot, from, body)
  );
}

import { costAt, type FlowField, HEADING_SCALE } from '#server/nav/flow-field.ts';
import { type NavGraph, NodeFlag, NONE } from '#server/nav/graph.ts';
import { FOOT_OF_PERCH_METRES } from '#server/nav/quarry-fields.ts';
import type { World } from '#server/sim/world.ts';
import { MARCHER, PATIENCE, WALKER } from '#shared/content/horde.ts';
import { length2, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { nexusOf, patrolsOf } from '#shared/world/level.ts';
import { metresAlongRoad, roadLength, roadPoint, touchesRoad } from '#shared/world/road.ts';
import { BRAINS } from './brains/brains.ts';
import { breedOf } from './breeds.ts';
import { type Horde, Target } from './pool.ts';
import { bodyOf } from './victims.ts';

/** A cost can differ by this much between two steps without the route having changed. */
const COST_NOISE = 3;
/** A monster runs straight at a player this near, if the field's way to them is hardly longer. */
const CHARGE = { metres: 5, slackMetres: 1.5 } as const;
/** A field to a player is asked to reach this far beyond its follower, in steps of the same size. */
const TRAIL_MARGIN = 8;
const DETOUR_TICKS = ticksOf(MARCHER.detourSeconds);

/** The node itself, or for one built since the field was solved, the first beneath it that the field knows. */
function knownNode(graph: NavGraph, field: FlowField, node: number): number {
  let known = node;
  while (field.stamp[known] !== field.version) {
    if (known < graph.levelNodes) return NONE;
    known = graph.below[known];
    if (known === NONE) return NONE;
  }
  return known;
}

function headStraightFor(horde: Horde, slot: number, goal: Vec3): void {
  const x = goal.x - horde.x[slot];
  const z = goal.z - horde.z[slot];
  const metres = length2(x, z);
  horde.headingX[slot] = metres > 0 ? x / metres : 0;
  horde.headingZ[slot] = metres > 0 ? z / metres : 0;
  horde.remaining[slot] = metres;
  horde.motion.exit = NONE;
}

function descend(horde: Horde, slot: number, field: FlowField, node: number, goal: Vec3): void {
  const { motion } = horde;
  motion.blind = node !== horde.node[slot];
  motion.exit = motion.blind ? NONE : field.exit[node];
  const x = field.headingX[node];
  const z = field.headingZ[node];
  if (x === 0 && z === 0 && motion.exit === NONE) {
    headStraightFor(horde, slot, goal);
    return;
  }
  horde.headingX[slot] = x / HEADING_SCALE;
  horde.headingZ[slot] = z / HEADING_SCALE;
  horde.remaining[slot] = field.cost[node];
}

/** Counts what a new field costs a monster that was on the move along the old one. */
function noteSetback(horde: Horde, slot: number, field: FlowField, node: number): void {
  const lost = field.cost[node] - horde.plannedCost[slot];
  const moving = horde.vx[slot] !== 0 || horde.vz[slot] !== 0;
  if (moving && horde.fieldVersion[slot] !== 0 && lost > COST_NOISE) {
    const turnedRound = field.headingX[node] * horde.headingX[slot] + field.headingZ[node] * horde.headingZ[slot] < 0;
    horde.setbacks[slot] += Math.min(lost, PATIENCE.setbackMetres) * (turnedRound ? 1 : PATIENCE.onwardShare);
  }
  horde.fieldVersion[slot] = field.version;
}

function routeToNexus({ horde, nav, site }: World, slot: number): boolean {
  const { graph, bareField } = nav;
  let field = nav.toNexus.follow(breedOf(horde, slot).breakerClass);
  let node = knownNode(graph, field, horde.node[slot]);
  if (node === NONE) {
    field = bareField;
    node = knownNode(graph, field, horde.node[slot]);
    if (node === NONE) return false;
  }
  horde.wayLeft[slot] = field.cost[node];
  if (field.version !== horde.fieldVersion[slot]) noteSetback(horde, slot, field, node);
  // The bare field knows no prices, so a rise from it is no setback.
  horde.plannedCost[slot] = field === bareField ? Infinity : field.cost[node];
  if (horde.setbacks[slot] > PATIENCE.setbackMetres) {
    const ground = knownNode(graph, bareField, horde.node[slot]);
    const onGround = ground !== NONE && horde.y[slot] - graph.y[ground] < WALKER.stepHeight / 2;
    if (onGround && field.cost[node] > bareField.cost[ground] + PATIENCE.detourMetres) {
      descend(horde, slot, bareField, ground, nexusOf(site.level));
      return true;
    }
  }
  descend(horde, slot, field, node, nexusOf(site.level));
  return true;
}

function routeToPlayer({ horde, nav }: World, slot: number, seat: number): boolean {
  const hero = horde.quarries[seat]?.hero;
  if (!hero) return false;
  const { graph, toPlayers } = nav;
  const { breakerClass } = breedOf(horde, slot);
  const field = toPlayers.consult(seat, hero, breakerClass, 0);
  const node = field ? knownNode(graph, field, horde.node[slot]) : NONE;
  const cost = field && node !== NONE ? costAt(field, node) : Infinity;
  const wanted = (Math.ceil(cost / TRAIL_MARGIN) + 1) * TRAIL_MARGIN;
  const brain = BRAINS[horde.brain[slot]];
  toPlayers.follow(seat, hero, breakerClass, Math.min(wanted, brain.trackingMetres) | 0);
  horde.fieldVersion[slot] = 0;
  if (!field || node === NONE) {
    if (brain.pressesOn) headStraightFor(horde, slot, hero);
    return brain.pressesOn;
  }
  descend(horde, slot, field, node, hero);
  if (cost === FOOT_OF_PERCH_METRES) horde.headingX[slot] = horde.headingZ[slot] = 0;
  const metres = length2(hero.x - horde.x[slot], hero.z - horde.z[slot]);
  const inTheOpen = !(graph.flags[node] & NodeFlag.Edge) && horde.motion.exit === NONE;
  if (inTheOpen && metres < CHARGE.metres && cost < metres + CHARGE.slackMetres) headStraightFor(horde, slot, hero);
  return true;
}

function routeToPost({ horde, nav, site }: World, slot: number): boolean {
  const field = nav.beats[horde.beat[slot]][horde.post[slot]];
  const node = knownNode(nav.graph, field, horde.node[slot]);
  if (node === NONE) return false;
  descend(horde, slot, field, node, patrolsOf(site.level)[horde.beat[slot]].points[horde.post[slot]]);
  return true;
}

/** Heads for a place a little further along its own lane. False if the level has no road. */
export function headAlongRoad({ horde, site }: World, slot: number): boolean {
  const { road } = site.level;
  if (!road) return false;
  const metres = metresAlongRoad(road, horde.x[slot], horde.z[slot]);
  const left = roadLength(road) - metres;
  // The lanes close in at the end, where they all have to reach the last point.
  const room = Math.min(left / 2, Math.max(0, road.halfWidth - horde.radius[slot] - MARCHER.vergeMetres));
  const { waypoint } = horde.motion;
  headStraightFor(horde, slot, roadPoint(road, metres + MARCHER.leadMetres, horde.leaning[slot] * room, waypoint));
  horde.remaining[slot] = horde.wayLeft[slot] = left;
  horde.motion.blind = true;
  return true;
}

/** One that the crowd has pushed off the road and behind a tree follows the Nexus's field for a moment, to get round. */
function routeAlongRoad(world: World, slot: number): boolean {
  const { horde, site, tick } = world;
  const at = { x: horde.x[slot], z: horde.z[slot] };
  if (horde.balks[slot] > 1 && !touchesRoad(site.level.road, at, 0)) horde.detourTick[slot] = tick + DETOUR_TICKS;
  return (tick < horde.detourTick[slot] && routeToNexus(world, slot)) || headAlongRoad(world, slot);
}

/** A walker only picks a tower that is at hand, or within bowshot, so no field leads to one. */
function faceTower(world: World, slot: number): boolean {
  const tower = bodyOf(world, slot, Target.Tower);
  if (tower) headStraightFor(world.horde, slot, tower);
  return tower !== undefined;
}

/** Sets a monster's heading, and the passage that it should take, from its goal's field. False if that has no way for it. */
export function route(world: World, slot: number): boolean {
  const goal = world.horde.goal[slot];
  if (goal === Target.Nexus) return routeToNexus(world, slot);
  if (goal === Target.Road) return routeAlongRoad(world, slot);
  if (goal === Target.Tower) return faceTower(world, slot);
  return goal === Target.Post ? routeToPost(world, slot) : goal >= 0 && routeToPlayer(world, slot, goal);
}

import { type Arc, arcBetween, pointOnArc } from '#server/nav/arc.ts';
import { columnAt, nodePoint, nodeUnder, NONE } from '#server/nav/graph.ts';
import type { World } from '#server/sim/world.ts';
import { WALKER } from '#shared/content/horde.ts';
import { flatDistance, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { STEP_SECONDS } from './breeds.ts';
import { forgetPast } from './history.ts';
import { halt, hashOf, type Horde } from './pool.ts';

/** Feet further than this from their node's height are not on it. */
const STRAY_HEIGHT = 1;

export function feetOf({ x, y, z }: Horde, slot: number): Vec3 {
  return vec3(x[slot], y[slot], z[slot]);
}

function moveTo(horde: Horde, slot: number, { x, y, z }: Vec3): void {
  horde.x[slot] = x;
  horde.y[slot] = y;
  horde.z[slot] = z;
  hashOf(horde, slot).place(slot, horde.x, horde.z);
}

/** Puts a monster at the nearest place from which it can carry on, wherever `near` is, and `rise` above it. */
export function setDown({ horde, nav, site }: World, slot: number, near: Vec3, rise = 0): void {
  const { graph } = nav;
  const sane = Number.isFinite(near.x + near.y + near.z);
  const wanted = sane ? near : vec3(site.level.halfSize, 0, site.level.halfSize);
  const node = nav.openNode(wanted, 2 * graph.half);
  if (node === NONE) throw new Error('The level has nowhere for a monster to stand');
  const exact = vec3(Math.fround(wanted.x), graph.y[node], Math.fround(wanted.z));
  horde.node[slot] = node;
  moveTo(horde, slot, columnAt(graph, exact.x, exact.z) === graph.column[node] ? exact : nodePoint(graph, node));
  horde.y[slot] += rise;
  forgetPast(horde, slot);
}

export function isOnNode({ horde, nav: { graph } }: World, slot: number): boolean {
  const node = horde.node[slot];
  const column = graph.column[node];
  return (
    column !== NONE &&
    column === columnAt(graph, horde.x[slot], horde.z[slot]) &&
    Math.abs(graph.y[node] - horde.y[slot]) < STRAY_HEIGHT
  );
}

export function launch(horde: Horde, slot: number, arc: Arc): void {
  halt(horde, slot, MonsterState.Leap, 0);
  horde.flights.set(slot, arc);
  if (flatDistance(arc.from, arc.to) > 0) horde.yaw[slot] = yawOf(arc.to.x - arc.from.x, arc.to.z - arc.from.z);
}

/** For a monster that is not on its node: it stands on what is there, falls to what is below, or is set down nearby. */
export function regainFooting(world: World, slot: number): void {
  const { horde } = world;
  const { graph } = world.nav;
  const feet = feetOf(horde, slot);
  const node = Number.isFinite(feet.y) ? nodeUnder(graph, feet.x, feet.y + WALKER.stepHeight, feet.z) : NONE;
  if (node !== NONE && feet.y - graph.y[node] < WALKER.stepHeight) {
    horde.node[slot] = node;
    moveTo(horde, slot, feet);
  } else if (node !== NONE) {
    launch(horde, slot, arcBetween(feet, vec3(feet.x, graph.y[node], feet.z), 'walk'));
  } else {
    setDown(world, slot, feet);
  }
}

export function fly(world: World, slot: number): void {
  const { horde } = world;
  const arc = horde.flights.get(slot);
  const seconds = ++horde.timer[slot] * STEP_SECONDS;
  if (arc) {
    const point = pointOnArc(arc, seconds);
    horde.vx[slot] = (point.x - horde.x[slot]) / STEP_SECONDS;
    horde.vy[slot] = (point.y - horde.y[slot]) / STEP_SECONDS;
    horde.vz[slot] = (point.z - horde.z[slot]) / STEP_SECONDS;
    moveTo(horde, slot, point);
    if (seconds < arc.seconds) return;
  }
  horde.flights.delete(slot);
  halt(horde, slot, MonsterState.Walk, 0);
  regainFooting(world, slot);
}

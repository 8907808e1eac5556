import { arcBetween } from '#server/nav/arc.ts';
import { costAt } from '#server/nav/flow-field.ts';
import { nearestNode, NodeFlag, nodePoint, NONE, type Passage, SIDE_X, SIDE_Z } from '#server/nav/graph.ts';
import type { World } from '#server/sim/world.ts';
import { WALKER } from '#shared/content/horde.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { vec3, yawOf } from '#shared/core/math.ts';
import { windUpAtPiece } from './attack.ts';
import { breedOf } from './breeds.ts';
import { feetOf, launch, setDown } from './footing.ts';
import { CLOSING_SHARE } from './victims.ts';

/** A monster goes for a piece that it meets at least this squarely, and slides along one that it only grazes. */
const SQUARELY = 0.5;
const HEAD_ON = 0.97;
const ESCAPE_COLUMNS = 8;

function take(world: World, slot: number, { to, kind, side, blockers }: Passage): boolean {
  const { horde } = world;
  if (blockers.length > 0) {
    windUpAtPiece(world, slot, blockers[0], side === NONE ? undefined : yawOf(SIDE_X[side], SIDE_Z[side]));
  } else if (kind !== 'walk') {
    launch(horde, slot, arcBetween(feetOf(horde, slot), nodePoint(world.nav.graph, to), kind));
  }
  return blockers.length > 0 || kind !== 'walk';
}

/** Starts on the passage that a monster's way leads through, if there is one: a leap, a drop, or a piece to break. A tower at its side will do as well. */
export function takePassage(world: World, slot: number): boolean {
  const { horde } = world;
  const { graph, obstacles } = world.nav;
  const node = horde.node[slot];
  const passages = graph.flags[node] & NodeFlag.PassagesOut ? graph.passagesOut.get(node) : undefined;
  if (!passages) return false;
  let best: Passage | undefined;
  let bestFacing = SQUARELY;
  for (const passage of passages) {
    const { side, to, blockers } = passage;
    if (to === horde.motion.exit) return take(world, slot, passage);
    if (blockers.length > 0 && obstacles.towers.has(blockers[0])) return take(world, slot, passage);
    if (side === NONE || graph.step[node * 4 + side] !== NONE) continue;
    const facing = SIDE_X[side] * horde.headingX[slot] + SIDE_Z[side] * horde.headingZ[slot];
    if (facing <= bestFacing || (blockers.length === 0 && !horde.motion.blind)) continue;
    best = passage;
    bestFacing = facing;
  }
  return best !== undefined && take(world, slot, best);
}

/** Attacks a piece that shuts one side of a monster's column, or of the next, if its arms reach that far. */
function attackToSide(world: World, slot: number, side: number): boolean {
  const { horde } = world;
  const { flags, step, passagesOut } = world.nav.graph;
  const beside = step[horde.node[slot] * 4 + side];
  const node = beside === NONE ? horde.node[slot] : beside;
  if (!(flags[node] & (NodeFlag.Barred << side))) return false;
  const along = SIDE_X[side] * horde.x[slot] + SIDE_Z[side] * horde.z[slot];
  const metres = Math.ceil(along) - along + (beside === NONE ? 0 : 1) - BUILDING.wallThickness / 2;
  if (metres > horde.radius[slot] + breedOf(horde, slot).reach * CLOSING_SHARE) return false;
  const passage = passagesOut.get(node)?.find((way) => way.side === side && way.blockers.length > 0);
  return passage !== undefined && take(world, slot, passage);
}

/** For a monster that the crowd holds up: any piece within reach is better than standing idle. */
export function attackAnyPiece(world: World, slot: number): boolean {
  for (let side = 0; side < 4; side++) if (attackToSide(world, slot, side)) return true;
  return false;
}

/** For a monster too wide to step into the column beside a wall: it attacks one that lies straight ahead from further off. */
export function attackPieceAhead(world: World, slot: number): boolean {
  const { headingX, headingZ } = world.horde;
  for (let side = 0; side < 4; side++) {
    if (SIDE_X[side] * headingX[slot] + SIDE_Z[side] * headingZ[slot] > HEAD_ON) return attackToSide(world, slot, side);
  }
  return false;
}

/** For a monster that has had a floor, ramp or roof built through it: it climbs on top if it can, or else breaks it. */
export function escapeCover(world: World, slot: number): void {
  const { horde } = world;
  const { graph } = world.nav;
  const node = horde.node[slot];
  let above = graph.top[graph.column[node]];
  while (above !== node && (graph.cover[above] !== NONE || graph.y[above] > graph.y[node] + 1.2 * WALKER.headroom)) {
    above = graph.below[above];
  }
  const feet = feetOf(horde, slot);
  if (above === node) {
    windUpAtPiece(world, slot, graph.cover[node]);
  } else if (graph.y[above] - feet.y < WALKER.stepHeight) {
    horde.node[slot] = above;
    horde.y[slot] = graph.y[above];
  } else {
    launch(horde, slot, arcBetween(feet, vec3(feet.x, graph.y[above], feet.z), 'drop'));
  }
}

/** For a monster on a part of the level that has no way off it: it leaps to the nearest that has. */
export function escapeDeadEnd(world: World, slot: number): void {
  const { horde, nav } = world;
  const { graph, bareField } = nav;
  const feet = feetOf(horde, slot);
  const leadsOn = (node: number): boolean => costAt(bareField, node) < Infinity;
  if (leadsOn(horde.node[slot])) return;
  const landing = nearestNode(graph, feet, ESCAPE_COLUMNS, leadsOn);
  if (landing === NONE) {
    setDown(world, slot, feet);
    return;
  }
  const arc = arcBetween(feet, nodePoint(graph, landing), 'leap');
  const [blocker] = nav.obstacles.along(arc);
  if (blocker === undefined) launch(horde, slot, arc);
  else windUpAtPiece(world, slot, blocker);
}

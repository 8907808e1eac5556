import { type NavGraph, NodeFlag, NONE, Side } from '#server/nav/graph.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { STEP_SECONDS } from './breeds.ts';
import { hashOf, type Horde } from './pool.ts';

/** How far feet stay from the end of the walkable ground, which Recast has already drawn in from obstacles. */
const LEDGE_MARGIN = 0.35;
/** A column is a metre wide, so nothing can be kept further than that from its side. */
const MAX_MARGIN = 0.95;
/** How far in a step a monster is eased out of a margin that it finds itself in. */
const EASE_METRES = 0.08;
/** Keeps a position within its column after rounding to 32 bits. */
const INSIDE = 0.001;

/** Moves along one axis, into the next column only where the graph has a step. `lowSide` is West or North. */
function moveAlong(graph: NavGraph, horde: Horde, slot: number, lowSide: number): void {
  const position = lowSide === Side.West ? horde.x : horde.z;
  const velocity = lowSide === Side.West ? horde.vx[slot] : horde.vz[slot];
  const node = horde.node[slot];
  const line = Math.floor(position[slot]);
  const from = position[slot] - line;
  let to = from + Math.max(-MAX_MARGIN, Math.min(MAX_MARGIN, velocity * STEP_SECONDS));
  const flags = graph.flags[node];
  if (flags & NodeFlag.Edge) {
    const wallMargin = Math.min(MAX_MARGIN, horde.radius[slot] + BUILDING.wallThickness / 2);
    let low = -1;
    let high = 2;
    if (graph.step[node * 4 + lowSide] === NONE) low = flags & (NodeFlag.Barred << lowSide) ? wallMargin : LEDGE_MARGIN;
    if (graph.step[node * 4 + lowSide + 1] === NONE) {
      high = 1 - (flags & (NodeFlag.Barred << (lowSide + 1)) ? wallMargin : LEDGE_MARGIN);
    }
    if (low > high) low = high = (low + high) / 2;
    if (to < low) to = Math.max(to, Math.min(low, from + EASE_METRES));
    else if (to > high) to = Math.min(to, Math.max(high, from - EASE_METRES));
  }
  const crossed = Math.floor(to);
  if (crossed !== 0) horde.node[slot] = graph.step[node * 4 + lowSide + (crossed > 0 ? 1 : 0)];
  position[slot] = line + Math.max(crossed + INSIDE, Math.min(crossed + 1 - INSIDE, to));
}

/** Takes one step at its velocity, as far as walls and ledges allow, and records the motion that resulted. */
export function stride(graph: NavGraph, horde: Horde, slot: number): void {
  const { x, y, z } = horde;
  const fromX = x[slot];
  const fromY = y[slot];
  const fromZ = z[slot];
  moveAlong(graph, horde, slot, Side.West);
  moveAlong(graph, horde, slot, Side.North);
  const node = horde.node[slot];
  const offsetX = x[slot] - Math.floor(x[slot]) - 0.5;
  const offsetZ = z[slot] - Math.floor(z[slot]) - 0.5;
  y[slot] = graph.y[node] + graph.slopeX[node] * offsetX + graph.slopeZ[node] * offsetZ;
  horde.vx[slot] = (x[slot] - fromX) / STEP_SECONDS;
  horde.vy[slot] = (y[slot] - fromY) / STEP_SECONDS;
  horde.vz[slot] = (z[slot] - fromZ) / STEP_SECONDS;
  hashOf(horde, slot).place(slot, x, z);
}

import type { Slot } from '#shared/build/grid.ts';
import { length2, type Vec3, vec3 } from '#shared/core/math.ts';
import { costAt, type FlowField } from './flow-field.ts';
import { type NavGraph, nodePoint, NONE, Side } from './graph.ts';

/** No walk is longer, in columns. It ends a trace that a field which is out of date has sent in a circle. */
const MAX_COLUMNS = 6000;

/** The way that a lone monster would go. */
export interface Trace {
  readonly points: Vec3[];
  readonly pieces: Slot[];
}

/** Metres along a heading until it leaves a column, on one axis. */
function metresToEdge(place: number, middle: number, heading: number): number {
  return heading === 0 ? Infinity : (middle + Math.sign(heading) / 2 - place) / heading;
}

/** Follows a heading out of a node's column, and returns the node that it comes to. Where it is stopped it slides. */
function crossColumn(graph: NavGraph, field: FlowField, node: number, place: Vec3): number {
  const size = length2(field.headingX[node], field.headingZ[node]);
  if (size === 0) return NONE;
  const middle = nodePoint(graph, node);
  const x = field.headingX[node] / size;
  const z = field.headingZ[node] / size;
  const eastOrWest = x === 0 ? NONE : graph.step[node * 4 + (x < 0 ? Side.West : Side.East)];
  const northOrSouth = z === 0 ? NONE : graph.step[node * 4 + (z < 0 ? Side.North : Side.South)];
  const acrossX = eastOrWest === NONE ? Infinity : metresToEdge(place.x, middle.x, x);
  const acrossZ = northOrSouth === NONE ? Infinity : metresToEdge(place.z, middle.z, z);
  const metres = Math.min(acrossX, acrossZ);
  if (metres === Infinity) return NONE;
  if (eastOrWest !== NONE) place.x += x * metres;
  if (northOrSouth !== NONE) place.z += z * metres;
  return acrossX < acrossZ ? eastOrWest : northOrSouth;
}

/** Descends `field` from a node, and `outer` wherever the first does not reach, as a monster does. */
export function traceField(graph: NavGraph, field: FlowField, outer: FlowField, start: number): Trace {
  let place = nodePoint(graph, start);
  const points: Vec3[] = [];
  const pieces = new Set<Slot>();
  for (let node = start; node !== NONE && points.length < MAX_COLUMNS;) {
    points.push(vec3(place.x, graph.y[node], place.z));
    const followed = costAt(field, node) < Infinity ? field : outer;
    if (costAt(followed, node) === Infinity) break;
    const exit = followed.exit[node];
    if (exit === NONE) {
      node = crossColumn(graph, followed, node, place);
      continue;
    }
    if (graph.column[exit] === NONE) break;
    const passage = graph.passagesOut.get(node)?.find(({ to }) => to === exit);
    for (const slot of passage?.blockers ?? []) pieces.add(slot);
    place = nodePoint(graph, exit);
    node = exit;
  }
  return { points, pieces: [...pieces] };
}

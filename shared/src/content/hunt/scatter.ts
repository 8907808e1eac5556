import { TAU, type Vec2 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { Grounds, Standing } from './grounds.ts';
import { HALF_SIZE } from './plan.ts';
import type { Vale } from './vale.ts';

/** Where one kind of thing is strewn. */
interface Rule {
  readonly kind: Standing;
  readonly count: number;
  /** The least and the most metres from the bamboo's edge. */
  readonly fromEdge: readonly [number, number];
  /** Free of all else round it. */
  readonly room: number;
  readonly scale: readonly [number, number];
}

const RULES: readonly Rule[] = [
  { kind: 'bamboo', count: 46, fromEdge: [0.7, 1], room: 2.6, scale: [0.85, 1.15] },
  { kind: 'boulder', count: 30, fromEdge: [0.5, 0.9], room: 2.6, scale: [0.6, 1.2] },
  { kind: 'bamboo', count: 8, fromEdge: [4, 6], room: 3.4, scale: [0.9, 1.2] },
];
const TRIES_EACH = 400;
const VERGE = 1.4;
const TORCHES = { everyEdges: 4, fromEdge: 1.1, room: 2.6 } as const;

function fits({ lots }: Grounds, spot: Vec2, room: number): boolean {
  return lots.isOffPaving(spot, VERGE) && lots.isFree(spot, room);
}

/** At even steps along the edge, wherever nothing else is near. Call it before the edge itself is laid. */
export function lightEdge(grounds: Grounds, edge: readonly (Vec2 & { yaw: number })[]): void {
  let since: number = TORCHES.everyEdges;
  for (const { x, z, yaw } of edge) {
    const spot = { x: x + Math.sin(yaw) * TORCHES.fromEdge, z: z + Math.cos(yaw) * TORCHES.fromEdge };
    if (++since < TORCHES.everyEdges || !fits(grounds, spot, TORCHES.room)) continue;
    grounds.stand('torch', spot, yaw);
    since = 0;
  }
}

/** Call it before the edge is laid, since most of what it strews leans against the edge. */
export function strewDecoration(grounds: Grounds, vale: Vale, random: Random): void {
  for (const { kind, count, fromEdge, room, scale } of RULES) {
    for (let [tries, placed] = [count * TRIES_EACH, 0]; tries > 0 && placed < count; tries--) {
      const spot = { x: random.range(-HALF_SIZE, HALF_SIZE), z: random.range(-HALF_SIZE, HALF_SIZE) };
      const inset = -vale.depthAt(spot);
      if (inset < fromEdge[0] || inset > fromEdge[1] || !fits(grounds, spot, room)) continue;
      grounds.stand(kind, spot, random.range(0, TAU), random.range(...scale));
      placed++;
    }
  }
}

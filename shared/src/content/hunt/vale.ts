import { clamp, easeInOut, length2, lerp, type Vec2, yawOf } from '#shared/core/math.ts';
import { type Paving, SIDES } from '#shared/world/level.ts';
import { disc, distanceToPaving, path } from '#shared/world/paving.ts';
import { createTerrain, type Terrain } from '#shared/world/terrain.ts';
import { CLEARING, createStream, denOf, DENS, GATE, pathTo, PLACES, STREAM } from './plan.ts';

/** The height at which the terrain ends all round, and the hills beyond it begin. */
const RIM_HEIGHT = 8;

const TERRAIN = { cells: 100, cellSize: 2, rimRun: 14 } as const;
const LANE_RADIUS = 5.2;
/** Where a lane opens into a glade, the corner is rounded over about this many metres. */
const FILLET = 6;
const ROLL = { height: 0.4, banks: 3.2, hills: 3, bankRun: 16 } as const;
/** Within this share of its radius, a place's ground keeps to its own height. */
const FLOOR_SHARE = 0.8;
const STREAM_BANK = { inset: 1.6, run: 4.4 } as const;
const TRACE = { step: 0.5, probe: 0.05, stepsAnEdge: 8 } as const;

function nearest(shapes: readonly Paving[], { x, z }: Vec2): number {
  let least = Infinity;
  for (const shape of shapes) least = Math.min(least, distanceToPaving(shape, x, z));
  return least;
}

/** From -1 to 1, over some tens of metres. */
function swell(x: number, z: number): number {
  return (Math.sin(x * 0.21 + Math.sin(z * 0.13) * 2) + Math.sin(z * 0.27 + Math.sin(x * 0.11) * 2.4)) / 2;
}

/** The height of the places, eased from each to the next, and how much of it must be level. */
function floorAt(x: number, z: number): { height: number; level: number } {
  let [weights, height, level] = [0, 0, 0];
  for (const place of PLACES) {
    const beyond = Math.max(0, length2(x - place.center.x, z - place.center.z) - place.radius * FLOOR_SHARE);
    const weight = 1 / (1 + beyond * beyond);
    weights += weight;
    height += weight * place.height;
    if (place.isLevel) level += weight;
  }
  return { height: height / weights, level: level / weights };
}

/** The open ground that winds through the bamboo: glades, the lanes between them, and the waves' dens. */
export class Vale {
  private readonly lanes = PLACES.slice(1).flatMap((place) => path('grass', LANE_RADIUS, pathTo(place)));
  private readonly glades = PLACES.map(({ center, radius }) => disc('grass', radius, center));
  private readonly dens = SIDES.flatMap((side) => path('grass', DENS.radius, [CLEARING.center, denOf(side)]));
  private readonly stream = createStream();

  /** How far a place lies inside the bamboo; negative in the open. */
  depthAt(spot: Vec2): number {
    const lane = Math.min(nearest(this.lanes, spot), nearest(this.dens, spot));
    const glade = nearest(this.glades, spot);
    const nearness = Math.max(0, 1 - Math.abs(lane - glade) / FILLET);
    return Math.min(lane, glade) - (nearness * nearness * FILLET) / 4;
  }

  /** Negative in the water. */
  distanceToStream(spot: Vec2): number {
    return nearest(this.stream, spot);
  }

  createGround(): Terrain {
    const { cells, cellSize, rimRun } = TERRAIN;
    const ease = (share: number): number => easeInOut(clamp(share, 0, 1));
    return createTerrain(cells, cellSize, (x, z) => {
      const { height, level } = floorAt(x, z);
      const bank = ease((this.depthAt({ x, z }) + 1) / ROLL.bankRun);
      const rolling = ROLL.height * swell(x, z) * (1 - level);
      const land = height + rolling + bank * (ROLL.banks + (ROLL.hills * (1 + swell(z / 3, x / 3))) / 2);
      const dryness = ease((this.distanceToStream({ x, z }) + STREAM_BANK.inset) / STREAM_BANK.run);
      const inland = ease(((cells * cellSize) / 2 - Math.max(Math.abs(x), Math.abs(z))) / rimRun);
      return lerp(RIM_HEIGHT, lerp(STREAM.bed, land, dryness), inland);
    });
  }

  /** The whole way round the open ground, in straight lengths of about 4 m, each facing into it. */
  traceEdge(): (Vec2 & { yaw: number })[] {
    const start = this.stepAlongEdge({ x: GATE.center.x, z: GATE.center.z + GATE.radius });
    const points = [start];
    for (let last = start; ;) {
      last = this.stepAlongEdge(last);
      const isHome = points.length > TRACE.stepsAnEdge && length2(last.x - start.x, last.z - start.z) < TRACE.step;
      if (isHome) break;
      points.push(last);
    }
    const corners = points.filter((_, index) => index % TRACE.stepsAnEdge === 0);
    return corners.map((from, index) => {
      const to = corners[(index + 1) % corners.length];
      return { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2, yaw: yawOf(to.z - from.z, from.x - to.x) };
    });
  }

  /** Moves on with the bamboo to the right, and back onto the edge if it has strayed. */
  private stepAlongEdge({ x, z }: Vec2): Vec2 {
    const depth = this.depthAt({ x, z });
    const eastward = this.depthAt({ x: x + TRACE.probe, z }) - depth;
    const southward = this.depthAt({ x, z: z + TRACE.probe }) - depth;
    const steepness = length2(eastward, southward);
    const [inX, inZ] = [eastward / steepness, southward / steepness];
    return { x: x + inZ * TRACE.step - inX * depth, z: z - inX * TRACE.step - inZ * depth };
  }
}

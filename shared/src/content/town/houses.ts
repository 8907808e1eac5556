import { TAU, vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { LeapLink } from '#shared/world/level.ts';
import { toWorld } from '#shared/world/solid.ts';
import { type House, houseStoreys, roofHeight } from '#shared/world/structures.ts';
import type { Lots } from './lots.ts';
import { STREET_YAWS, turned } from './plan.ts';

type Design = Pick<House, 'width' | 'depth' | 'storeys'>;

const COTTAGE: Design = { width: 7.6, depth: 6, storeys: 1 };
const SHOP: Design = { width: 9, depth: 7, storeys: 1 };
const INN: Design = { width: 9, depth: 7, storeys: 2 };

interface Plot {
  readonly x: number;
  readonly z: number;
  /** In turns; 0 faces the plaza's side of the town. */
  readonly facing: number;
  readonly designs: readonly Design[];
}

/** The plots east of the north street. The other seven eighths of the town mirror and turn them. */
const PLOTS: readonly Plot[] = [
  { x: 15, z: -29.5, facing: -0.02, designs: [INN, INN, SHOP] },
  { x: 11, z: -42.5, facing: -0.25, designs: [INN, SHOP] },
  { x: 11, z: -61.5, facing: -0.25, designs: [INN, INN, SHOP] },
  { x: 11, z: -74.5, facing: -0.25, designs: [INN, SHOP] },
  { x: 24, z: -44, facing: 0.5, designs: [COTTAGE, SHOP] },
  { x: 26.5, z: -60, facing: 0, designs: [COTTAGE, SHOP, INN] },
  { x: 39.5, z: -61, facing: -0.03, designs: [COTTAGE, SHOP] },
  { x: 25, z: -77, facing: -0.25, designs: [COTTAGE] },
];
const CORNER_PLOT: Plot = { x: 31, z: -31, facing: -0.125, designs: [INN] };

/** A plot that is further than this from level stays empty. */
const LEVEL_TOLERANCE = 0.2;
const LEAP = { fromEave: 2, ontoRoof: 1.6, ontoSkirt: 1, clearance: 0.9 } as const;

export function placeHouses(lots: Lots, random: Random): void {
  const mirrored = PLOTS.map((plot): Plot => ({ ...plot, x: -plot.x, facing: -plot.facing }));
  for (const streetYaw of Object.values(STREET_YAWS)) {
    for (const plot of [...PLOTS, ...mirrored, CORNER_PLOT]) {
      const design = random.pick(plot.designs);
      const center = turned(streetYaw, plot.x, plot.z);
      const yaw = streetYaw + plot.facing * TAU;
      const half = { x: design.width / 2, z: design.depth / 2 };
      if (lots.isLevel(center, half, yaw, LEVEL_TOLERANCE) && lots.isOffPaving(center, half.z)) {
        lots.add({ kind: 'house', at: lots.ground(center), yaw, ...design });
      }
    }
  }
}

/** Leaps from the ground in front and behind onto each of a house's roofs, wherever that ground is open. */
export function roofLinks(lots: Lots, house: House): LeapLink[] {
  const storeys = houseStoreys(house);
  const groundReach = storeys[0].halfDepth + storeys[0].overhang + LEAP.fromEave;
  return [1, -1].flatMap((side) => {
    const from = lots.ground(toWorld(house.at, house.yaw, vec3(0, 0, side * groundReach)));
    if (!lots.isFree(from, LEAP.clearance)) return [];
    return storeys.map((storey): LeapLink => {
      const inset = storey.gableRun > 0 ? LEAP.ontoRoof : LEAP.ontoSkirt;
      const landing = vec3(0, roofHeight(storey, inset), side * (storey.halfDepth + storey.overhang - inset));
      return { from, to: toWorld(house.at, house.yaw, landing) };
    });
  });
}

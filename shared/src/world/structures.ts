import { type Vec3, vec3 } from '#shared/core/math.ts';
import { frontierSolids, type FrontierStructure, isFrontierStructure } from './frontier-structures.ts';
import { forestSolids, type ForestStructure, isForestStructure } from './forest-structures.ts';
import { mountainSolids, type MountainStructure } from './mountain-structures.ts';
import type { Placed } from './placed.ts';
import { prism, rectangle, type Solid, type Surface, toWorld } from './solid.ts';

export interface House extends Placed {
  readonly kind: 'house';
  readonly width: number;
  readonly depth: number;
  readonly storeys: number;
}

export type Foliage = 'green' | 'cherry' | 'maple' | 'ginkgo';

export interface Tree extends Placed {
  readonly kind: 'tree';
  readonly foliage: Foliage;
  readonly scale: number;
}

/** One model, drawn larger or smaller. */
export interface Ornament extends Placed {
  readonly kind: 'pagoda' | 'torii' | 'stoneLantern' | 'pine' | 'bamboo' | 'well' | 'stall' | 'banner' | 'gatehouse';
  readonly scale: number;
}

/** Something that runs in a straight line. */
export interface Span extends Placed {
  readonly kind: 'fence' | 'rampart' | 'lanternString';
  readonly length: number;
}

export type Structure = FrontierStructure | House | Tree | Ornament | Span | MountainStructure | ForestStructure;

export const HOUSE = {
  plinthHeight: 0.4,
  plinthMargin: 0.25,
  storeyHeight: 3.3,
  eaveHeight: 2.95,
  setback: 0.55,
} as const;
/** A roof is a shallow hipped skirt under a steeper gable, which together follow the concave line of its tiles. */
export const ROOF = { overhang: 1.25, thickness: 0.16, skirtSlope: 0.44, gableSlope: 0.68, ridgeHalf: 0.05 } as const;
export const PAGODA = { plinthHalf: 5, plinthHeight: 0.4, tiers: 5, half: 3.2, taper: 0.375, overhang: 2.1 } as const;
export const TORII = { postX: 2.25, postRadius: 0.28, height: 5.2, tieHeight: 4.05, lintelHalf: 3.5 } as const;
const STONE_LANTERN = { half: 0.36, height: 2 } as const;
export const TRUNK = { half: 0.3, height: 3 } as const;
export const BAMBOO = { half: 0.6, height: 6 } as const;
export const WELL = { half: 0.95, height: 3 } as const;
export const STALL = { halfWidth: 1.5, halfDepth: 0.8, height: 2.6 } as const;
export const POLE = { half: 0.09, bannerHeight: 4.2, stringHeight: 6.2 } as const;
export const FENCE = { halfThickness: 0.1, height: 1.1 } as const;
export const RAMPART = { halfThickness: 0.9, height: 5 } as const;
export const GATEHOUSE = { halfWidth: 7, halfDepth: 1.6, height: 7.5 } as const;

/** Solids reach this far below their base, so that none hovers on a slope. */
const FOOTING = 0.6;

/** One storey's walls and the roof over them, in the building's own space. */
export interface Storey {
  readonly floorY: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly eaveY: number;
  readonly overhang: number;
  /** How far in from the eaves the skirt reaches: to the next storey's wall, or to the foot of the gable. */
  readonly skirtRun: number;
  /** How far the gable reaches from there to the ridge; 0 under another storey. */
  readonly gableRun: number;
}

function stackStoreys(
  count: number,
  halfWidth: number,
  halfDepth: number,
  setback: number,
  overhang: number,
): Storey[] {
  return Array.from({ length: count }, (_, index): Storey => {
    const floorY = HOUSE.plinthHeight + index * HOUSE.storeyHeight;
    const inset = index * setback;
    const gableRun = index === count - 1 ? (halfDepth - inset + overhang) / 2 : 0;
    return {
      floorY,
      halfWidth: halfWidth - inset,
      halfDepth: halfDepth - inset,
      eaveY: floorY + HOUSE.eaveHeight,
      overhang,
      skirtRun: gableRun || overhang + setback,
      gableRun,
    };
  });
}

export function houseStoreys({ width, depth, storeys }: Pick<House, 'width' | 'depth' | 'storeys'>): Storey[] {
  return stackStoreys(storeys, width / 2, depth / 2, HOUSE.setback, ROOF.overhang);
}

export function pagodaStoreys(): Storey[] {
  return stackStoreys(PAGODA.tiers, PAGODA.half, PAGODA.half, PAGODA.taper, PAGODA.overhang);
}

/** The height of a storey's roof above the building's base, `inset` metres in from its front eave. */
export function roofHeight({ eaveY, skirtRun }: Storey, inset: number): number {
  return eaveY + Math.min(inset, skirtRun) * ROOF.skirtSlope + Math.max(0, inset - skirtRun) * ROOF.gableSlope;
}

function place(structure: Structure, local: Vec3): Vec3 {
  const scale = 'scale' in structure ? structure.scale : 1;
  return toWorld(structure.at, structure.yaw, vec3(local.x * scale, local.y * scale, local.z * scale));
}

/** A box from `bottom` to `size.y`, with half sizes `size.x` and `size.z`, `x` metres along the structure. */
function block(structure: Structure, surface: Surface, size: Vec3, x = 0, bottom = -FOOTING): Solid {
  const scale = 'scale' in structure ? structure.scale : 1;
  return {
    shape: 'box',
    center: place(structure, vec3(x, (bottom + size.y) / 2, 0)),
    half: vec3(size.x * scale, ((size.y - bottom) / 2) * scale, size.z * scale),
    yaw: structure.yaw,
    surface,
  };
}

function storeySolids(building: Structure, storey: Storey): Solid[] {
  const { halfWidth, halfDepth, eaveY, overhang, skirtRun, gableRun } = storey;
  const ring = (insetX: number, insetZ: number): Vec3[] =>
    rectangle(halfWidth + overhang - insetX, roofHeight(storey, insetZ), halfDepth + overhang - insetZ).map((corner) =>
      place(building, corner),
    );
  const hull = (bottom: Vec3[], top: Vec3[]): Solid => ({ shape: 'hull', mesh: prism(bottom, top), surface: 'stone' });
  const shoulder = ring(skirtRun, skirtRun);
  const solids = [
    block(building, 'wood', vec3(halfWidth, eaveY, halfDepth), 0, storey.floorY),
    hull(ring(0, 0), shoulder),
  ];
  if (gableRun > 0) solids.push(hull(shoulder, ring(skirtRun, skirtRun + gableRun - ROOF.ridgeHalf)));
  return solids;
}

function buildingSolids(building: Structure, plinth: Vec3, storeys: readonly Storey[]): Solid[] {
  return [block(building, 'stone', plinth), ...storeys.flatMap((storey) => storeySolids(building, storey))];
}

function postPair(structure: Structure, half: number, height: number, x: number): Solid[] {
  return [-x, x].map((along) => block(structure, 'wood', vec3(half, height, half), along));
}

export function structureSolids(structure: Structure): Solid[] {
  if (isForestStructure(structure)) return forestSolids(structure);
  if (isFrontierStructure(structure)) return frontierSolids(structure);
  const column = (surface: Surface, half: number, height: number): Solid[] => [
    block(structure, surface, vec3(half, height, half)),
  ];
  switch (structure.kind) {
    case 'house': {
      const { plinthMargin, plinthHeight } = HOUSE;
      const plinth = vec3(structure.width / 2 + plinthMargin, plinthHeight, structure.depth / 2 + plinthMargin);
      return buildingSolids(structure, plinth, houseStoreys(structure));
    }
    case 'pagoda':
      return buildingSolids(
        structure,
        vec3(PAGODA.plinthHalf, PAGODA.plinthHeight, PAGODA.plinthHalf),
        pagodaStoreys(),
      );
    case 'torii':
      return postPair(structure, TORII.postRadius, TORII.height, TORII.postX);
    case 'lanternString':
      return postPair(structure, POLE.half, POLE.stringHeight, structure.length / 2);
    case 'stoneLantern':
      return column('stone', STONE_LANTERN.half, STONE_LANTERN.height);
    case 'tree':
    case 'pine':
      return column('wood', TRUNK.half, TRUNK.height);
    case 'bamboo':
      return column('wood', BAMBOO.half, BAMBOO.height);
    case 'well':
      return column('stone', WELL.half, WELL.height);
    case 'banner':
      return column('wood', POLE.half, POLE.bannerHeight);
    case 'stall':
      return [block(structure, 'wood', vec3(STALL.halfWidth, STALL.height, STALL.halfDepth))];
    case 'fence':
      return [block(structure, 'wood', vec3(structure.length / 2, FENCE.height, FENCE.halfThickness))];
    case 'rampart':
      return [block(structure, 'stone', vec3(structure.length / 2, RAMPART.height, RAMPART.halfThickness))];
    case 'gatehouse':
      return [block(structure, 'stone', vec3(GATEHOUSE.halfWidth, GATEHOUSE.height, GATEHOUSE.halfDepth))];
    default:
      return mountainSolids(structure);
  }
}

import { raised, vec3, type Vec3 } from '#shared/core/math.ts';
import { boxIn, hullIn, type Placed } from './placed.ts';
import { rectangle, type Solid, type Surface, type Trait } from './solid.ts';

export type MasonryKind =
  | 'floor'
  | 'ceiling'
  /** Its front faces into its room, as do a doorway's and a bricked exit's. */
  | 'wall'
  /** A wall with an opening of the size of `DOORWAY` in the middle of its foot. */
  | 'doorway'
  /** A doorway that leads nowhere, and is filled with bricks. */
  | 'brickedExit'
  /** Rises from its front edge to its back. */
  | 'stairs'
  /** A block whose top is walked on: a landing, a gallery or a step. */
  | 'dais'
  | 'railing'
  | 'pillar'
  /** Overhead timber, for the wire. */
  | 'beam'
  /** An elevator: a column with a deck on top. It is never among a room's fittings, because it moves. */
  | 'piston';

/** A part of the building, which fills a box of this size. */
export interface Masonry extends Placed {
  readonly kind: MasonryKind;
  readonly size: Vec3;
}

export type FurnitureKind =
  | 'vat'
  | 'cage'
  | 'bench'
  | 'shelf'
  | 'furnace'
  | 'still'
  | 'slab'
  | 'clawJar'
  | 'brazier'
  | 'rubble'
  | 'sconce'
  | 'chains'
  | 'sigil';

/** One model, always of the same size. */
export interface Furniture extends Placed {
  readonly kind: FurnitureKind;
}

export type Fitting = Masonry | Furniture;

export const DOORWAY = { width: 3, height: 4.2 } as const;

/** The box that each fills. One with no surface is only for show. */
export const FURNITURE: Readonly<Record<FurnitureKind, { readonly size: Vec3; readonly surface?: Surface }>> = {
  /** A tall glass tank with something afloat in it. */
  vat: { size: vec3(2, 3.6, 2), surface: 'iron' },
  cage: { size: vec3(2.4, 3, 2.4), surface: 'iron' },
  /** A work table with glassware on top. */
  bench: { size: vec3(3, 1, 1.2), surface: 'wood' },
  shelf: { size: vec3(3, 3.2, 0.8), surface: 'wood' },
  furnace: { size: vec3(2.6, 3.4, 2.2), surface: 'stone' },
  /** A copper boiler with a coil. */
  still: { size: vec3(1.6, 2.6, 1.6), surface: 'iron' },
  /** An operating table with straps. */
  slab: { size: vec3(1.2, 1, 2.6), surface: 'stone' },
  /** A black claw veined with red, under glass on a plinth. */
  clawJar: { size: vec3(1.2, 2.4, 1.2), surface: 'stone' },
  brazier: { size: vec3(0.9, 1.3, 0.9), surface: 'iron' },
  rubble: { size: vec3(2.2, 0.9, 1.8), surface: 'stone' },
  /** A lamp whose back is on a wall. */
  sconce: { size: vec3(0.4, 0.8, 0.4) },
  /** They hang overhead. */
  chains: { size: vec3(1, 4, 1) },
  /** An alchemist's circle, painted on the floor. */
  sigil: { size: vec3(6, 0.02, 6) },
};

const GRIPS: readonly Trait[] = ['takesWire', 'climbable'];
const MASONRY: Readonly<Record<MasonryKind, { readonly surface: Surface; readonly traits?: readonly Trait[] }>> = {
  floor: { surface: 'stone' },
  ceiling: { surface: 'stone', traits: ['takesWire'] },
  wall: { surface: 'stone' },
  doorway: { surface: 'stone' },
  brickedExit: { surface: 'stone' },
  stairs: { surface: 'stone' },
  dais: { surface: 'stone', traits: GRIPS },
  railing: { surface: 'iron' },
  pillar: { surface: 'stone', traits: GRIPS },
  beam: { surface: 'wood', traits: ['takesWire'] },
  piston: { surface: 'iron' },
};
/** The sill of a flight of stairs, so that its hull has a front face. */
const STAIRS_LIP = 0.02;

export function isMasonry(fitting: Fitting): fitting is Masonry {
  return 'size' in fitting;
}

function box(fitting: Placed, size: Vec3, made: Pick<Solid, 'surface' | 'traits'>, foot: Vec3 = vec3()): Solid {
  const half = vec3(size.x / 2, size.y / 2, size.z / 2);
  return boxIn(fitting, made.surface, raised(foot, half.y), half, made.traits);
}

function doorwaySolids(doorway: Masonry): Solid[] {
  const { size } = doorway;
  const jamb = (size.x - DOORWAY.width) / 2;
  const jambs = [-1, 1].map((side) =>
    box(doorway, vec3(jamb, DOORWAY.height, size.z), MASONRY.doorway, vec3((side * (size.x - jamb)) / 2, 0, 0)),
  );
  const lintel = vec3(size.x, size.y - DOORWAY.height, size.z);
  return [...jambs, box(doorway, lintel, MASONRY.doorway, vec3(0, DOORWAY.height, 0))];
}

function stairsSolid(stairs: Masonry): Solid {
  const { size } = stairs;
  const bottom = rectangle(size.x / 2, -STAIRS_LIP, size.z / 2);
  const top = bottom.map(({ x, z }) => vec3(x, z < 0 ? size.y : 0, z));
  return hullIn(stairs, MASONRY.stairs.surface, [bottom, top], MASONRY.stairs.traits);
}

export function fittingSolids(fitting: Fitting): Solid[] {
  if (!isMasonry(fitting)) {
    const { size, surface } = FURNITURE[fitting.kind];
    return surface ? [box(fitting, size, { surface })] : [];
  }
  if (fitting.kind === 'doorway') return doorwaySolids(fitting);
  if (fitting.kind === 'stairs') return [stairsSolid(fitting)];
  return [box(fitting, fitting.size, MASONRY[fitting.kind])];
}

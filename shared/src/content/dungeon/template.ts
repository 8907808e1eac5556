import type { PickupKind } from '#shared/content/items.ts';
import type { PropKind } from '#shared/content/props.ts';
import type { WaveRow } from '#shared/content/waves.ts';
import { TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Furniture, FurnitureKind, Fitting, Masonry, MasonryKind } from '#shared/world/dungeon-fittings.ts';
import { DUNGEON_GRID, type RoomKind } from '#shared/world/dungeon.ts';
import type { PickupSpot, PropSpot, Side } from '#shared/world/level.ts';
import type { Bounds } from '#shared/world/solid.ts';

/** Quarter turns from facing +Z. */
const TURNS: Readonly<Record<Side, number>> = { south: 0, east: 1, north: 2, west: 3 };
export const QUARTER: number = TAU / 4;
/** From a floor to the underside of its ceiling. */
export const HEADROOM: number = DUNGEON_GRID.storey - 2 * DUNGEON_GRID.slab;

export interface Exit {
  /** The middle of its sill, on the outside of the footprint. */
  readonly at: Vec3;
  /** The way out, in quarter turns. */
  readonly turns: number;
}

/** A kind of room, in metres about its own origin, with its lowest floor at 0. Its walls come from its boxes. */
export interface RoomTemplate {
  readonly kind: RoomKind;
  readonly name: string;
  /** How often it is drawn, against the others. */
  readonly weight: number;
  /** If none has been drawn when this share of the rooms is placed, it comes next. */
  readonly due?: number;
  /** It is only a way to somewhere, so the next room goes at its far end if it can. */
  readonly passage?: true;
  /** The option that must be on for it, in a dungeon of several floors. */
  readonly needs?: 'stairs' | 'elevators';
  /** Its footprint. They touch, and are equally high. */
  readonly boxes: readonly Bounds[];
  readonly exits: readonly Exit[];
  /** A clear place on its floor, if the origin is not one. */
  readonly center?: Vec3;
  readonly fittings: readonly Fitting[];
  readonly props?: readonly PropSpot[];
  readonly pickups?: readonly PickupSpot[];
  /** Where a sign may stand, and what the first room of this kind says there. */
  readonly sign?: { readonly at: Vec3; readonly text?: string };
  /** A group's `front` is an index into `lairs`. */
  readonly waves?: readonly WaveRow[];
  readonly lairs?: readonly Vec3[];
  /** A square deck that rises one storey, and where one waits for it below and above. */
  readonly elevator?: { readonly at: Vec3; readonly width: number; readonly landings: readonly [Vec3, Vec3] };
}

/** A place on the lowest floor. */
export function spot(x: number, z: number): Vec3 {
  return vec3(x, 0, z);
}

export function boxOf(width: number, depth: number, { x = 0, z = 0, storeys = 1 } = {}): Bounds {
  return {
    min: vec3(x - width / 2, 0, z - depth / 2),
    max: vec3(x + width / 2, storeys * DUNGEON_GRID.storey, z + depth / 2),
  };
}

export function exitOf(side: Side, x: number, z: number, floor = 0): Exit {
  return { at: vec3(x, floor * DUNGEON_GRID.storey, z), turns: TURNS[side] };
}

export function put(kind: FurnitureKind, x: number, z: number, facing: Side = 'south', y = 0): Furniture {
  return { kind, at: vec3(x, y, z), yaw: TURNS[facing] * QUARTER };
}

export function build(kind: MasonryKind, at: Vec3, size: Vec3, facing: Side = 'south'): Masonry {
  return { kind, at, size, yaw: TURNS[facing] * QUARTER };
}

export function pillar(x: number, z: number, width = 1.4, height: number = HEADROOM): Masonry {
  return build('pillar', spot(x, z), vec3(width, height, width));
}

/** Under the ceiling, from west to east. */
export function beam(z: number, length: number, x = 0): Masonry {
  return build('beam', vec3(x, HEADROOM - 0.7, z), vec3(length, 0.7, 0.6));
}

/** Hung from the ceiling. */
export function chains(x: number, z: number): Furniture {
  return put('chains', x, z, 'south', HEADROOM - 4);
}

export function prop(kind: PropKind, x: number, z: number): PropSpot {
  return { kind, at: spot(x, z), yaw: x + z };
}

export function pickup(kind: PickupKind, at: Vec3, count = 1): PickupSpot {
  return { kind, at, count };
}

/** One of something at every crossing of these lines. */
export function grid<Thing>(
  xs: readonly number[],
  zs: readonly number[],
  make: (x: number, z: number) => Thing,
): Thing[] {
  return xs.flatMap((x) => zs.map((z) => make(x, z)));
}

/** For what stands against the west or the east wall. */
export function inwards(x: number): Side {
  return x < 0 ? 'east' : 'west';
}

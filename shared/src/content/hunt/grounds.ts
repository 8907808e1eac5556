import type { PropKind } from '#shared/content/props.ts';
import { PROPS } from '#shared/content/props.ts';
import type { Lots } from '#shared/content/town/lots.ts';
import { length2, raised, TAU, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Terrace, Waymark } from '#shared/world/forest-structures.ts';
import type { Area, LeapLink, PropSpot } from '#shared/world/level.ts';
import { type Barrier, BARRIERS, type Shrine } from '#shared/world/mountain-structures.ts';
import { toWorld } from '#shared/world/solid.ts';
import type { Foliage, Ornament } from '#shared/world/structures.ts';

/** A leap starts this far from what it crosses or lands on, and ends this far in from a terrace's edge. */
const LEAP = { runUp: 1.3, landing: 1.2, room: { x: 0.5, z: 0.5 } } as const;
/** A barrier is level, so it is set this deep and no end of it hovers. */
const BARRIER_SINK = 0.08;
/** Props in a heap stand this far apart, at their corners. */
const PROP_GAP = 0.12;

export type Standing = Ornament['kind'] | Waymark['kind'] | Shrine['kind'];

/** The forest as it is furnished: what stands where, with the leaps and the props that go with it. */
export class Grounds {
  readonly lots: Lots;
  readonly links: LeapLink[] = [];
  readonly props: PropSpot[] = [];

  constructor(lots: Lots) {
    this.lots = lots;
  }

  stand(kind: Standing, spot: Vec2, yaw = 0, scale = 1): void {
    this.lots.add({ kind, at: this.lots.ground(spot), yaw, scale });
    // A lot is taken for a box, and these are hulls.
    if (kind === 'boulder') this.lots.reserve(spot, { x: scale, z: scale });
    if (kind === 'tent') this.lots.reserve(spot, { x: scale * 2, z: scale * 2 }, yaw);
  }

  /** Round an area and facing its middle, at shares of a turn anticlockwise from north. */
  encircle(kind: Standing, { center }: Area, radius: number, turns: readonly number[], scale = 1): void {
    for (const turn of turns) {
      const spot = toWorld(vec3(center.x, 0, center.z), turn * TAU, vec3(0, 0, -radius));
      this.stand(kind, spot, turn * TAU, scale);
    }
  }

  tree(foliage: Foliage, spot: Vec2, scale: number): void {
    this.lots.add({ kind: 'tree', at: this.lots.ground(spot), yaw: spot.x, foliage, scale });
  }

  /** With a leap over its middle. A log needs level ground: sunk into a slope, it is no more than a step. */
  barrier(kind: Barrier['kind'], spot: Vec2, yaw: number, length: number): void {
    const middle = this.lots.ground(spot);
    const beside = (x: number, z: number): Vec3 => this.lots.ground(toWorld(middle, yaw, vec3(x, 0, z)));
    const y = Math.min(middle.y, beside(-length / 2, 0).y, beside(length / 2, 0).y) - BARRIER_SINK;
    const reach = BARRIERS[kind].halfThickness + LEAP.runUp;
    this.lots.add({ kind, at: { ...middle, y }, yaw, length });
    this.leap(beside(0, reach), beside(0, -reach));
  }

  /** With a leap up its front and one up its left. */
  terrace(spot: Vec2, yaw: number, size: Pick<Terrace, 'width' | 'depth' | 'height'>): Vec3 {
    const at = this.lots.ground(spot);
    const on = (x: number, z: number): Vec3 => toWorld(at, yaw, vec3(x, size.height, z));
    const [left, front] = [-size.width / 2, size.depth / 2];
    this.lots.add({ kind: 'terrace', at, yaw, ...size });
    this.leap(this.lots.ground(on(0, front + LEAP.runUp)), on(0, front - LEAP.landing));
    this.leap(this.lots.ground(on(left - LEAP.runUp, 0)), on(left + LEAP.landing, 0));
    return raised(at, size.height);
  }

  leap(from: Vec3, to: Vec3): void {
    this.links.push({ from, to });
    for (const end of [from, to]) this.lots.reserve(end, LEAP.room);
  }

  /** A few props side by side, in a row along `yaw`'s X that starts at `spot`. */
  heap(spot: Vec2, yaw: number, kinds: readonly PropKind[]): void {
    let along = 0;
    for (const [index, kind] of kinds.entries()) {
      const reach = length2(PROPS[kind].half.x, PROPS[kind].half.z) + PROP_GAP;
      if (index > 0) along += reach;
      const at = this.lots.ground(toWorld(vec3(spot.x, 0, spot.z), yaw, vec3(along, 0, (index % 2) * reach * 0.7)));
      this.props.push({ kind, at, yaw: yaw + index * 0.6 });
      this.lots.reserve(at, { x: reach, z: reach });
      along += reach;
    }
  }
}

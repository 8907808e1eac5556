import { raised, TAU, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { MarkedLedge } from '#shared/world/ledge.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import type { Mover } from '#shared/world/mover.ts';
import type { Patrol } from '#shared/world/route.ts';
import type { Sign } from '#shared/world/sign.ts';
import { rectangle, toWorld } from '#shared/world/solid.ts';
import { type Structure, structureSolids } from '#shared/world/structures.ts';
import type { Crossing, Passage } from './passage.ts';

/** Rock reaches this far below the trail, which is well into the mountain. */
const ROOT_DEPTH = 48;
/** How much wider a pillar is at its root, on each side. */
const FLARE = 1.8;
/** A rough slab's ends are this share of its width, and its sides bulge by up to this share. */
const ROUGH = { end: 0.82, bulge: 0.16 } as const;
const SEED = 2911;

type Range = readonly [from: number, to: number];

/** A piece of rock, measured from the trail's head. */
export interface Slab {
  readonly x: Range;
  readonly z: Range;
  /** Of its top. */
  readonly y: number;
  /** Without one, it reaches down into the mountain. */
  readonly thickness?: number;
  /** Square and upright, for faces that are kicked, climbed or joined. */
  readonly sheer?: boolean;
  readonly spread?: number;
  readonly kind?: Rock['kind'];
  readonly top?: Rock['top'];
}

/** Lays one feature from the trail's head, and leaves the head at its far end. */
export type Feature = (trail: Trail) => void;

export function centred(width: number, middle = 0): Range {
  return [middle - width / 2, middle + width / 2];
}

/** Whole millimetres, so that engines whose trigonometry differs in the last digit lay the same trail. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

/**
 * The route as it is laid, feature by feature. Everything is measured from its head: Z is ahead, Y is up, and X is to
 * the left, which is towards the peak.
 */
export class Trail {
  readonly random: Random = createRandom(SEED);
  /** By section. */
  readonly structures = new Map<string, Structure[]>();
  readonly passages: Passage[] = [];
  readonly movers: Mover[] = [];
  readonly ledges: MarkedLedge[] = [];
  readonly patrols: Patrol[] = [];
  readonly signs: Sign[] = [];
  section = '';
  /** The top of rock that names none. */
  ground: Rock['top'] = 'grass';
  head: Vec3;
  yaw = 0;

  constructor(head: Vec3) {
    this.head = head;
  }

  point(x: number, y: number, z: number): Vec3 {
    const point = toWorld(this.head, this.yaw, vec3(x, y, z));
    return vec3(rounded(point.x), rounded(point.y), rounded(point.z));
  }

  direction(x: number, y: number, z: number): Vec3 {
    return toWorld(vec3(), this.yaw, vec3(x, y, z));
  }

  advance(ahead: number, up = 0, left = 0): void {
    this.head = this.point(left, up, ahead);
  }

  turn(radians: number): void {
    this.yaw = rounded(this.yaw + radians);
  }

  add(structure: Structure): void {
    this.structures.set(this.section, [...(this.structures.get(this.section) ?? []), structure]);
  }

  /** Records the way from where the last passage ended. */
  cross(crossing: Crossing, to: Vec3): void {
    this.passages.push({ ...crossing, from: this.passages.at(-1)?.to ?? to, to, section: this.section });
  }

  walk(x: number, y: number, z: number): void {
    this.cross({ by: 'foot' }, this.point(x, y, z));
  }

  /** A pillar of any convex outline about `middle`, which is on its top. */
  pillar(middle: Vec3, outline: readonly Vec2[], top: Rock['top']): Rock {
    const height = middle.y - Math.max(-1, this.head.y - ROOT_DEPTH);
    const spread = 1 + FLARE / Math.max(...outline.flatMap(({ x, z }) => [Math.abs(x), Math.abs(z)]));
    return { kind: 'crag', at: raised(middle, -height), yaw: this.yaw, outline, height, spread, top };
  }

  shape({ x, z, y, thickness, sheer, spread, kind = 'crag', top = this.ground }: Slab): Rock {
    const [halfX, halfZ] = [(x[1] - x[0]) / 2, (z[1] - z[0]) / 2];
    const middle = this.point(x[0] + halfX, y, z[0] + halfZ);
    const outline = sheer ? rectangle(halfX, 0, halfZ).map(({ x, z }) => ({ x, z })) : this.roughen(halfX, halfZ);
    const rock = this.pillar(middle, outline, top);
    const height = thickness ?? rock.height;
    return { ...rock, kind, at: raised(middle, -height), height, spread: spread ?? (sheer ? 1 : rock.spread) };
  }

  rock(slab: Slab): void {
    this.add(this.shape(slab));
  }

  /** Returns the mover's index. */
  drift(stone: Rock, travel: Vec3, seconds: number): number {
    return this.movers.push({ structures: [stone], solids: structureSolids(stone), travel, seconds }) - 1;
  }

  ornament(kind: 'torii' | 'stoneLantern' | 'banner' | 'shrine' | 'pagoda', at: Vec3, scale = 1, turn = 0.5): void {
    this.add({ kind, at, yaw: this.yaw + turn * TAU, scale });
  }

  pine(at: Vec3): void {
    this.add({ kind: 'pine', at, yaw: this.random.range(0, TAU), scale: this.random.range(0.9, 1.4) });
  }

  /** Straight ends to jump from and to join, and uneven sides. */
  private roughen(halfX: number, halfZ: number): Vec2[] {
    const side = (hand: number): Vec2[] => {
      const out = hand * halfX * (1 + this.random.range(0, ROUGH.bulge));
      const shoulder = (way: number): Vec2 => ({
        x: out + hand * halfX * this.random.range(0, ROUGH.bulge / 4),
        z: way * halfZ * this.random.range(0.35, 0.7),
      });
      const corner = (way: number): Vec2 => ({ x: hand * halfX * ROUGH.end, z: way * halfZ });
      return [corner(hand), shoulder(hand), shoulder(-hand), corner(-hand)];
    };
    return [...side(-1), ...side(1)];
  }
}

import type { Lair } from '#shared/boss/act.ts';
import type { ItemId, PickupKind } from '#shared/content/items.ts';
import type { PropKind } from '#shared/content/props.ts';
import type { Vec2, Vec3 } from '#shared/core/math.ts';
import type { Dungeon } from './dungeon.ts';
import type { Glade } from './glade.ts';
import type { MarkedLedge } from './ledge.ts';
import type { Mover } from './mover.ts';
import type { Patrol, Route } from './route.ts';
import type { Road } from './road.ts';
import type { Sign } from './sign.ts';
import type { Solid, Surface, Trait } from './solid.ts';
import type { Structure } from './structures.ts';
import type { Terrain } from './terrain.ts';

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

/** A street or a square: all ground within `radius` of the line from `from` to `to`. */
export interface Paving {
  readonly from: Vec2;
  readonly to: Vec2;
  readonly radius: number;
  readonly surface: Surface;
}

/** Something that players break, for materials or for what is in it. */
export interface PropSpot {
  readonly kind: PropKind;
  /** The middle of its base. */
  readonly at: Vec3;
  readonly yaw: number;
  /** What it drops for certain, in place of its kind's chances. */
  readonly holds?: { readonly item: ItemId; readonly count: number };
}

/** Something that lies about from the start. A level with a weapon starts its players unarmed. */
export interface PickupSpot {
  readonly kind: PickupKind;
  readonly count: number;
  /** The point on which it rests. */
  readonly at: Vec3;
}

/** An open rectangle of ground in which monsters emerge. */
export interface Spawner {
  readonly side: Side;
  readonly center: Vec2;
  readonly half: Vec2;
}

/** Two standing places between which monsters leap, either way. */
export interface LeapLink {
  readonly from: Vec3;
  readonly to: Vec3;
}

/** A named place, announced to a player who enters it. */
export interface Area {
  readonly name: string;
  readonly center: Vec2;
  readonly radius: number;
}

/** What a generated level is made from. */
export interface LevelOrder {
  seed: number;
  /** A bit for each of `DUNGEON_PARTS` that is left out. By default none is. */
  omitted?: number;
}

/**
 * The one description of a place, from which its colliders, its navmesh and its visuals are all made. It keeps as much of
 * its order as made a difference to it.
 */
export interface Level extends Readonly<Partial<LevelOrder>> {
  /** Players and monsters stay within this distance of the origin on X and Z. The terrain may reach further. */
  readonly halfSize: number;
  readonly terrain: Terrain;
  /** Later entries lie over earlier ones; ground under none is grass. */
  readonly pavings: readonly Paving[];
  readonly structures: readonly Structure[];
  /** Everything fixed and solid except the terrain and the Nexus: the volumes of `structures`. */
  readonly solids: readonly Solid[];
  /** Of every solid that names none, built pieces and props included. The terrain has none. */
  readonly traits: readonly Trait[];
  readonly movers: readonly Mover[];
  readonly ledges: readonly MarkedLedge[];
  readonly signs: readonly Sign[];
  readonly route?: Route;
  readonly road?: Road;
  /** Where the boss waits. */
  readonly lair?: Lair;
  readonly dungeon?: Dungeon;
  /** What makes a level a hunt, in the order in which the party comes to them. */
  readonly glades?: readonly Glade[];
  readonly props: readonly PropSpot[];
  readonly pickups?: readonly PickupSpot[];
  readonly spawners: readonly Spawner[];
  readonly links: readonly LeapLink[];
  readonly areas: readonly Area[];
  /** The middle of the Nexus's base. */
  readonly nexus?: Vec3;
  /** One for each seat. */
  readonly starts: readonly Vec3[];
}

/** For code that serves only stages with a Nexus. */
export function nexusOf({ nexus }: Level): Vec3 {
  if (!nexus) throw new Error('This level has no Nexus');
  return nexus;
}

/** Every beat that monsters may walk. A beat's place in this list is its number. */
export function patrolsOf({ route, glades = [] }: Level): readonly Patrol[] {
  return route?.patrols ?? glades.flatMap(({ patrol }) => patrol ?? []);
}

/** Whether the level is the one that this order makes. A fixed level fills them all. */
export function fillsOrder(level: Level, { seed, omitted = 0 }: LevelOrder): boolean {
  return (level.seed ?? seed) === seed && (level.omitted ?? omitted) === omitted;
}

/** For code that serves only stages with a road. */
export function roadOf({ road }: Level): Road {
  if (!road) throw new Error('This level has no road');
  return road;
}

/** For code that serves only stages with a route. */
export function routeOf({ route }: Level): Route {
  if (!route) throw new Error('This level has no route');
  return route;
}

import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { BREAKERS, WALKER } from '#shared/content/horde.ts';
import { distance, flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { BakedLevel } from './bake.ts';
import { type Ground, groundOf } from './beats.ts';
import { type FieldOrder, FieldSolver, type PieceHealths } from './field-solver.ts';
import { costAt, type FlowField } from './flow-field.ts';
import { grown, patchBetween } from './geometry.ts';
import { type NavGraph, nearestNode, nodePoint, nodesIn, nodeUnder, NONE } from './graph.ts';
import type { Obstacles } from './obstacles.ts';

const NODES_PER_TICK = 1200;
/** Between solutions of a field that leads a chase, and of one that is only asked whether a chase is possible. */
const REFRESH_TICKS = { followed: ticksOf(0.6), consulted: ticksOf(1.5) } as const;
/** A field that nobody has asked for in this long leads to where the player used to be. */
const EXPIRY_TICKS = ticksOf(3);
const MOVED_METRES = 0.75;
/** A player is within reach of a node this far below, which covers a jump and standing on a prop. */
const REACH_UP = 2;
const REACH_COLUMNS = 2;
const FOOT_OF_PERCH_COLUMNS = 12;

/** The cost of the ground below a player: dearer than any real way, so that it draws only those who have none. */
export const FOOT_OF_PERCH_METRES = 900;

/** The way to one player for one class of breaker. */
interface Trail {
  readonly breaker: number;
  field: FlowField | undefined;
  expired: boolean;
  /** The fort has changed since the field was solved. */
  stale: boolean;
  readonly solvedFor: Vec3;
  solvedLimit: number;
  solvedTick: number;
  /** What has been asked of it since. */
  player: Vec3;
  wantedLimit: number;
  wantedTick: number;
  followed: boolean;
}

/** Fields to players, solved only while monsters ask for them and only as far out as they ask. */
export class QuarryFields {
  private readonly graph: NavGraph;
  private readonly obstacles: Obstacles;
  private readonly bareField: FlowField;
  private readonly ground: Ground;
  private readonly solver: FieldSolver;
  private readonly trails: Trail[];
  private solving: Trail | undefined;
  private tick = 0;

  constructor(graph: NavGraph, obstacles: Obstacles, pieces: PieceHealths, { level, bareField }: BakedLevel) {
    this.graph = graph;
    this.obstacles = obstacles;
    this.bareField = bareField;
    this.ground = groundOf(level);
    this.solver = new FieldSolver(graph, pieces);
    this.trails = Array.from({ length: MAX_PLAYERS * BREAKERS.length }, (_, index): Trail => ({
      breaker: index % BREAKERS.length,
      field: undefined,
      expired: true,
      stale: true,
      solvedFor: vec3(),
      solvedLimit: 0,
      solvedTick: -EXPIRY_TICKS,
      player: vec3(),
      wantedLimit: 0,
      wantedTick: -EXPIRY_TICKS,
      followed: false,
    }));
  }

  /** The last finished field to a player, which will be kept roughly up to date out to `limit` whole metres. */
  consult(seat: number, player: Vec3, breaker: number, limit: number): FlowField | undefined {
    const trail = this.trails[seat * BREAKERS.length + breaker];
    if (this.tick - trail.wantedTick >= EXPIRY_TICKS) trail.expired = trail.stale = true;
    trail.player = player;
    trail.wantedTick = this.tick;
    if (limit > trail.wantedLimit) trail.wantedLimit = limit;
    return trail.expired ? undefined : trail.field;
  }

  /** Asks for the field to keep up with the player, for a monster that is chasing them. */
  follow(seat: number, player: Vec3, breaker: number, limit: number): void {
    this.consult(seat, player, breaker, limit);
    this.trails[seat * BREAKERS.length + breaker].followed = true;
  }

  changed(): void {
    for (const trail of this.trails) trail.stale = true;
  }

  forget(first: number, end: number): void {
    this.solver.forget(first, end);
    for (const { field } of this.trails) if (field) field.stamp.fill(0, first, end);
  }

  step(tick: number): void {
    this.tick = tick;
    const trail = (this.solving ??= this.beginDue());
    if (!trail || this.solver.advance(NODES_PER_TICK) === 0) return;
    trail.field = this.solver.exchange(trail.field);
    trail.expired = false;
    this.solving = undefined;
  }

  private isDue(trail: Trail): boolean {
    if (trail.wantedLimit === 0 || this.tick - trail.wantedTick > REFRESH_TICKS.consulted) return false;
    const age = this.tick - trail.solvedTick;
    if (trail.wantedLimit > trail.solvedLimit) return age >= REFRESH_TICKS.followed;
    if (age < (trail.followed ? REFRESH_TICKS.followed : REFRESH_TICKS.consulted)) return false;
    return trail.stale || distance(trail.player, trail.solvedFor) > MOVED_METRES;
  }

  private beginDue(): Trail | undefined {
    let trail: Trail | undefined;
    for (const other of this.trails) {
      if (this.isDue(other) && (!trail || other.solvedTick < trail.solvedTick)) trail = other;
    }
    if (!trail) return undefined;
    const { x, y, z } = trail.player;
    const limit = trail.wantedLimit;
    Object.assign(trail.solvedFor, { x, y, z });
    Object.assign(trail, { stale: false, followed: false, solvedLimit: limit, solvedTick: this.tick, wantedLimit: 0 });
    const seeds = this.seedsInReach(trail.solvedFor);
    if (limit >= FOOT_OF_PERCH_METRES) seeds.push(...this.footOfPerch(trail.solvedFor));
    const { metresPerHealth } = BREAKERS[trail.breaker];
    this.solver.begin({ seeds, limit, within: undefined, metresPerHealth, discounted: undefined });
    return trail;
  }

  private seedsInReach(player: Vec3): FieldOrder['seeds'][number][] {
    const { graph, obstacles } = this;
    const isLevelWith = (node: number): boolean =>
      node !== NONE && graph.y[node] >= player.y - REACH_UP && graph.y[node] <= player.y + WALKER.stepHeight;
    const isBeside = (node: number): boolean =>
      isLevelWith(node) && obstacles.wallsBetween(player, nodePoint(graph, node), player.y).length === 0;
    const underfoot = nodeUnder(graph, player.x, player.y + WALKER.stepHeight, player.z);
    const around = grown(patchBetween(player.x, player.z, player.x, player.z), REACH_COLUMNS);
    const nodes = isLevelWith(underfoot) ? [underfoot] : nodesIn(graph, around).filter(isBeside);
    return nodes.map((node) => ({ node, metres: flatDistance(nodePoint(graph, node), player) }));
  }

  private footOfPerch(player: Vec3): FieldOrder['seeds'] {
    const leadsOn = (node: number): boolean => costAt(this.bareField, node) < Infinity;
    const foot = vec3(player.x, this.ground.floorUnder(player), player.z);
    const node = nearestNode(this.graph, foot, FOOT_OF_PERCH_COLUMNS, leadsOn);
    return node === NONE ? [] : [{ node, metres: FOOT_OF_PERCH_METRES }];
  }
}

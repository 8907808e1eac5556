import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { BREAKERS, WALKER } from '#shared/content/monsters.ts';
import { distance, flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type FieldOrder, FieldSolver, type PieceHealths } from './field-solver.ts';
import type { FlowField } from './flow-field.ts';
import { grown, patchBetween } from './geometry.ts';
import { type NavGraph, nearestNode, nodePoint, nodesIn, nodeUnder, NONE } from './graph.ts';
import type { Obstacles } from './obstacles.ts';

const NODES_PER_TICK = 1500;
const REFRESH_TICKS = ticksOf(0.4);
/** A field that nobody has asked for in this long leads to where the player used to be. */
const EXPIRY_TICKS = ticksOf(3);
const MOVED_METRES = 0.75;
/** A player is within reach of a node this far below, which covers a jump and standing on a prop. */
const REACH_UP = 2;
const REACH_COLUMNS = 2;
const FOOT_OF_PERCH_COLUMNS = 12;

/** The way to one player for one class of breaker. */
export interface Trail {
  field: FlowField | undefined;
  /** If not, the field leads only as near as a monster can get. */
  reachesPlayer: boolean;
}

interface Entry extends Trail {
  readonly breaker: number;
  readonly solvedFor: Vec3;
  solvedLimit: number;
  solvedTick: number;
  stale: boolean;
  /** The latest request. */
  player: Vec3;
  wantedLimit: number;
  wantedTick: number;
}

/** Fields to players, solved only while monsters ask for them and only as far out as they ask. */
export class QuarryFields {
  private readonly graph: NavGraph;
  private readonly obstacles: Obstacles;
  private readonly solver: FieldSolver;
  private readonly entries: Entry[];
  private solving: { entry: Entry; reachesPlayer: boolean } | undefined;
  private tick = 0;

  constructor(graph: NavGraph, obstacles: Obstacles, pieces: PieceHealths) {
    this.graph = graph;
    this.obstacles = obstacles;
    this.solver = new FieldSolver(graph, pieces);
    this.entries = Array.from({ length: MAX_PLAYERS * BREAKERS.length }, (_, index): Entry => ({
      breaker: index % BREAKERS.length,
      field: undefined,
      reachesPlayer: false,
      solvedFor: vec3(),
      solvedLimit: 0,
      solvedTick: -EXPIRY_TICKS,
      stale: true,
      player: vec3(),
      wantedLimit: 0,
      wantedTick: -EXPIRY_TICKS,
    }));
  }

  /** The last finished field to a player, which is kept fresh out to a cost of `limit` whole metres. */
  follow(seat: number, player: Vec3, breaker: number, limit: number): Trail {
    const entry = this.entries[seat * BREAKERS.length + breaker];
    if (this.tick - entry.wantedTick >= EXPIRY_TICKS) {
      entry.reachesPlayer = false;
      entry.stale = true;
    }
    entry.player = player;
    entry.wantedTick = this.tick;
    if (limit > entry.wantedLimit) entry.wantedLimit = limit;
    return entry;
  }

  changed(): void {
    for (const entry of this.entries) entry.stale = true;
  }

  forget(node: number): void {
    this.solver.forget(node);
    for (const { field } of this.entries) if (field) field.stamp[node] = 0;
  }

  step(tick: number): void {
    this.tick = tick;
    for (let budget = NODES_PER_TICK; budget > 0;) {
      this.solving ??= this.beginDue();
      if (!this.solving) return;
      budget = this.solver.advance(budget);
      if (budget === 0) return;
      const { entry, reachesPlayer } = this.solving;
      entry.field = this.solver.exchange(entry.field);
      entry.reachesPlayer = reachesPlayer;
      this.solving = undefined;
    }
  }

  private isDue(entry: Entry): boolean {
    if (entry.wantedLimit === 0 || this.tick - entry.solvedTick < REFRESH_TICKS) return false;
    if (this.tick - entry.wantedTick > REFRESH_TICKS) return false;
    return (
      entry.stale || entry.wantedLimit > entry.solvedLimit || distance(entry.player, entry.solvedFor) > MOVED_METRES
    );
  }

  private beginDue(): QuarryFields['solving'] {
    let entry: Entry | undefined;
    for (const other of this.entries) {
      if (this.isDue(other) && (!entry || other.solvedTick < entry.solvedTick)) entry = other;
    }
    if (!entry) return undefined;
    const { player, wantedLimit } = entry;
    Object.assign(entry.solvedFor, vec3(player.x, player.y, player.z));
    Object.assign(entry, { stale: false, solvedLimit: wantedLimit, solvedTick: this.tick, wantedLimit: 0 });
    const inReach = this.nodesInReach(player);
    const seeds: FieldOrder['seeds'] = (inReach.length > 0 ? inReach : this.footOfPerch(player)).map((node) => ({
      node,
      metres: flatDistance(nodePoint(this.graph, node), player),
    }));
    const { metresPerHealth } = BREAKERS[entry.breaker];
    this.solver.begin({ seeds, limit: wantedLimit, within: undefined, metresPerHealth });
    return { entry, reachesPlayer: inReach.length > 0 };
  }

  private nodesInReach(player: Vec3): number[] {
    const { graph, obstacles } = this;
    const isLevelWith = (node: number): boolean =>
      graph.y[node] >= player.y - REACH_UP && graph.y[node] <= player.y + WALKER.stepHeight;
    const underfoot = nodeUnder(graph, player.x, player.y + WALKER.stepHeight, player.z);
    if (underfoot !== NONE && isLevelWith(underfoot)) return [underfoot];
    return nodesIn(graph, grown(patchBetween(player.x, player.z, player.x, player.z), REACH_COLUMNS)).filter(
      (node) => isLevelWith(node) && obstacles.wallsBetween(player, nodePoint(graph, node), player.y).length === 0,
    );
  }

  private footOfPerch(player: Vec3): number[] {
    const node = nearestNode(this.graph, player, FOOT_OF_PERCH_COLUMNS, (near) => this.graph.y[near] < player.y);
    return node === NONE ? [] : [node];
  }
}

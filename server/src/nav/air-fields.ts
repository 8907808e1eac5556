import { NEXUS } from '#shared/content/defense.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Physics } from '#shared/world/physics.ts';
import { AirGrid, FACES } from './air-grid.ts';
import { AirSolver, type Standing } from './air-solver.ts';
import type { BakedLevel } from './bake.ts';
import type { FlowField } from './flow-field.ts';
import { NONE } from './graph.ts';

const CELLS_PER_TICK = 200;
/** From the end of one solution to the start of the next. */
const REST_TICKS = { nexus: ticksOf(5), player: ticksOf(1) } as const;
const NEXUS_WAY = MAX_PLAYERS;

/** The way through the air to one goal. */
interface Airway {
  field: FlowField | undefined;
  stale: boolean;
  dueTick: number;
  /** A player's cell when it was solved, and how far out it reaches. */
  solvedCell: number;
  solvedLimit: number;
  /** What has been asked of it since. */
  goal: Vec3;
  wantedLimit: number;
}

/** Fields of the air, to the Nexus and to each player, solved only while bats follow them. */
export class AirFields {
  readonly grid: AirGrid;
  private readonly physics: Physics;
  private readonly standing: () => Standing;
  private readonly solver: AirSolver;
  /** By seat, and then the Nexus's. */
  private readonly ways: Airway[];
  private solving: Airway | undefined;
  private priced = false;

  constructor({ level, graph }: BakedLevel, physics: Physics, standing: () => Standing) {
    this.grid = new AirGrid(level.terrain, graph.half, physics);
    this.physics = physics;
    this.standing = standing;
    this.solver = new AirSolver(this.grid);
    this.ways = Array.from({ length: NEXUS_WAY + 1 }, (): Airway => ({
      field: undefined,
      stale: true,
      dueTick: 0,
      solvedCell: NONE,
      solvedLimit: 0,
      goal: vec3(),
      wantedLimit: 0,
    }));
  }

  /** The last finished field. */
  toNexus(nexus: Vec3): FlowField | undefined {
    return this.follow(this.ways[NEXUS_WAY], nexus, Infinity);
  }

  /** The last finished field. The next will reach `limit` metres. */
  toPlayer(seat: number, player: Vec3, limit: number): FlowField | undefined {
    return this.follow(this.ways[seat], player, limit);
  }

  changed(): void {
    this.priced = false;
    for (const way of this.ways) way.stale = true;
  }

  step(tick: number): void {
    const way = (this.solving ??= this.beginDue(tick));
    if (!way || !this.solver.advance(CELLS_PER_TICK)) return;
    way.field = this.solver.exchange(way.field);
    way.dueTick = tick + (way === this.ways[NEXUS_WAY] ? REST_TICKS.nexus : REST_TICKS.player);
    this.solving = undefined;
  }

  private follow(way: Airway, goal: Vec3, limit: number): FlowField | undefined {
    way.goal = goal;
    way.wantedLimit = Math.max(way.wantedLimit, limit);
    return way.field;
  }

  private beginDue(tick: number): Airway | undefined {
    let due: Airway | undefined;
    for (const way of this.ways) {
      if (way.wantedLimit === 0 || tick < way.dueTick || (due && due.dueTick <= way.dueTick)) continue;
      if (way.stale || way.wantedLimit > way.solvedLimit || this.cellOf(way) !== way.solvedCell) due = way;
    }
    if (!due) return undefined;
    if (!this.priced) this.solver.price(this.standing());
    this.priced = true;
    const cell = this.cellOf(due);
    const seeds = due === this.ways[NEXUS_WAY] ? this.cellsRound(due.goal) : this.cellsInSight(cell, chestOf(due.goal));
    this.solver.begin(seeds, due.wantedLimit);
    Object.assign(due, { stale: false, solvedCell: cell, solvedLimit: due.wantedLimit, wantedLimit: 0 });
    return due;
  }

  private cellOf({ goal }: Airway): number {
    return this.grid.cellAt(chestOf(goal));
  }

  /** A player's own cell, and in case its hub is inside something, those beside it from which they can be seen. */
  private cellsInSight(cell: number, chest: Vec3): number[] {
    const { grid, physics } = this;
    const beside = Array.from({ length: FACES }, (_, face) => grid.beyond(cell, face));
    return [cell, ...beside.filter((other) => other !== NONE && !physics.castBetween(grid.hubOf(other), chest))];
  }

  /** The cells whose hubs have nothing between them and the Nexus, from as near as a bat dives. */
  private cellsRound(nexus: Vec3): number[] {
    const { grid, physics } = this;
    const cells = new Set<number>();
    const offsets = [-NEXUS.radius, 0, NEXUS.radius];
    for (let rise = BUILDING.storeyHeight / 2; rise < NEXUS.height; rise += BUILDING.storeyHeight) {
      for (const x of offsets) {
        for (const z of offsets) cells.add(grid.cellAt(raised(vec3(nexus.x + x, nexus.y, nexus.z + z), rise)));
      }
    }
    return [...cells].filter((cell) => {
      const hub = grid.hubOf(cell);
      return physics.castBetween(hub, vec3(nexus.x, hub.y, nexus.z))?.body.owner.type === 'nexus';
    });
  }
}

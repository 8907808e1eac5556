import { Part, type Plan, type Slot, slotOf } from '#shared/build/grid.ts';
import { pieceSolid } from '#shared/build/piece-solid.ts';
import { WALKER } from '#shared/content/horde.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { TOWER_BODY } from '#shared/content/towers.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { type Arc, pointOnArc } from './arc.ts';
import { type Patch, type Shape, shapeOf } from './geometry.ts';
import { appendTo, NODES_PER_PIECE, NONE } from './graph.ts';

const CELL = BUILDING.cellSize;
const ARC_SAMPLES = 24;
const SQUARES = 32;

/** A tower's body fills this many columns each way, at the middle of its cell. */
const TOWER_COLUMNS = 2;

/** Something that takes up room in a build cell, measured at the middle of each of the cell's columns. */
interface Cover {
  readonly slot: Slot;
  readonly patch: Patch;
  readonly top: Float32Array;
  readonly bottom: Float32Array;
}

/** A tower, by the middle of its base. */
export interface StandingTower extends Readonly<Vec3> {
  readonly slot: Slot;
  readonly health: number;
}

/** A floor, ramp or roof. */
export interface Slab extends Shape, Cover {
  readonly slopeX: Float32Array;
  readonly slopeZ: Float32Array;
}

function cellOf(metres: number): number {
  return Math.floor(metres / CELL);
}

function stackAt(x: number, z: number): number {
  return slotOf(cellOf(x), 0, cellOf(z), Part.Bottom);
}

/** Wraps round, so cells far apart may share one. */
function squareOf(cellX: number, cellZ: number): number {
  return ((cellZ & (SQUARES - 1)) * SQUARES) | (cellX & (SQUARES - 1));
}

export function slabColumn({ patch }: Cover, x: number, z: number): number {
  return (Math.floor(z) - patch.minZ) * CELL + Math.floor(x) - patch.minX;
}

/** A convex solid's top is the lowest of its upward planes, and its bottom the highest of its downward ones. */
function measure(slot: Slot, shape: Shape): Slab {
  const columns = (value: number): Float32Array => new Float32Array(NODES_PER_PIECE).fill(value);
  const slab = {
    ...shape,
    slot,
    top: columns(Infinity),
    bottom: columns(-Infinity),
    slopeX: columns(0),
    slopeZ: columns(0),
  };
  const { positions, indices } = shape.mesh;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const first = indices[corner] * 3;
    const edge = (to: number, axis: number): number =>
      positions[indices[corner + to] * 3 + axis] - positions[first + axis];
    const up = edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2);
    if (Math.abs(up) < 1e-3) continue;
    const slopeX = (edge(1, 2) * edge(2, 1) - edge(1, 1) * edge(2, 2)) / up;
    const slopeZ = (edge(1, 1) * edge(2, 0) - edge(1, 0) * edge(2, 1)) / up;
    for (let at = 0; at < NODES_PER_PIECE; at++) {
      const x = shape.patch.minX + (at % CELL) + 0.5 - positions[first];
      const z = shape.patch.minZ + Math.floor(at / CELL) + 0.5 - positions[first + 2];
      const y = positions[first + 1] + slopeX * x + slopeZ * z;
      if (up < 0) slab.bottom[at] = Math.max(slab.bottom[at], y);
      if (up < 0 || y >= slab.top[at]) continue;
      slab.top[at] = y;
      slab.slopeX[at] = slopeX;
      slab.slopeZ[at] = slopeZ;
    }
  }
  return slab;
}

function measureTower({ slot, x, y, z }: StandingTower): Cover {
  const [minX, minZ] = [cellOf(x) * CELL, cellOf(z) * CELL];
  const isInner = (along: number): boolean => Math.abs(along + 0.5 - CELL / 2) < TOWER_COLUMNS / 2;
  const top = Float32Array.from({ length: NODES_PER_PIECE }, (_, at) =>
    isInner(at % CELL) && isInner(Math.floor(at / CELL)) ? y + TOWER_BODY.height : -Infinity,
  );
  const patch = { minX, minZ, maxX: minX + CELL, maxZ: minZ + CELL };
  return { slot, patch, top, bottom: new Float32Array(NODES_PER_PIECE).fill(y) };
}

/** The fort as things that stand in a monster's way. */
export class Obstacles {
  readonly slabs = new Map<Slot, Slab>();
  readonly towers = new Map<Slot, StandingTower>();
  private readonly towerStacks = new Map<number, StandingTower[]>();
  /** How many towers each square has. The whole horde asks for towers, nearly always where there are none. */
  private readonly towerCounts = new Uint16Array(SQUARES ** 2);
  private readonly walls = new Map<Slot, Patch>();
  private readonly stacks = new Map<number, Cover[]>();

  /** Returns the columns that the piece touches. */
  add(plan: Plan): Patch {
    const shape = shapeOf(pieceSolid(plan));
    if (plan.kind === 'wall') {
      this.walls.set(plan.slot, shape.patch);
    } else {
      const slab = measure(plan.slot, shape);
      this.slabs.set(plan.slot, slab);
      appendTo(this.stacks, stackAt(shape.patch.minX, shape.patch.minZ), slab);
    }
    return shape.patch;
  }

  /** Returns the columns that the piece touched, if there was one. */
  remove(slot: Slot): Patch | undefined {
    const slab = this.slabs.get(slot);
    const patch = slab?.patch ?? this.walls.get(slot);
    this.walls.delete(slot);
    this.slabs.delete(slot);
    const stack = slab && this.stacks.get(stackAt(slab.patch.minX, slab.patch.minZ));
    if (slab) stack?.splice(stack.indexOf(slab), 1);
    return patch;
  }

  /** Returns the columns of its cell. */
  addTower(tower: StandingTower): Patch {
    const cover = measureTower(tower);
    this.towers.set(tower.slot, tower);
    this.towerCounts[squareOf(cellOf(tower.x), cellOf(tower.z))]++;
    appendTo(this.towerStacks, stackAt(tower.x, tower.z), tower);
    appendTo(this.stacks, stackAt(tower.x, tower.z), cover);
    return cover.patch;
  }

  /** Returns the columns of its cell, if it was there. */
  removeTower({ slot, x, z }: StandingTower): Patch | undefined {
    if (!this.towers.delete(slot)) return undefined;
    this.towerCounts[squareOf(cellOf(x), cellOf(z))]--;
    const others = this.towerStacks.get(stackAt(x, z))?.filter((tower) => tower.slot !== slot);
    this.towerStacks.set(stackAt(x, z), others ?? []);
    const stack = this.stacks.get(stackAt(x, z)) ?? [];
    const index = stack.findIndex((cover) => cover.slot === slot);
    return stack.splice(index, 1)[0].patch;
  }

  /** The tower in a build cell that stands about level with feet at height `y`. */
  towerAt(cellX: number, cellZ: number, y: number): StandingTower | undefined {
    if (this.towerCounts[squareOf(cellX, cellZ)] === 0) return undefined;
    return this.towerStacks
      .get(slotOf(cellX, 0, cellZ, Part.Bottom))
      ?.find((tower) => Math.abs(tower.y - y) < WALKER.headroom);
  }

  /** The highest floor, ramp, roof or tower that reaches between two heights in a column. */
  slabBetween(x: number, z: number, low: number, high: number): Slot {
    let found = NONE;
    let highest = low;
    for (const slab of this.stacks.get(stackAt(x, z)) ?? []) {
      const at = slabColumn(slab, x, z);
      if (slab.top[at] <= highest || slab.bottom[at] >= high) continue;
      found = slab.slot;
      highest = slab.top[at];
    }
    return found;
  }

  /** The walls that stop feet at height `y` from going between two places in the same or neighbouring cells. */
  wallsBetween(from: Vec3, to: Vec3, y: number): Slot[] {
    const walls: Slot[] = [];
    const fromX = cellOf(from.x);
    const fromZ = cellOf(from.z);
    const toX = cellOf(to.x);
    const toZ = cellOf(to.z);
    if (fromX === toX && fromZ === toZ) return walls;
    const highest = Math.floor((y + WALKER.headroom) / BUILDING.storeyHeight);
    for (let storey = Math.floor((y + WALKER.stepHeight) / BUILDING.storeyHeight); storey <= highest; storey++) {
      const west = slotOf(Math.max(fromX, toX), storey, fromZ, Part.West);
      const north = slotOf(toX, storey, Math.max(fromZ, toZ), Part.North);
      if (fromX !== toX && this.walls.has(west)) walls.push(west);
      if (fromZ !== toZ && this.walls.has(north)) walls.push(north);
    }
    return walls;
  }

  /** The pieces that a flight would hit, in order. */
  along(arc: Arc): Slot[] {
    const hit = new Set<Slot>();
    let previous = arc.from;
    for (let sample = 1; sample <= ARC_SAMPLES; sample++) {
      const point = pointOnArc(arc, (arc.seconds * sample) / ARC_SAMPLES);
      for (const wall of this.wallsBetween(previous, point, point.y)) hit.add(wall);
      hit.add(this.slabBetween(point.x, point.z, point.y + WALKER.stepHeight, point.y + WALKER.headroom));
      previous = point;
    }
    hit.delete(NONE);
    return [...hit];
  }
}

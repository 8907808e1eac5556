import { BUILDING } from '#shared/content/pieces.ts';
import { TOWER_BODY, TOWER_RULES, type TowerKind, TOWERS } from '#shared/content/towers.ts';
import { distance, raised, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Level } from '#shared/world/level.ts';
import { touchesRoad } from '#shared/world/road.ts';
import type { Site } from '#shared/world/site.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { cellAt, Part, type Plan, type Slot, slotCell, slotCenter, slotFor, slotPart } from './grid.ts';
import { pieceSolid } from './piece-solid.ts';
import { towerSolid } from './tower-stands.ts';

/** Ground this little below a storey's line counts as that storey's, and what rises no higher is not in a tower's way. */
const SILL = 0.3;
const RIM = [vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)] as const;

/** Where a tower in a cell would stand: the middle of its base. */
export interface TowerBase extends Vec3 {
  readonly onFloor: boolean;
}

export interface TowerPlan {
  /** The inside of a cell. */
  readonly slot: Slot;
  readonly kind: TowerKind;
}

export interface TowerBuyer {
  readonly feet: Vec3;
  readonly solar: number;
}

/** The slot of a tower that stands on this point of the ground or of a floor. */
export function towerSlotAt(point: Vec3): Slot {
  return slotFor(cellAt(raised(point, SILL)), 'ramp', 0);
}

/** The slot of a tower on the ground, in the cell that holds a place. */
export function groundTowerSlot({ level }: Pick<Site, 'level'>, x: number, z: number): Slot {
  const middle = slotCenter(towerSlotAt(vec3(x, 0, z)));
  return towerSlotAt(vec3(x, terrainHeight(level.terrain, middle.x, middle.z), z));
}

/** Undefined when the cell has neither a floor nor the ground to stand on. */
export function towerBase(site: Site, slot: Slot): TowerBase | undefined {
  const { x, z } = slotCenter(slot);
  const cell = slotCell(slot);
  const ground = terrainHeight(site.level.terrain, x, z);
  const floor = cell.y * BUILDING.storeyHeight + BUILDING.slabThickness / 2;
  const onFloor = site.fort.get(slotFor(cell, 'floor', 0))?.kind === 'floor' && floor >= ground;
  // Rounded as the schema rounds it, so that both sides make the same collider.
  if (onFloor) return { x, y: Math.fround(floor), z, onFloor };
  return groundTowerSlot(site, x, z) === slot ? { x, y: Math.fround(ground), z, onFloor } : undefined;
}

/** A new tower faces away from what it defends. */
export function restingYaw({ nexus }: Level, base: Vec3): number {
  return nexus ? yawOf(base.x - nexus.x, base.z - nexus.z) : 0;
}

function isTooSteep({ level }: Site, base: Vec3): boolean {
  const { radius } = TOWER_BODY;
  const heights = RIM.map(({ x, z }) => terrainHeight(level.terrain, base.x + x * radius, base.z + z * radius));
  return Math.max(...heights) - Math.min(...heights) > TOWER_RULES.groundRise;
}

/** Why a tower cannot stand there, whoever asks. */
export function refuseTowerSite(site: Site, slot: Slot): Refusal | undefined {
  if (slotPart(slot) !== Part.Inside) return 'malformed';
  const { x, z } = slotCenter(slot);
  if (Math.max(Math.abs(x), Math.abs(z)) > site.level.halfSize - TOWER_BODY.radius) return 'outOfBounds';
  if (site.towers.get(slot) || site.fort.get(slot)) return 'taken';
  const base = towerBase(site, slot);
  if (!base) return 'noFooting';
  if (touchesRoad(site.level.road, base, TOWER_BODY.radius)) return 'onRoad';
  if (!base.onFloor && isTooSteep(site, base)) return 'tooSteep';
  return site.physics.touching(towerSolid(base, SILL), 0).length > 0 ? 'blocked' : undefined;
}

/** The one rule for placing a tower: it colours the ghost and decides on the server. `standing` is the party's towers. */
export function refuseTower(
  site: Site,
  { slot, kind }: TowerPlan,
  buyer: TowerBuyer,
  standing: Iterable<{ readonly kind: TowerKind }>,
): Refusal | undefined {
  if (distance(chestOf(buyer.feet), slotCenter(slot)) > BUILDING.placeReach) return 'tooFar';
  const refusal = refuseTowerSite(site, slot);
  if (refusal) return refusal;
  const towers = [...standing];
  if (towers.length >= TOWER_RULES.limit) return 'tooManyTowers';
  if (towers.filter((tower) => tower.kind === kind).length >= TOWERS[kind].limit) return 'tooManyOfKind';
  return buyer.solar < TOWERS[kind].costs[0] ? 'needSolar' : undefined;
}

/** Whether a floor, ramp or roof would pass through a tower. A wall never does. */
export function cutsTower({ towers }: Site, plan: Plan): boolean {
  if (plan.kind === 'wall') return false;
  const { min, max } = solidBounds(pieceSolid(plan));
  const cell = slotCell(plan.slot);
  return [cell, raised(cell, -1), raised(cell, 1)].some((stacked) => {
    const stand = towers.get(slotFor(stacked, 'ramp', 0));
    return stand !== undefined && max.y > stand.y + SILL && min.y < stand.y + TOWER_BODY.height;
  });
}

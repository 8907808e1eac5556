import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { type Slot, slotCell, slotFor } from '#shared/build/grid.ts';
import type { Heading, RocketFlight } from '#shared/build/tower-aim.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { restingYaw, type TowerBase, towerBase, type TowerPlan } from '#shared/build/tower-placement.ts';
import { type AimMode, TOWER_RULES, type TowerKind, TOWERS } from '#shared/content/towers.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import type { PieceFate } from '#shared/net/events.ts';
import { isUnderWay } from '#shared/net/state.ts';

/** A tower turns solid, or stops being so, after the next patch, so that no client can see that tick and not know. */
const NOTICE_TICKS = TICKS_PER_PATCH * 2;

/** The monster that a tower or a rocket is after. */
export interface Aim {
  /** Its slot, or -1. */
  target: number;
  targetGeneration: number;
}

/** Plain data. Its place is the middle of its base. */
export interface Tower extends TowerBase, Heading, Aim {
  readonly slot: Slot;
  readonly kind: TowerKind;
  /** The builder's identity. */
  readonly builder: string;
  /** From 0. */
  tier: number;
  mode: AimMode;
  health: number;
  /** It does nothing before this tick. */
  readonly workingTick: number;
  /** When it can next fire, which may be between two ticks. */
  loadedTick: number;
  /** When it next looks for a better target, or for any. */
  searchTick: number;
  shots: number;
  kills: number;
}

export interface Rocket extends RocketFlight, Aim {
  readonly id: number;
  /** It bursts as its tower's tier says, and outlives it. */
  readonly tower: Tower;
}

export interface Ruin {
  readonly tower: Tower;
  readonly fate: PieceFate;
  readonly clearTick: number;
}

/** The life of the towers. Their shapes are in `site.towers`. */
export interface Towers {
  /** Those that stand. */
  readonly bySlot: Map<Slot, Tower>;
  readonly ruins: Map<Slot, Ruin>;
  readonly rockets: Set<Rocket>;
  /** By tower, where it has lately failed to see a monster. Only ever a saving of work. */
  readonly blindSpots: Map<Slot, Int32Array>;
  rocketsFired: number;
}

export function createTowers(): Towers {
  return { bySlot: new Map(), ruins: new Map(), rockets: new Set(), blindSpots: new Map(), rocketsFired: 0 };
}

/** Undefined while they are away. */
export function builderOf({ players }: World, { builder }: Tower): Player | undefined {
  return players.find(({ member }) => member.identity === builder);
}

/** Puts a tower in a free cell that has the ground or a floor, without asking whether it may go there. */
export function addTower(world: World, { slot, kind }: TowerPlan, builder: string, tier = 0): Tower {
  const { site, towers, tick } = world;
  const base = towerBase(site, slot);
  if (!base) throw new Error('A tower needs the ground or a floor');
  const tower: Tower = {
    slot,
    kind,
    builder,
    tier,
    x: base.x,
    y: base.y,
    z: base.z,
    onFloor: base.onFloor,
    yaw: restingYaw(site.level, base),
    pitch: 0,
    mode: TOWERS[kind].weapon?.firstMode ?? 'closest',
    health: towerFullHealth({ kind, tier }),
    target: -1,
    targetGeneration: 0,
    workingTick: tick + ticksOf(TOWER_RULES.raiseSeconds),
    loadedTick: 0,
    searchTick: 0,
    shots: 0,
    kills: 0,
  };
  towers.ruins.delete(slot);
  towers.bySlot.set(slot, tower);
  site.towers.set({ ...base, slot, fromTick: tick + NOTICE_TICKS, untilTick: 0 });
  world.nav.towerAdded(tower);
  return tower;
}

export function removeTower({ site, nav, towers, tick }: World, tower: Tower, fate: PieceFate): void {
  const { slot } = tower;
  const stand = site.towers.get(slot);
  if (!stand || !towers.bySlot.delete(slot)) return;
  nav.towerRemoved(tower);
  tower.target = -1;
  towers.blindSpots.delete(slot);
  towers.ruins.set(slot, { tower, fate, clearTick: tick + ticksOf(TOWER_RULES.ruinSeconds) });
  site.towers.set({ ...stand, untilTick: tick + NOTICE_TICKS });
}

/** Call when a floor has gone. */
export function dropTowerOn(world: World, floor: Slot): void {
  const tower = world.towers.bySlot.get(slotFor(slotCell(floor), 'ramp', 0));
  if (tower?.onFloor) removeTower(world, tower, 'collapsed');
}

export function clearRuins({ site, towers, tick }: World): void {
  for (const [slot, { clearTick }] of towers.ruins) {
    if (tick < clearTick) continue;
    towers.ruins.delete(slot);
    site.towers.remove(slot);
  }
}

/** Returns the damage that was dealt. */
export function hurtTower(world: World, slot: Slot, damage: number): number {
  const tower = world.towers.bySlot.get(slot);
  if (!tower || !isUnderWay(world)) return 0;
  const dealt = Math.min(damage, tower.health);
  tower.health -= dealt;
  if (tower.health <= 0) removeTower(world, tower, 'broken');
  return dealt;
}

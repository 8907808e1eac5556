import type { Horde } from '#server/sim/horde/pool.ts';
import { findMonster } from '#server/sim/horde/targeting.ts';
import type { World } from '#server/sim/world.ts';
import { monsterMiddle, stopsTowerShots, towerPivot } from '#shared/build/tower-aim.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import type { TowerWeapon } from '#shared/content/towers.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import type { Aim, Tower } from './towers.ts';

/** Sight lines cast in one search. The next search goes on from there, because it skips what this one found hidden. */
const LOOKS_PER_SEARCH = 3;
/** Blind spots are squares of half a cell, so that none lies on both sides of a wall. The table wraps beyond any range. */
const BLIND = { metres: BUILDING.cellSize / 2, side: 36, storeys: 4, ticks: ticksOf(2.5) } as const;
/** Keeps coordinates positive, where truncation is a floor. */
const BIAS = 1024;

function blindSpotOf({ x, y, z }: Horde, slot: number): number {
  const column = ((x[slot] / BLIND.metres + BIAS) | 0) % BLIND.side;
  const row = ((z[slot] / BLIND.metres + BIAS) | 0) % BLIND.side;
  const storey = (((y[slot] + 1) / BUILDING.storeyHeight + BIAS) | 0) % BLIND.storeys;
  return (storey * BLIND.side + row) * BLIND.side + column;
}

export function isInSight({ site }: World, from: Vec3, to: Vec3): boolean {
  return !site.physics.isBlocked(from, to, stopsTowerShots);
}

export function aimAt({ horde }: World, aim: Aim, slot: number): void {
  aim.target = slot;
  aim.targetGeneration = slot < 0 ? 0 : horde.generation[slot];
}

/** The middle of the target, unless it has died. */
export function targetPoint({ horde }: World, { target, targetGeneration }: Aim): Vec3 | undefined {
  const lives = target >= 0 && isAlive(horde.state[target]) && horde.generation[target] === targetGeneration;
  return lives ? monsterMiddle(horde, target) : undefined;
}

/** Whether a weapon can hurt a monster, and reach it from a point, walls aside. */
export function isPrey({ horde }: World, weapon: TowerWeapon, from: Vec3, range: number, slot: number): boolean {
  return weapon.versus[MONSTER_KINDS[horde.kind[slot]]] !== 0 && distance(from, monsterMiddle(horde, slot)) <= range;
}

/** The slot of the best monster, by the tower's mode, that it can see and hurt, or -1. */
export function findTarget(world: World, tower: Tower, weapon: TowerWeapon): number {
  const { horde, tick, towers } = world;
  const pivot = towerPivot(tower);
  const range = towerRange(tower);
  const blindUntil = towers.blindSpots.get(tower.slot) ?? new Int32Array(BLIND.side ** 2 * BLIND.storeys);
  towers.blindSpots.set(tower.slot, blindUntil);
  const mayBeSeen = (slot: number): boolean =>
    blindUntil[blindSpotOf(horde, slot)] <= tick && isPrey(world, weapon, pivot, range, slot);
  for (let look = 0; look < LOOKS_PER_SEARCH; look++) {
    const slot = findMonster(world, pivot, range, tower.mode, mayBeSeen);
    if (slot < 0 || isInSight(world, pivot, monsterMiddle(horde, slot))) return slot;
    blindUntil[blindSpotOf(horde, slot)] = tick + BLIND.ticks;
  }
  return -1;
}

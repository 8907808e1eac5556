import { breedOf } from '#server/sim/horde/breeds.ts';
import { type Horde, Target } from '#server/sim/horde/pool.ts';
import { hasClearLine } from '#server/sim/horde/victims.ts';
import type { World } from '#server/sim/world.ts';
import { BESIEGER } from '#shared/content/horde.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';

/** The seat of the nearest player in play within so many whole metres, in a straight line. */
export function nearestQuarry({ quarries, x, y, z }: Horde, slot: number, metres: number): number {
  let nearest: number = Target.Nothing;
  let least = metres * metres;
  for (let seat = 0; seat < quarries.length; seat++) {
    const hero = quarries[seat]?.hero;
    if (!hero) continue;
    const squared = (hero.x - x[slot]) ** 2 + (hero.y - y[slot]) ** 2 + (hero.z - z[slot]) ** 2;
    if (squared >= least) continue;
    nearest = seat;
    least = squared;
  }
  return nearest;
}

/** The seat of a player in play who has just hurt the monster. */
export function provokerOf({ provoker, provokedTick, quarries }: Horde, slot: number, tick: number): number {
  return tick < provokedTick[slot] && quarries[provoker[slot]] ? provoker[slot] : Target.Nothing;
}

/** Archers and bats need no way over the ground to what they attack, only a view of it. */
export function goesBySight(horde: Horde, slot: number): boolean {
  const { bow, flies } = breedOf(horde, slot);
  return flies || bow !== undefined;
}

/** Has it pick the nearest tower as its `Target.Tower`. */
function pickTowerAfar({ horde, nav }: World, slot: number): boolean {
  let least = BESIEGER.towerMetres ** 2;
  let found = false;
  for (const tower of nav.obstacles.towers.values()) {
    const squared = (tower.x - horde.x[slot]) ** 2 + (tower.y - horde.y[slot]) ** 2 + (tower.z - horde.z[slot]) ** 2;
    if (squared >= least) continue;
    horde.tower[slot] = tower.slot;
    least = squared;
    found = true;
  }
  return found;
}

/** The same for one that it is walking past. Nearly the whole horde asks, so only the four nearest cells are looked in. */
function pickTowerAtHand({ horde, nav }: World, slot: number): boolean {
  const { x, y, z } = horde;
  const west = Math.round(x[slot] / BUILDING.cellSize) - 1;
  const north = Math.round(z[slot] / BUILDING.cellSize) - 1;
  for (let corner = 0; corner < 4; corner++) {
    const tower = nav.obstacles.towerAt(west + (corner & 1), north + (corner >> 1), y[slot]);
    if (!tower || (tower.x - x[slot]) ** 2 + (tower.z - z[slot]) ** 2 > BESIEGER.passingMetres ** 2) continue;
    horde.tower[slot] = tower.slot;
    return true;
  }
  return false;
}

/** Returns whether there is a tower for it to turn on, which is then its `Target.Tower`. */
export function spotTower(world: World, slot: number): boolean {
  const { horde, nav } = world;
  if (nav.obstacles.towers.size === 0) return false;
  if (horde.state[slot] === MonsterState.WindUp) return horde.victim[slot] === Target.Tower;
  const found = goesBySight(horde, slot) ? pickTowerAfar(world, slot) : pickTowerAtHand(world, slot);
  return found && hasClearLine(world, slot, Target.Tower);
}

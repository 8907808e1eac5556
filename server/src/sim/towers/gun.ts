import type { World } from '#server/sim/world.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import type { Gun } from '#shared/content/towers.ts';
import { harmMonster } from './harm.ts';
import { monstersInLine } from './line-of-fire.ts';
import { isInSight } from './sighting.ts';
import type { Tower } from './towers.ts';
import { monsterMiddle, towerPivot } from '#shared/build/tower-aim.ts';

/** A straight shot along the barrel, judged at once. */
export function fireGun(world: World, tower: Tower, gun: Gun): void {
  const pivot = towerPivot(tower);
  tower.shots = (tower.shots + 1) & 255;
  let pierced = 0;
  for (const { slot } of monstersInLine(world, tower, towerRange(tower), gun.shotRadius)) {
    // The shot is wide enough to brush a monster on the far side of a wall that it runs along.
    if (slot !== tower.target && !isInSight(world, pivot, monsterMiddle(world.horde, slot))) continue;
    harmMonster(world, tower, gun, slot);
    if (++pierced === gun.pierce) return;
  }
}

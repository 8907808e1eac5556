import { monstersInSphere } from '#server/sim/horde/queries.ts';
import { findMonster } from '#server/sim/horde/targeting.ts';
import type { World } from '#server/sim/world.ts';
import { flyRocket, launchFrom, monsterMiddle, stopsTowerShots, towerPivot } from '#shared/build/tower-aim.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import { type Launcher, ROCKET, TOWERS } from '#shared/content/towers.ts';
import { distance, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { harmMonster } from './harm.ts';
import { aimAt, isInSight, isPrey, targetPoint } from './sighting.ts';
import type { Rocket, Tower } from './towers.ts';

/** Ids stay below this, where each takes one byte. */
const ROCKET_IDS = 128;
/** A rocket that meets a solid bursts this far off it, so that the blast is on one side only. */
const STAND_OFF = 0.15;

function announce(world: World, { id, tower, target }: Rocket): void {
  world.notices.push({ event: { type: 'rocket', id, tower: tower.slot, target } });
}

export function launchRocket(world: World, tower: Tower): void {
  const { target, targetGeneration } = tower;
  const id = world.towers.rocketsFired++ % ROCKET_IDS;
  const rocket: Rocket = Object.assign(launchFrom(tower), { id, tower, target, targetGeneration });
  world.towers.rockets.add(rocket);
  announce(world, rocket);
}

function end(world: World, rocket: Rocket, { x, y, z }: Vec3, spent: boolean): void {
  world.towers.rockets.delete(rocket);
  world.notices.push({ event: { type: 'rocketBurst', id: rocket.id, at: vec3(x, y, z), spent } });
}

function burst(world: World, rocket: Rocket, launcher: Launcher, at: Vec3): void {
  const { blastRadius, blastVictims } = launcher;
  const isOpen = !world.site.physics.near(at, vec3(blastRadius, blastRadius, blastRadius)).some(stopsTowerShots);
  const nearest = monstersInSphere(world, at, blastRadius)
    .map((slot) => ({ slot, middle: monsterMiddle(world.horde, slot) }))
    .sort((a, b) => distance(at, a.middle) - distance(at, b.middle));
  let hurt = 0;
  for (const { slot, middle } of nearest) {
    if (!isOpen && !isInSight(world, at, middle)) continue;
    harmMonster(world, rocket.tower, launcher, slot);
    if (++hurt === blastVictims) break;
  }
  end(world, rocket, at, false);
}

/** Turns to the monster nearest to the rocket among those in its tower's range. */
function retarget(world: World, rocket: Rocket, launcher: Launcher): Vec3 | undefined {
  const pivot = towerPivot(rocket.tower);
  const range = towerRange(rocket.tower);
  const inRange = (slot: number): boolean => isPrey(world, launcher, pivot, range, slot);
  aimAt(world, rocket, findMonster(world, rocket, range + distance(pivot, rocket), 'closest', inRange));
  if (rocket.target >= 0) announce(world, rocket);
  return targetPoint(world, rocket);
}

function stepRocket(world: World, rocket: Rocket, launcher: Launcher, seconds: number): void {
  const point = targetPoint(world, rocket) ?? retarget(world, rocket, launcher);
  if (!point || rocket.age >= ROCKET.fuelSeconds) return end(world, rocket, rocket, true);
  const from = vec3(rocket.x, rocket.y, rocket.z);
  flyRocket(rocket, point, seconds);
  const arrives = distance(from, point) <= distance(from, rocket) + ROCKET.fuseMetres;
  const wall = world.site.physics.castBetween(from, arrives ? point : rocket, stopsTowerShots);
  if (wall) burst(world, rocket, launcher, pointAlong(wall.point, wall.normal, STAND_OFF));
  else if (arrives) burst(world, rocket, launcher, point);
}

export function stepRockets(world: World, seconds: number): void {
  for (const rocket of world.towers.rockets) {
    const { weapon } = TOWERS[rocket.tower.kind];
    if (weapon?.type === 'launcher') stepRocket(world, rocket, weapon, seconds);
  }
}

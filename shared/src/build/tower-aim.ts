import { ROCKET, TOWER_BODY, TOWER_TIERS, type TowerWeapon } from '#shared/content/towers.ts';
import {
  angleBetween,
  anglesTo,
  clamp,
  DEGREE,
  directionOf,
  dot,
  pointAlong,
  raised,
  turnTowards,
  vec3,
  type Vec3,
} from '#shared/core/math.ts';
import { definitionOf, type MonsterColumns } from '#shared/net/monster-columns.ts';
import type { Body } from '#shared/world/physics.ts';

/** Where a tower's head or a rocket points. */
export interface Heading {
  yaw: number;
  pitch: number;
}

export interface RocketFlight extends Vec3, Heading {
  /** Seconds since its launch. */
  age: number;
}

export function towerPivot(base: Vec3): Vec3 {
  return raised(base, TOWER_BODY.pivotHeight);
}

/** Towers shoot past one another, and nothing else. */
export function stopsTowerShots({ owner }: Body): boolean {
  return owner.type !== 'tower';
}

export function monsterMiddle(monsters: MonsterColumns, slot: number): Vec3 {
  const { height } = definitionOf(monsters, slot);
  return vec3(monsters.x[slot], monsters.y[slot] + height / 2, monsters.z[slot]);
}

/** Turns by no more than `radians` about each axis, and returns how many degrees off the point it still is. */
function turnTo(heading: Heading, from: Vec3, point: Vec3, radians: number): number {
  const wanted = anglesTo(from, point);
  heading.yaw = angleBetween(0, turnTowards(heading.yaw, wanted.yaw, radians));
  heading.pitch = turnTowards(heading.pitch, wanted.pitch, radians);
  const alike = dot(directionOf(heading.yaw, heading.pitch), directionOf(wanted.yaw, wanted.pitch));
  return Math.acos(clamp(alike, -1, 1)) / DEGREE;
}

/** A head turns this way on the server, and again on each client, which is told only its target. Returns degrees off. */
export function turnHead(
  tower: Heading & Vec3 & { readonly tier: number },
  weapon: TowerWeapon,
  point: Vec3,
  seconds: number,
): number {
  const radians = weapon.turnDegreesPerSecond * TOWER_TIERS[tower.tier].turning * DEGREE * seconds;
  return turnTo(tower, towerPivot(tower), point, radians);
}

export function launchFrom(tower: Heading & Vec3): RocketFlight {
  const { x, y, z } = towerPivot(tower);
  return { x, y, z, yaw: tower.yaw, pitch: Math.max(0, tower.pitch) + ROCKET.loftDegrees * DEGREE, age: 0 };
}

/** Turns a rocket towards a point, if it has one, and moves it on. Both sides fly it, so its path is never sent. */
export function flyRocket(rocket: RocketFlight, point: Vec3 | undefined, seconds: number): void {
  const turning = ROCKET.turnDegreesPerSecond + ROCKET.turnGainDegrees * rocket.age;
  if (point) turnTo(rocket, rocket, point, turning * DEGREE * seconds);
  const speed = Math.min(ROCKET.topSpeed, ROCKET.launchSpeed + ROCKET.thrust * rocket.age);
  Object.assign(rocket, pointAlong(rocket, directionOf(rocket.yaw, rocket.pitch), speed * seconds));
  rocket.age += seconds;
}

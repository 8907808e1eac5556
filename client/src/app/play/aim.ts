import { HERO, SHURIKEN } from '#shared/content/hero.ts';
import { anglesTo, pointAlong, type Vec3 } from '#shared/core/math.ts';
import { definitionOf, isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';
import type { PlayerState } from '#shared/net/state.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Session } from '#shared/session/session.ts';
import { type Beam, beamEntry } from '#shared/world/beam.ts';
import type { Owner } from '#shared/world/physics.ts';
import type { ShoulderCamera } from './shoulder-camera.ts';

/** Aiming at anything nearer would send a throw sideways, since the crosshair's line runs beside the hero. */
const MIN_AIM_DISTANCE = 1.5;

/** What the crosshair is on, and the angles from the hero's chest to it. */
export interface Aim {
  readonly point: Vec3;
  readonly distance: number;
  readonly yaw: number;
  readonly pitch: number;
  /** Undefined for a monster or the sky. */
  readonly owner: Owner | undefined;
  readonly teammate: PlayerState | undefined;
}

/** How far along a beam it enters each living monster in its way, nearest first. */
export function monsterEntries(monsters: MonsterColumns, beam: Beam): number[] {
  const entries: number[] = [];
  for (let slot = 0; slot < monsters.extent; slot++) {
    if (!isAlive(monsters.state[slot])) continue;
    const body = definitionOf(monsters, slot);
    const entry = beamEntry(beam, monsters.x[slot], monsters.y[slot], monsters.z[slot], body);
    if (entry >= 0) entries.push(entry);
  }
  return entries.sort((a, b) => a - b);
}

export function takeAim({ site, monsters, hero, state, me }: Session, camera: ShoulderCamera): Aim {
  const { shoulder: from, direction } = camera;
  const solid = site.physics.castRay(from, direction, SHURIKEN.range);
  const beam = { from, direction, reach: solid?.distance ?? SHURIKEN.range, radius: SHURIKEN.radius };
  const monster = monsterEntries(monsters, beam).at(0);
  // The beam is as wide as a shuriken, so the body itself lies that much further on.
  const distance = monster === undefined ? beam.reach : Math.min(beam.reach, monster + SHURIKEN.radius * 2);
  const teammate = [...state.players.values()].find(
    (player) => player !== me && beamEntry(beam, player.hero.x, player.hero.y, player.hero.z, HERO) >= 0,
  );
  const angles = anglesTo(chestOf(hero), pointAlong(from, direction, Math.max(distance, MIN_AIM_DISTANCE)));
  const owner = monster === undefined ? solid?.body.owner : undefined;
  return { point: pointAlong(from, direction, distance), distance, ...angles, owner, teammate };
}

import { settings } from '#client/settings/settings.ts';
import { TITLE_BEARING, titleFlight } from '#client/view/stage/flights.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { toWorld } from '#shared/world/solid.ts';
import { GOLDEN_HOUR } from './play/sky-clock.ts';
import type { Scene, Shot } from './scene.ts';

const FIELD_OF_VIEW = 54;
/** By seat. Places are from the Nexus, with the camera along +Z, and turns from facing away from the camera. */
const PARTY = [
  { at: vec3(1.1, 0, 13.9), turn: 0.55, weapon: Weapon.Katana },
  { at: vec3(3, 0, 11.4), turn: 0.9, weapon: Weapon.Shuriken },
  { at: vec3(-1.7, 0, 11.2), turn: -0.5, weapon: Weapon.Shuriken },
] as const;
const AT_EASE = { vx: 0, vy: 0, vz: 0, grounded: true, down: false, reviving: false, building: false } as const;

/** Three ninjas wait for the night before the Nexus. Returns where the camera is. */
export function drawTitleScene(scene: Scene, level: Level, seconds: number, dt: number): Shot {
  const shot = titleFlight(level, settings.peek().reducedMotion ? 0 : seconds);
  for (const [seat, { at, turn, weapon }] of PARTY.entries()) {
    const feet = toWorld(level.nexus ?? vec3(), TITLE_BEARING, at);
    const yaw = TITLE_BEARING + Math.PI + turn;
    scene.heroes.add(seat);
    scene.heroes.update(seat, { ...AT_EASE, ...feet, yaw, weapon, aimPitch: 0, opacity: 1 }, dt);
  }
  const calm = { dt, raining: false, monsters: undefined };
  const sight = { shot, focus: shot.position, fieldOfView: FIELD_OF_VIEW };
  scene.draw({ ...calm, ...sight, seconds, clock: 0, cycle: GOLDEN_HOUR, nexusHealth: 1 });
  return shot;
}

/** Frees their figures for the players. */
export function clearTitleScene({ heroes }: Scene): void {
  for (const seat of PARTY.keys()) heroes.remove(seat);
}

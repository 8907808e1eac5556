import { hurtNexus, hurtPiece, hurtPlayer } from '#server/sim/combat/damage.ts';
import type { World } from '#server/sim/world.ts';
import { type Slot, slotCenter } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { WALKER } from '#shared/content/monsters.ts';
import { angleBetween, turnTowards, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { nexusOf } from '#shared/world/level.ts';
import { breedOf, STEP_SECONDS, stepsOf } from './breeds.ts';
import { feetOf } from './footing.ts';
import { halt, type Horde, Target } from './pool.ts';

/** It closes to this share of its reach before it winds up, so that a small step back does not dodge the blow. */
export const CLOSING_SHARE = 0.7;
/** A blow misses a player who is further round than this from where the monster faces. */
const SWING_RADIANS = 1.2;
/** Blows start this far above the feet: under any ceiling that a monster can stand beneath. */
const SHOULDER = WALKER.headroom - 0.3;

function bodyOf({ horde, site }: World, target: number): Vec3 | undefined {
  if (target === Target.Nexus) return nexusOf(site.level);
  return target >= 0 ? horde.quarries[target]?.hero : undefined;
}

/** Whether the Nexus or a player is near enough to hit, walls aside. */
export function isInReach(world: World, slot: number, target: number, closing: boolean): boolean {
  const { horde } = world;
  const body = bodyOf(world, target);
  if (!body) return false;
  const { radius, reach, height } = breedOf(horde, slot);
  const size = target === Target.Nexus ? NEXUS : HERO;
  const range = radius + size.radius + (closing ? reach * CLOSING_SHARE : reach);
  const rise = body.y - horde.y[slot];
  const squared = (body.x - horde.x[slot]) ** 2 + (body.z - horde.z[slot]) ** 2;
  return squared <= range * range && rise <= height + reach / 2 && rise >= -size.height;
}

/** Whether nothing solid stands between a monster and the Nexus or a player. */
export function hasClearSwing(world: World, slot: number, target: number): boolean {
  const body = bodyOf(world, target);
  if (!body) return false;
  const shoulder = feetOf(world.horde, slot);
  shoulder.y += SHOULDER;
  const hit = world.site.physics.castBetween(shoulder, vec3(body.x, body.y + HERO.chestHeight, body.z));
  return !hit || (target === Target.Nexus && hit.body.owner.type === 'nexus');
}

function bearingOf({ x, z }: Horde, slot: number, body: Vec3): number {
  return yawOf(body.x - x[slot], body.z - z[slot]);
}

export function windUp(world: World, slot: number, target: number): void {
  const { horde } = world;
  halt(horde, slot, MonsterState.WindUp, stepsOf(breedOf(horde, slot).strikes[0].windUpSeconds));
  horde.victim[slot] = target;
  if (target >= 0) horde.chaseTick[slot] = world.tick;
}

/** Without a `yaw`, it faces the middle of the piece. */
export function windUpAtPiece(world: World, slot: number, piece: Slot, yaw?: number): void {
  const { horde } = world;
  windUp(world, slot, Target.Piece);
  horde.victimPiece[slot] = piece;
  horde.yaw[slot] = yaw ?? bearingOf(horde, slot, slotCenter(piece));
}

export function turnToVictim(world: World, slot: number): void {
  const { horde } = world;
  const body = bodyOf(world, horde.victim[slot]);
  if (!body) return;
  const turn = breedOf(horde, slot).turnRadiansPerSecond * STEP_SECONDS;
  horde.yaw[slot] = angleBetween(0, turnTowards(horde.yaw[slot], bearingOf(horde, slot, body), turn));
}

/** The end of a wind-up. The blow lands if its victim is still there to be hit. */
export function strike(world: World, slot: number): void {
  const { horde } = world;
  const breed = breedOf(horde, slot);
  const victim = horde.victim[slot];
  halt(horde, slot, MonsterState.Strike, stepsOf(breed.strikes[0].strikeSeconds));
  if (victim === Target.Piece) {
    hurtPiece(world, horde.victimPiece[slot], breed.pieceDamage);
    return;
  }
  if (!isInReach(world, slot, victim, false) || !hasClearSwing(world, slot, victim)) return;
  if (victim === Target.Nexus) {
    hurtNexus(world, breed.nexusDamage);
    return;
  }
  const player = horde.quarries[victim];
  if (!player || Math.abs(angleBetween(horde.yaw[slot], bearingOf(horde, slot, player.hero))) > SWING_RADIANS) return;
  hurtPlayer(world, player, breed.playerDamage, feetOf(horde, slot), breed.strikes[0].shove);
}

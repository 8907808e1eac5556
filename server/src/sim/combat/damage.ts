import { hurtBoss } from '#server/sim/boss/wounds.ts';
import { removePieces } from '#server/sim/building/pieces.ts';
import { hurtProp } from '#server/sim/defense/props.ts';
import { isAfflicted, knockBack, staggerMonster } from '#server/sim/horde/afflictions.ts';
import { woundMonster } from '#server/sim/horde/wounds.ts';
import { isInPlay, jolt, type Player } from '#server/sim/party/player.ts';
import { earnBounty } from '#server/sim/towers/solar.ts';
import { hurtTower } from '#server/sim/towers/towers.ts';
import type { World } from '#server/sim/world.ts';
import type { Slot } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { ARMOUR_POINTS, RUPTURE_FACTOR } from '#shared/content/skills.ts';
import { GUARD } from '#shared/content/weapons.ts';
import { directionOf, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isAlive, slotOfMonster } from '#shared/net/monster-columns.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { Blow, Victim } from './blow.ts';
import { isArmoured, wardOf } from './wards.ts';

/**
 * What a blow would do. The order is: a dodge or a parry, Rupture, Curse Armour, a guard. Armour comes before the guard
 * so that the two together never stop a blow whole.
 */
export function weigh(world: World, victim: Victim, { damage, tick = world.tick }: Blow): number {
  const player = victim.type === 'player' ? victim.player : undefined;
  const ward = player && wardOf(player, tick);
  if (ward === 'dodge' || ward === 'parry') return 0;
  const ruptured = victim.type === 'monster' && isAfflicted(world, victim.slot, 'rupture');
  const raw = ruptured ? damage * RUPTURE_FACTOR : damage;
  const past = player && isArmoured(player, tick) ? Math.max(0, raw - ARMOUR_POINTS) : raw;
  return ward === 'guard' ? past * GUARD.damageShare : past;
}

/** The one way in which anything is damaged. Returns the damage done. */
export function dealDamage(world: World, victim: Victim, blow: Blow): number {
  if (!isUnderWay(world)) return 0;
  const damage = weigh(world, victim, blow);
  switch (victim.type) {
    case 'player':
      return meetBlow(world, victim.player, damage, blow);
    case 'monster':
      return hurtMonster(world, victim.slot, damage, blow);
    case 'boss':
      return hurtBoss(world, damage, blow.by);
    case 'prop':
      return hurtProp(world, victim.index, damage, blow.from) ? damage : 0;
    case 'piece':
      if (world.towers.bySlot.has(victim.slot)) hurtTower(world, victim.slot, damage);
      else hurtPiece(world, victim.slot, damage);
      return damage;
    case 'nexus':
      hurtNexus(world, damage);
      return damage;
  }
}

function meetBlow(world: World, player: Player, damage: number, blow: Blow): number {
  if (!isInPlay(player)) return 0;
  const { from, shove = 0, monster = 0, tick = world.tick } = blow;
  const { health, member } = player;
  const ward = wardOf(player, tick);
  const isFelt = ward === 'parry' || world.tick >= player.safeUntilTick;
  if (ward && isFelt) world.notices.push({ event: { type: 'warded', seat: member.seat, by: ward, from } });
  const attacker = ward === 'parry' ? slotOfMonster(world.horde, monster) : -1;
  if (attacker >= 0) staggerMonster(world, attacker);
  if (damage > 0) hurtPlayer(world, player, damage, from, ward ? shove * GUARD.damageShare : shove);
  return health - player.health;
}

function hurtMonster(world: World, slot: number, damage: number, { by, unaimed, from, shove = 0 }: Blow): number {
  if (!isAlive(world.horde.state[slot])) return 0;
  const dealt = woundMonster(world, slot, damage, by && !unaimed ? by.member.seat : -1);
  const killed = !isAlive(world.horde.state[slot]);
  knockBack(world, slot, from, shove);
  if (killed) {
    world.kills++;
    earnBounty(world, slot);
  }
  if (by) {
    by.ledger.damage += dealt;
    if (killed) by.ledger.kills++;
  }
  return dealt;
}

export function shoveHero(hero: Hero, from: Vec3, speed: number): void {
  const away = directionOf(yawOf(hero.x - from.x, hero.z - from.z), 0);
  Object.assign(hero, { vx: away.x * speed, vy: speed * HERO.shoveLift, vz: away.z * speed });
  hero.grounded = false;
  hero.graceTicks = 0;
  jolt(hero);
}

/** A blow from `from`. `shove` is the speed at which it throws the player back. */
export function hurtPlayer(world: World, player: Player, damage: number, from: Vec3, shove: number): void {
  if (!isUnderWay(world) || !isInPlay(player) || world.tick < player.safeUntilTick) return;
  const { hero } = player;
  const { seat } = player.member;
  player.health = Math.max(0, player.health - damage);
  player.safeUntilTick = world.tick + ticksOf(HERO.mercySeconds);
  world.notices.push({ event: { type: 'playerHurt', seat, damage, from: vec3(from.x, from.y, from.z) } });
  if (shove > 0) shoveHero(hero, from, shove);
  if (player.health > 0) return;
  hero.down = true;
  player.returnTicks = ticksOf(world.stage.returnSeconds);
  jolt(hero);
  world.notices.push({ event: { type: 'playerDown', seat } });
}

export function hurtPiece(world: World, slot: Slot, damage: number): void {
  const piece = world.pieces.bySlot.get(slot);
  if (!piece || !isUnderWay(world)) return;
  piece.health -= damage;
  piece.hits = (piece.hits + 1) & 255;
  world.pieces.changed.add(slot);
  if (piece.health <= 0) removePieces(world, [slot], 'broken');
}

export function hurtNexus(world: World, damage: number): void {
  if (!isUnderWay(world)) return;
  // A siege is a show of strength, and goes on until it is called off.
  world.nexusHealth = Math.max(world.siege ? 1 : 0, world.nexusHealth - damage);
  if (world.nexusHealth === 0) world.phase = 'lost';
}

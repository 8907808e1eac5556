import { removePieces } from '#server/sim/building/pieces.ts';
import { isInPlay, jolt, type Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import type { Slot } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { directionOf, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isUnderWay } from '#shared/net/state.ts';

/** A blow from `from`. `shove` is the speed at which it throws the player back. */
export function hurtPlayer(world: World, player: Player, damage: number, from: Vec3, shove: number): void {
  if (!isUnderWay(world) || !isInPlay(player) || world.tick < player.safeUntilTick) return;
  const { hero } = player;
  const { seat } = player.member;
  player.health = Math.max(0, player.health - damage);
  player.safeUntilTick = world.tick + ticksOf(HERO.mercySeconds);
  world.notices.push({ event: { type: 'playerHurt', seat, damage, from: vec3(from.x, from.y, from.z) } });
  if (shove > 0) {
    const away = directionOf(yawOf(hero.x - from.x, hero.z - from.z), 0);
    Object.assign(hero, { vx: away.x * shove, vy: shove * HERO.shoveLift, vz: away.z * shove });
    hero.grounded = false;
    hero.graceTicks = 0;
    jolt(hero);
  }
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

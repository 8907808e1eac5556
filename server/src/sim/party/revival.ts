import type { World } from '#server/sim/world.ts';
import { HERO, REVIVAL } from '#shared/content/hero.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { canRevive } from '#shared/player/revive.ts';
import { jolt, type Player } from './player.ts';

export function getUp(world: World, player: Player, health: number, helper?: Player): void {
  player.health = health;
  if (!player.hero.down) return;
  player.hero.down = false;
  player.returnTicks = 0;
  player.helpTicks = 0;
  player.safeUntilTick = world.tick + ticksOf(REVIVAL.shieldSeconds);
  jolt(player.hero);
  if (helper) helper.ledger.revives++;
  world.notices.push({ event: { type: 'playerUp', seat: player.member.seat, by: helper?.member.seat ?? -1 } });
}

/** Everyone goes on to the next fight on their feet and whole. */
export function restoreParty(world: World): void {
  for (const player of world.players) getUp(world, player, HERO.health);
}

export function stepRevival(world: World): void {
  for (const fallen of world.players) {
    if (!fallen.hero.down) continue;
    const helper = world.players.find(
      ({ hero }) => isHeld(hero.buttons, Button.Use) && canRevive(world.site, hero, fallen.hero),
    );
    fallen.helpTicks = helper ? fallen.helpTicks + 1 : 0;
    // The wait stands still while help is under way, or it could snatch a player from their rescuer's hands.
    if (!helper) fallen.returnTicks--;
    if (fallen.helpTicks >= ticksOf(REVIVAL.holdSeconds)) {
      getUp(world, fallen, HERO.health * REVIVAL.health, helper);
    } else if (fallen.returnTicks <= 0) {
      world.rules.sendBack(world, fallen);
      getUp(world, fallen, HERO.health);
    }
  }
}

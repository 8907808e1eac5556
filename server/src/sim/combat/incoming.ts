import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { GUARD } from '#shared/content/weapons.ts';
import { clamp, flatDistance } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { AIMED_LAG_TICKS } from '#shared/net/horde-stream/playhead.ts';
import type { Blow } from './blow.ts';
import { dealDamage } from './damage.ts';

const WAIT_TICKS = ticksOf(GUARD.lagSeconds);

/** A monster's blow on a player. It waits until their inputs reach this moment, so that they answer what they saw. */
export function aimAtPlayer({ tick }: World, { defence }: Player, blow: Blow): void {
  defence.waiting.push({ ...blow, tick });
}

function resolveBefore(world: World, player: Player, moment: number): void {
  const { waiting } = player.defence;
  while (waiting.length > 0 && waiting[0].tick < moment) {
    const [blow] = waiting.splice(0, 1);
    if (flatDistance(blow.from, player.hero) <= (blow.reach ?? Infinity)) {
      dealDamage(world, { type: 'player', player }, blow);
    }
  }
}

/** Call before a step. Wind-ups are drawn as their patch arrives, which is ahead of the positions at `seenTick`. */
export function reachMoment(world: World, player: Player, seenTick: number): void {
  const { defence } = player;
  defence.moment = clamp(seenTick + AIMED_LAG_TICKS, Math.max(defence.moment, world.tick - WAIT_TICKS), world.tick);
  resolveBefore(world, player, defence.moment);
}

export function resolveOverdue(world: World, player: Player): void {
  resolveBefore(world, player, world.tick - WAIT_TICKS + 1);
}

import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { addEnergy } from '#shared/combat/curse.ts';
import { ENERGY } from '#shared/content/skills.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import type { Blow } from './blow.ts';
import { dealDamage, weigh } from './damage.ts';
import { heartOf } from './reach.ts';

/** Of the monsters that one blow hurts, its striker is told of this many. The horde's stream shows the rest. */
export const REPORTED_HITS = 5;

function feedCurse({ tick }: World, { hero, fedTicks }: Player): void {
  while (fedTicks.length > 0 && fedTicks[0] <= tick - TICK_RATE) fedTicks.shift();
  if (hero.down || (fedTicks.length + 1) * ENERGY.perKill > ENERGY.killCapPerSecond) return;
  fedTicks.push(tick);
  addEnergy(hero, ENERGY.perKill);
}

/** A player's own blow on a monster. A kill returns energy. */
export function strikeMonster(world: World, slot: number, blow: Blow & { by: Player }, reported = true): void {
  const { horde } = world;
  const { by } = blow;
  if (!isAlive(horde.state[slot])) return;
  const victim = { type: 'monster', slot } as const;
  const damage = Math.round(weigh(world, victim, blow));
  dealDamage(world, victim, blow);
  const killed = !isAlive(horde.state[slot]);
  if (killed) feedCurse(world, by);
  if (!reported) return;
  const at = heartOf(world, slot);
  world.notices.push({ to: by.member.seat, event: { type: 'hit', at, damage, target: 'monster', killed } });
}

export function strikeProp(world: World, by: Player, index: number, at: Vec3, damage: number): void {
  if (dealDamage(world, { type: 'prop', index }, { damage, from: at, by }) === 0) return;
  const killed = world.propHealth[index] === 0;
  world.notices.push({ to: by.member.seat, event: { type: 'hit', at, damage, target: 'prop', killed } });
}

import { dealDamage } from '#server/sim/combat/damage.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { passesSeal, reachesSeal, sealPoint } from '#shared/boss/sight.ts';
import type { Vec3 } from '#shared/core/math.ts';

/** A throw that flew between two points. It is judged against the giant as its thrower's clock has it. */
export function strikeSeal(world: World, by: Player, from: Vec3, to: Vec3, blow: number): void {
  const { boss, site } = world;
  if (!site.boss || boss.status !== 'awake') return;
  const { broken } = boss;
  const at = sealPoint(site.boss, broken, by.hero.clock);
  if (!reachesSeal(by.hero, at) || !passesSeal(from, to, at)) return;
  if (dealDamage(world, { type: 'boss' }, { damage: blow, from, by }) === 0) return;
  const killed = boss.broken > broken;
  world.notices.push({ to: by.member.seat, event: { type: 'hit', at, damage: blow, target: 'monster', killed } });
}

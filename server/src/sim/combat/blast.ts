import { monstersInSphere } from '#server/sim/horde/queries.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { sealPoint } from '#shared/boss/sight.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { dealDamage } from './damage.ts';

/** For dev mode: damages everything within a sphere, players aside, whatever stands in the way. */
export function blast(world: World, by: Player, at: Vec3, radius: number, damage: number): void {
  const blow = { damage, from: at, by };
  for (const slot of monstersInSphere(world, at, radius)) dealDamage(world, { type: 'monster', slot }, blow);
  const { boss, site, tick } = world;
  if (site.boss && boss.status === 'awake' && distance(at, sealPoint(site.boss, boss.broken, tick)) <= radius) {
    dealDamage(world, { type: 'boss' }, blow);
  }
  // All are measured before any is hurt: a broken piece's collider must not be asked anything.
  const owners = world.site.physics
    .near(at, vec3(radius, radius, radius))
    .filter(({ collider }) => distance(at, collider.projectPoint(at, true)?.point ?? at) <= radius)
    .map((body) => body.owner);
  for (const owner of owners) {
    if (owner.type === 'piece' || owner.type === 'prop') dealDamage(world, owner, blow);
    else if (owner.type === 'tower') dealDamage(world, { type: 'piece', slot: owner.slot }, blow);
    else if (owner.type === 'nexus') dealDamage(world, { type: 'nexus' }, blow);
  }
}

import { hurtProp } from '#server/sim/defense/props.ts';
import { monstersInSphere } from '#server/sim/horde/queries.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { hurtNexus, hurtPiece } from './damage.ts';
import { strikeMonster } from './strike.ts';

/** Damages everything within a sphere, players aside. */
export function blast(world: World, attacker: Player, at: Vec3, radius: number, damage: number): void {
  for (const slot of monstersInSphere(world, at, radius)) strikeMonster(world, attacker, slot, damage);
  // All are measured before any is hurt: a broken piece's collider must not be asked anything.
  const owners = world.site.physics
    .near(at, vec3(radius, radius, radius))
    .filter(({ collider }) => distance(at, collider.projectPoint(at, true)?.point ?? at) <= radius)
    .map((body) => body.owner);
  for (const owner of owners) {
    if (owner.type === 'piece') hurtPiece(world, owner.slot, damage);
    else if (owner.type === 'prop') hurtProp(world, owner.index, damage);
    else if (owner.type === 'nexus') hurtNexus(world, damage);
  }
}

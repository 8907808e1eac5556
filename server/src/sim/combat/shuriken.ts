import { strikeSeal } from '#server/sim/boss/seals.ts';
import { monstersAlongRay } from '#server/sim/horde/queries.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { SHURIKEN } from '#shared/content/hero.ts';
import { pointAlong, type Vec3 } from '#shared/core/math.ts';
import { strikeMonster, strikeProp } from './strike.ts';

/** A throw is judged at once, against the horde as its thrower saw it at `tick`, and against the walls as they are. */
export function throwShuriken(
  world: World,
  thrower: Player,
  { from, direction }: { from: Vec3; direction: Vec3 },
  tick: number,
): void {
  const obstacle = world.site.physics.castRay(from, direction, SHURIKEN.range);
  const reach = obstacle?.distance ?? SHURIKEN.range;
  let pierced = 0;
  let flight = reach;
  for (const hit of monstersAlongRay(world, { from, direction, reach, radius: SHURIKEN.radius, tick })) {
    strikeMonster(world, hit.slot, { damage: SHURIKEN.damage, from, by: thrower });
    if (++pierced < SHURIKEN.pierce) continue;
    flight = hit.distance;
    break;
  }
  const { seat } = thrower.member;
  const to = pointAlong(from, direction, flight);
  const owner = obstacle?.body.owner;
  if (pierced < SHURIKEN.pierce && owner?.type === 'prop') strikeProp(world, thrower, owner.index, to, SHURIKEN.damage);
  strikeSeal(world, thrower, from, to, SHURIKEN.damage);
  world.notices.push({ except: seat, event: { type: 'throw', seat, to } });
}

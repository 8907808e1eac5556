import type { BakedLevel } from '#server/nav/nav.ts';
import { teleport } from '#server/sim/party/player.ts';
import { advance, type Puppet, quietWorld } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { HANG } from '#shared/content/parkour.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { fromFrame } from '#shared/world/frame.ts';
import { FOR_EVER } from '#shared/world/hold.ts';
import { BOSS_RIDE } from '#shared/world/mover.ts';
import { wakeBoss } from './boss.ts';

/** The rise, and its notice. */
const WAKING_SECONDS = 6;

export function bodyOf({ site }: World): BossBody {
  if (!site.boss) throw new Error('This level has no lair');
  return site.boss;
}

/** A world in which the giant has just got to its feet, with nobody about. */
export function worldWithBoss(baked: BakedLevel, settings: Partial<RunSettings> = {}): World {
  const world = quietWorld(baked, settings);
  wakeBoss(world);
  advance(world, WAKING_SECONDS);
  return world;
}

/** Plants a hold at a point of the trunk's back or front, and lets a player catch it. */
export function hangAt(world: World, { hero, member }: Puppet, point: Vec3): void {
  const outZ = Math.sign(point.z);
  const id = ++world.holds.lastId;
  const hold = { ...point, outX: 0, outZ, mover: BOSS_RIDE, seat: member.seat, fromTick: 0, untilTick: FOR_EVER };
  world.site.holds.set(id, hold);
  world.holds.owners.set(id, { type: 'mover', index: BOSS_RIDE });
  const feet = vec3(point.x, point.y - HANG.height + 0.4, point.z + outZ * 0.7);
  teleport(hero, fromFrame(bodyOf(world).frameAt(hero.clock), feet));
  hero.climbTicks = 0;
  advance(world, 0.3);
}

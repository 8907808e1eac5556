import { feetAt, monstersInSphere } from '#server/sim/horde/queries.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { covers, type Hitbox } from '#shared/combat/chain.ts';
import { KATANA, KATANA_CHAIN } from '#shared/content/weapons.ts';
import { flatDistance, length2, vec3 } from '#shared/core/math.ts';
import { definitionOf } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';
import { isExposed, propsInReach } from './reach.ts';
import { REPORTED_HITS, strikeMonster, strikeProp } from './strike.ts';

/** The point at which a prop is struck stands for a small body, so that one underfoot is hit too. */
const PROP_POINT = { radius: 0.4, height: 0.4 } as const;

export interface Sweep {
  readonly damage: number;
  readonly hitboxes: readonly Hitbox[];
  /** The most monsters that it hurts, nearest first. */
  readonly cleave: number;
  readonly knockback: number;
}

/** Judged against the horde as its striker saw it at `tick`, and against the walls as they are. */
export function sweep(
  world: World,
  by: Player,
  { damage, hitboxes, cleave, knockback }: Sweep,
  yaw: number,
  tick: number,
): void {
  const from = vec3(by.hero.x, by.hero.y, by.hero.z);
  const chest = chestOf(from);
  const radius = Math.max(...hitboxes.map(({ reach, height }) => length2(reach, height)));
  const covered = monstersInSphere(world, from, radius, tick)
    .map((slot) => ({ slot, feet: feetAt(world, slot, tick) }))
    .filter(({ slot, feet }) => covers(hitboxes, from, yaw, feet, definitionOf(world.horde, slot)))
    .sort((a, b) => flatDistance(from, a.feet) - flatDistance(from, b.feet));
  let struck = 0;
  for (const { slot } of covered) {
    if (struck === cleave) break;
    if (!isExposed(world, chest, slot, tick)) continue;
    strikeMonster(world, slot, { damage, from, by, shove: knockback }, struck++ < REPORTED_HITS);
  }
  for (const { index, at } of propsInReach(world, chest, radius)) {
    if (covers(hitboxes, from, yaw, at, PROP_POINT)) strikeProp(world, by, index, at, damage);
  }
}

export function cut(world: World, by: Player, { strike, yaw }: { strike: number; yaw: number }, tick: number): void {
  const { damage, hitboxes, knockback } = KATANA_CHAIN.strikes[strike];
  sweep(
    world,
    by,
    { damage: Math.round(damage * KATANA.damage), hitboxes, cleave: KATANA.cleave, knockback },
    yaw,
    tick,
  );
}

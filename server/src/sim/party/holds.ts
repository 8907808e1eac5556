import type { World } from '#server/sim/world.ts';
import { MAX_REWIND_SECONDS } from '#shared/content/hero.ts';
import { CRYSTAL } from '#shared/content/parkour.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import { traceCrystal } from '#shared/player/abilities/climb/crystal.ts';
import { FOR_EVER, type Hold } from '#shared/world/hold.ts';
import type { Owner } from '#shared/world/physics.ts';
import type { Player } from './player.ts';

/** A change to a hold takes effect after the next patch, so that no client can see its tick and not know of it. */
const NOTICE_TICKS = TICKS_PER_PATCH * 2;
const MAX_ID = 0xffff;

/** What the server knows of the holds beyond `site.holds`. */
export interface Holds {
  /** What each one that has not been removed is fixed to, oldest first. */
  readonly owners: Map<number, Owner>;
  lastId: number;
  /** The physics' count of removals when the owners were last checked. None falls without adding to it. */
  checkedRemovals: number;
  /** One has come, gone or been given its end since they were last published. */
  changed: boolean;
}

function retire(world: World, id: number, atTick = 0): void {
  const hold = world.site.holds.get(id);
  if (hold) hold.untilTick = Math.max(atTick, world.tick + NOTICE_TICKS);
  world.holds.owners.delete(id);
  world.holds.changed = true;
}

export function throwCrystal(
  world: World,
  thrower: Player,
  shot: { from: Vec3; direction: Vec3 },
  seenTick: number,
): void {
  const { site, holds } = world;
  const { from, direction } = shot;
  const { seat } = thrower.member;
  const { clock } = thrower.hero;
  world.notices.push({ except: seat, event: { type: 'crystal', seat, from, direction, clock } });
  const { path, lodging } = traceCrystal(site, from, direction, clock);
  if (!lodging) return;
  const { point, out, mover, owner } = lodging;
  // If it can be announced in time, it is there just as its thrower sees it land.
  const fromTick = Math.max(seenTick + path.length, world.tick + NOTICE_TICKS);
  const own = [...holds.owners.keys()].filter((id) => site.holds.get(id)?.seat === seat);
  if (own.length >= CRYSTAL.most) retire(world, own[0], fromTick);
  do holds.lastId = (holds.lastId % MAX_ID) + 1;
  while (site.holds.has(holds.lastId));
  const [x, y, z, outX, outZ] = [point.x, point.y, point.z, out.x, out.z].map(Math.fround);
  const hold: Hold = { x, y, z, outX, outZ, mover, seat, fromTick, untilTick: FOR_EVER };
  site.holds.set(holds.lastId, hold);
  holds.owners.set(holds.lastId, owner);
  holds.changed = true;
}

/** Takes down every hold that rides one moving thing. */
export function shatterHoldsOn(world: World, mover: number, atTick: number): void {
  for (const id of world.holds.owners.keys()) if (world.site.holds.get(id)?.mover === mover) retire(world, id, atTick);
}

function hasFallen({ site, propHealth }: World, owner: Owner): boolean {
  if (owner.type === 'section') return !site.sections.includes(owner.id);
  return owner.type === 'piece' ? !site.fort.get(owner.slot) : owner.type === 'prop' && propHealth[owner.index] === 0;
}

/** Takes holds down with what they were fixed to, and forgets those that no player can still be seeing. */
export function stepHolds(world: World): void {
  const { site, holds } = world;
  if (holds.checkedRemovals !== site.physics.removals) {
    holds.checkedRemovals = site.physics.removals;
    for (const [id, owner] of holds.owners) if (hasFallen(world, owner)) retire(world, id);
  }
  if (site.holds.size === holds.owners.size) return;
  const horizon = world.tick - ticksOf(MAX_REWIND_SECONDS);
  site.holds.forEach(({ untilTick }, id) => {
    if (untilTick < horizon) holds.changed = site.holds.delete(id);
  });
}

import { afflict } from '#server/sim/horde/afflictions.ts';
import { monstersInSphere } from '#server/sim/horde/queries.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { traceLob } from '#shared/combat/lob.ts';
import { type LobId, LOBS } from '#shared/content/items.ts';
import { clamp, distance, lerp, raised, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Lobbed, Patch } from './fight.ts';
import { heartOf, isExposed, propsInReach } from './reach.ts';
import { REPORTED_HITS, strikeMonster, strikeProp } from './strike.ts';

/** An item's effect spreads from this far above where it lies, so that a kerb shelters nothing. */
const SPREAD_HEIGHT = 0.5;
const PRICK_SECONDS = 0.5;
/** Caltrops prick only the feet that are within this of their own height. */
const PRICK_RISE = 1;

export function lobItem(world: World, by: Player, lob: { item: LobId; from: Vec3; direction: Vec3 }): void {
  const { item, from, direction } = lob;
  const { seat } = by.member;
  const { path } = traceLob(world.site.physics, item, from, direction);
  world.fight.lobbed.push({ by, item, at: path[path.length - 1], dueTick: world.tick + path.length });
  world.notices.push({ except: seat, event: { type: 'lob', seat, item, from, direction } });
}

function land(world: World, { by, item, at }: Lobbed): void {
  const { radius, effect } = LOBS[item];
  if (effect.kind === 'patch') {
    const { damagePerSecond, seconds } = effect;
    const patch = { ...at, by, radius, damagePerSecond, untilTick: world.tick + ticksOf(seconds) };
    world.fight.patches.set(++world.fight.lastPatchId, patch);
    return;
  }
  const lifted = raised(at, SPREAD_HEIGHT);
  const from = world.site.physics.castBetween(at, lifted) ? at : lifted;
  const shareAt = (point: Vec3): number => lerp(1, effect.edgeShare, clamp(distance(at, point) / radius, 0, 1));
  const exposed = monstersInSphere(world, at, radius).filter((slot) => isExposed(world, from, slot));
  for (const [order, slot] of exposed.entries()) {
    const share = shareAt(heartOf(world, slot));
    const blow = { damage: effect.damage * share, from: at, by, shove: effect.knockback * share };
    strikeMonster(world, slot, blow, order < REPORTED_HITS);
  }
  for (const prop of propsInReach(world, from, radius)) {
    strikeProp(world, by, prop.index, prop.at, Math.round(effect.damage * shareAt(prop.at)));
  }
  world.notices.push({ event: { type: 'blast', at, radius } });
}

function prick(world: World, patch: Patch): void {
  const from = raised(patch, SPREAD_HEIGHT);
  const blow = { damage: patch.damagePerSecond * PRICK_SECONDS, from, by: patch.by, unaimed: true };
  for (const slot of monstersInSphere(world, patch, patch.radius)) {
    if (Math.abs(world.horde.y[slot] - patch.y) > PRICK_RISE || !isExposed(world, from, slot)) continue;
    afflict(world, slot, 'slow', 2 * PRICK_SECONDS);
    strikeMonster(world, slot, blow, false);
  }
}

export function stepLobs(world: World): void {
  const { fight, tick } = world;
  if (fight.lobbed.length > 0) {
    for (const lobbed of fight.lobbed) if (lobbed.dueTick <= tick) land(world, lobbed);
    fight.lobbed = fight.lobbed.filter(({ dueTick }) => dueTick > tick);
  }
  for (const [id, patch] of fight.patches) {
    if (tick >= patch.untilTick) fight.patches.delete(id);
    else if ((patch.untilTick - tick) % ticksOf(PRICK_SECONDS) === 0) prick(world, patch);
  }
}

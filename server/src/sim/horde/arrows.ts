import { dealDamage } from '#server/sim/combat/damage.ts';
import { aimAtPlayer } from '#server/sim/combat/incoming.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import type { Slot } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { ARROW } from '#shared/content/horde.ts';
import type { Bow } from '#shared/content/monsters.ts';
import { angleBetween, anglesTo, clamp, directionOf, pointAlong, type Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { monsterId } from '#shared/net/monster-columns.ts';
import { type Beam, beamEntry } from '#shared/world/beam.ts';
import type { RayHit } from '#shared/world/physics.ts';
import { Target } from './pool.ts';
import { bodyOf, isTarget, markOf, shoulderOf } from './victims.ts';

/** Ids wrap round here, which keeps them to two bytes on the wire. No arrow lives to see its id again. */
const ARROW_IDS = 2 ** 16;
/** A wall that is this near to where an arrow was told to end is the one that clients know of. */
const SAME_PLACE_METRES = 0.1;

/** An arrow in flight. It goes in a straight line, so a step aside is enough to dodge it. */
export interface Arrow {
  readonly id: number;
  readonly from: Vec3;
  readonly direction: Vec3;
  /** To the first solid that lay ahead when it was loosed, or to the end of its flight. */
  readonly metres: number;
  readonly speed: number;
  readonly damage: number;
  readonly archer: number;
  /** What it was meant for: it hurts any player in its way, and no other building than this. */
  readonly target: number;
  readonly tower: Slot;
  flown: number;
}

/** Shoots at where the victim is now, as nearly as the archer has turned. */
export function looseArrow(world: World, slot: number, bow: Bow, damage: number): void {
  const { horde, site } = world;
  const target = horde.victim[slot];
  const body = bodyOf(world, slot, target);
  if (!body) return;
  const from = shoulderOf(horde, slot);
  const { yaw, pitch } = anglesTo(from, markOf(horde, slot, target, body));
  const turn = clamp(angleBetween(horde.yaw[slot], yaw), -ARROW.aimRadians, ARROW.aimRadians);
  const direction = directionOf(horde.yaw[slot] + turn, pitch);
  const flight = bow.rangeMetres * ARROW.overshoot;
  const metres = site.physics.castRay(from, direction, flight)?.distance ?? flight;
  const id = (horde.lastArrowId = (horde.lastArrowId + 1) % ARROW_IDS);
  const { arrowSpeed: speed } = bow;
  const archer = monsterId(horde, slot);
  horde.arrows.push({ id, from, direction, metres, speed, damage, archer, target, tower: horde.tower[slot], flown: 0 });
  const to = pointAlong(from, direction, metres);
  world.notices.push({ event: { type: 'arrow', id, from, to, seconds: metres / speed } });
}

function firstPlayerOn({ horde }: World, beam: Beam): Player | undefined {
  let first: Player | undefined;
  let nearest = Infinity;
  for (const player of horde.quarries) {
    const metres = player ? beamEntry(beam, player.hero.x, player.hero.y, player.hero.z, HERO) : -1;
    if (metres < 0 || metres >= nearest) continue;
    first = player;
    nearest = metres;
  }
  return first;
}

function hitSolid(world: World, { id, from, metres, flown, damage, target, tower }: Arrow, hit: RayHit): void {
  if (flown + hit.distance < metres - SAME_PLACE_METRES) world.notices.push({ event: { type: 'arrowEnd', id } });
  if (!isTarget(hit.body.owner, target, tower)) return;
  dealDamage(world, target === Target.Nexus ? { type: 'nexus' } : { type: 'piece', slot: tower }, { damage, from });
}

/** Returns whether it is still in the air. Solids are looked for again, since a wall may have gone up meanwhile. */
function flyOn(world: World, arrow: Arrow, ticks: number): boolean {
  const { direction, damage } = arrow;
  const from = pointAlong(arrow.from, direction, arrow.flown);
  const left = arrow.metres + SAME_PLACE_METRES - arrow.flown;
  const stretch = Math.min(left, arrow.speed * ticks * TICK_SECONDS);
  const hit = world.site.physics.castRay(from, direction, stretch);
  const player = firstPlayerOn(world, { from, direction, reach: hit?.distance ?? stretch, radius: ARROW.radius });
  if (player) {
    aimAtPlayer(world, player, { damage, from: arrow.from, monster: arrow.archer });
    world.notices.push({ event: { type: 'arrowEnd', id: arrow.id } });
  } else if (hit) {
    hitSolid(world, arrow, hit);
  }
  arrow.flown += stretch;
  return !player && !hit && stretch < left;
}

/** Moves every arrow on by so many ticks. */
export function stepArrows(world: World, ticks: number): void {
  const { arrows } = world.horde;
  let kept = 0;
  for (const arrow of arrows) if (flyOn(world, arrow, ticks)) arrows[kept++] = arrow;
  arrows.length = kept;
}

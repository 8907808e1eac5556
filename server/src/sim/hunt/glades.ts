import { setAllBrains, spawnPatroller } from '#server/sim/horde/spawn.ts';
import { isInPlay } from '#server/sim/party/player.ts';
import { countPresent } from '#server/sim/party/presence.ts';
import { restoreParty } from '#server/sim/party/revival.ts';
import { waveStrength } from '#server/sim/waves/formula.ts';
import type { World } from '#server/sim/world.ts';
import { HUNT, PATROL_GROWTH } from '#shared/content/hunt/waves.ts';
import { directionOf, flatDistance, pointAlong, TAU } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Glade } from '#shared/world/glade.ts';
import { gladeOf, type Hunt } from './hunt.ts';

function postPatrol(world: World, { patrol }: Glade): void {
  if (!patrol) return;
  const { random, settings } = world;
  const players = countPresent(world);
  const table = { rows: [patrol.groups], growth: PATROL_GROWTH };
  const { groups, healthScale, speedScale } = waveStrength(table, {
    before: 0,
    difficulty: settings.difficulty,
    players,
  });
  for (const { kind, count, front, tier } of groups) {
    for (let posted = 0; posted < count; posted++) {
      const way = directionOf(random.range(0, TAU), 0);
      const at = pointAlong(patrol.points[front], way, HUNT.spreadMetres * Math.sqrt(random.next()));
      spawnPatroller(world, patrol, { kind, at, tier, healthScale, speedScale });
    }
  }
}

function moveOn(world: World, hunt: Hunt): void {
  world.notices.push({ event: { type: 'gladeCleared', glade: hunt.glade } });
  restoreParty(world);
  hunt.task = 'reach';
  postPatrol(world, gladeOf(world, ++hunt.glade));
}

export function stepArming(world: World, hunt: Hunt): void {
  if (world.pickups.armed) moveOn(world, hunt);
}

/** A patrol that is picked off from afar has been reached as well. */
export function hasReachedGlade(world: World, hunt: Hunt): boolean {
  const { center, radius, patrol } = gladeOf(world, hunt.glade);
  if (patrol && world.horde.alive === 0) return true;
  return world.players.some((player) => isInPlay(player) && flatDistance(player.hero, center) <= radius);
}

export function isPatrolRoused({ ticks, reachedTick }: Hunt): boolean {
  return ticks - reachedTick >= ticksOf(HUNT.rouseSeconds);
}

export function stepPatrolFight(world: World, hunt: Hunt): void {
  if (world.horde.alive === 0) moveOn(world, hunt);
  else if (hunt.ticks - hunt.reachedTick === ticksOf(HUNT.rouseSeconds)) setAllBrains(world, 'prowler');
}

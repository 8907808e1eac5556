import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import type { Player } from '#server/sim/party/player.ts';
import { countPresent } from '#server/sim/party/presence.ts';
import type { World } from '#server/sim/world.ts';
import { isSealOpen } from '#shared/boss/act.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { BOSS, BOSS_DIFFICULTY, BOSS_PHASES } from '#shared/content/boss.ts';
import { directionOf, pointAlong, TAU } from '#shared/core/math.ts';
import { announce, firstFreeTick } from './schedule.ts';
import { phaseOf } from './state.ts';

/** Minions emerge on a ring this far from the middle of the lair. */
const MINION_RING = 11;

function partyScale(world: World): number {
  return 1 + BOSS.perPlayer * Math.max(0, countPresent(world) - 1);
}

/** Of the seal that is next, when whole. */
function sealHealth(world: World): number {
  return phaseOf(world.boss).health * BOSS_DIFFICULTY[world.settings.difficulty].health * partyScale(world);
}

function callMinions(world: World, { lair }: BossBody): void {
  const { minions } = phaseOf(world.boss);
  const count = Math.round(minions.length * partyScale(world));
  const first = world.random.range(0, TAU);
  for (let index = 0; index < count; index++) {
    const at = pointAlong(lair.at, directionOf(first + (index / count) * TAU, 0), MINION_RING);
    const kind = minions[index % minions.length];
    spawnMonster(world, { kind, brain: 'prowler', at, tier: world.boss.broken, healthScale: 1, speedScale: 1 });
  }
}

function breakSeal(world: World, body: BossBody): void {
  const { boss } = world;
  const isLast = ++boss.broken === BOSS_PHASES.length;
  Object.assign(boss, { seal: isLast ? 0 : 1, climbedTicks: 0, rebuffs: 0 });
  announce(body, firstFreeTick(world), { id: isLast ? 'fall' : 'roar' });
  if (!isLast) return callMinions(world, body);
  boss.status = 'dying';
  slayAllMonsters(world);
}

/** Damages the seal that is open, if one is. Returns the damage done. */
export function hurtBoss(world: World, damage: number, by: Player | undefined): number {
  const { boss, site, tick } = world;
  if (!site.boss || !isSealOpen(site.boss.acts, tick)) return 0;
  const health = sealHealth(world);
  const dealt = Math.min(damage, boss.seal * health);
  boss.seal -= damage / health;
  if (by) by.ledger.damage += dealt;
  // Less than a point of health is rounding.
  if (boss.seal * health >= 1) return dealt;
  breakSeal(world, site.boss);
  if (boss.status === 'dying') {
    world.kills++;
    if (by) by.ledger.kills++;
  }
  return dealt;
}

import type { World } from '#server/sim/world.ts';
import { actAt, endTick } from '#shared/boss/act.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { isOnBoss } from '#shared/boss/sight.ts';
import { aimFist, landBlows } from './blows.ts';
import { decide } from './brain.ts';
import { stepGaze } from './gaze.ts';
import { announce, firstFreeTick } from './schedule.ts';

/** Does nothing unless the level has a boss that is asleep. */
export function wakeBoss(world: World): void {
  const { boss, site, players, tick } = world;
  if (!site.boss || boss.status !== 'asleep') return;
  boss.status = 'awake';
  // While it is still, a clock can be put right unseen, so that the party sees one fight.
  for (const { hero } of players) if (hero.grounded && hero.ride < 0) hero.clock = tick;
  announce(site.boss, firstFreeTick(world), { id: 'rise' });
}

export function isBossAwake({ boss }: World): boolean {
  return boss.status === 'awake';
}

/** True once its fall is over. */
export function isBossDead({ boss }: World): boolean {
  return boss.status === 'dead';
}

function plan(world: World, body: BossBody): void {
  const { boss, tick } = world;
  const { acts } = body;
  const isRebuffing = [acts.at(-1), actAt(acts, tick)].some((act) => act?.id === 'shake' || act?.id === 'thunder');
  const isClimbed = world.players.some(({ hero }) => isOnBoss(hero));
  if (!isRebuffing) boss.climbedTicks = Math.max(0, boss.climbedTicks + (isClimbed ? 1 : -1));
  const fromTick = firstFreeTick(world);
  if (fromTick >= endTick(acts[acts.length - 1])) announce(body, fromTick, decide(world, body, fromTick));
}

export function stepBoss(world: World): void {
  const { boss, site, tick } = world;
  const body = site.boss;
  if (!body || boss.status === 'asleep' || boss.status === 'dead') return;
  if (boss.status === 'awake') plan(world, body);
  else if (tick >= endTick(body.acts[body.acts.length - 1])) boss.status = 'dead';
  aimFist(world, body);
  landBlows(world, body);
  stepGaze(world, body);
}

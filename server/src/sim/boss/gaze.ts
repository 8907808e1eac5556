import { isInPlay } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { actAt } from '#shared/boss/act.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { CLIPS } from '#shared/boss/clips.ts';
import { eyesOf } from '#shared/boss/pose.ts';
import { exposureOf, isInLair } from '#shared/boss/sight.ts';
import { BOSS, BOSS_DIFFICULTY } from '#shared/content/boss.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { strikePlayer } from './blows.ts';
import { phaseOf } from './state.ts';

/** A meter fills in the open, drains as fast out of the giant's sight, and is emptied at once by cover. */
export function stepGaze(world: World, body: BossBody): void {
  const { boss, tick, site, settings } = world;
  const act = actAt(body.acts, tick);
  const isWatching = boss.status === 'awake' && act !== undefined && CLIPS[act.id].blow?.id !== 'roar';
  const pose = body.poseAt(tick);
  const rate = (TICK_SECONDS / phaseOf(boss).gazeSeconds) * BOSS_DIFFICULTY[settings.difficulty].gaze;
  const before = [...boss.gaze];
  boss.gaze.fill(0);
  for (const player of isWatching ? world.players : []) {
    const { hero, member } = player;
    if (!isInPlay(player) || !isInLair(body.lair, hero)) continue;
    const exposure = exposureOf(site.physics, pose, hero);
    if (exposure === 'covered') continue;
    const meter = Math.max(0, before[member.seat] + (exposure === 'exposed' ? rate : -rate));
    if (meter < 1) {
      boss.gaze[member.seat] = meter;
      continue;
    }
    world.notices.push({ event: { type: 'gazeStruck', seat: member.seat } });
    strikePlayer(world, player, { damage: BOSS.gaze.damage, shove: BOSS.gaze.shove, from: eyesOf(pose) });
  }
}

import type { World } from '#server/sim/world.ts';
import { ActState, type BossState } from '#shared/net/boss-state.ts';
import { percent } from '#shared/core/math.ts';

export function publishBoss({ boss, site }: World, shown: BossState): void {
  if (boss.status === 'asleep' && shown.status === 'asleep') return;
  const acts = site.boss?.acts ?? [];
  shown.status = boss.status;
  shown.broken = boss.broken;
  shown.sealPercent = Math.ceil(boss.seal * 100);
  for (const [seat, meter] of boss.gaze.entries()) {
    if (seat >= shown.gaze.length) shown.gaze.push(percent(meter));
    else if (shown.gaze[seat] !== percent(meter)) shown.gaze[seat] = percent(meter);
  }
  while (shown.acts.length > acts.length) shown.acts.pop();
  for (const [index, act] of acts.entries()) {
    if (index >= shown.acts.length) shown.acts.push(new ActState(act));
    else Object.assign(shown.acts[index], act);
  }
}

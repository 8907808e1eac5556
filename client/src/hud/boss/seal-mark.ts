import { paintBadge } from '#client/hud/overlay/markers.ts';
import { type Brush, INK } from '#client/hud/overlay/paint.ts';
import type { Projector } from '#client/hud/overlay/projector.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';

/** It shows through the giant, so that a seal on its far side can be found. */
export function paintSealMark(brush: Brush, projector: Projector, scene: Scene): void {
  const { seal } = scene;
  if (!seal) return;
  const badge = { icon: 'focus', colour: INK.gold, caption: 'Seal' } as const;
  paintBadge(brush, projector.pin(seal.x, seal.y, seal.z), scene, badge);
}

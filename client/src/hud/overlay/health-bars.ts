import { slotCenter } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { clamp } from '#shared/core/math.ts';
import { paintBadge } from './markers.ts';
import type { MonsterBar } from './monster-bars.ts';
import { type Brush, INK, paintBar, paintIcon } from './paint.ts';
import type { Projector } from './projector.ts';
import type { Scene } from './scene.ts';

const NEXUS_HEADROOM_METRES = 1.4;
/** Bars show through walls, so those on the far side of a fort fade rather than crowd the view. */
const PIECE_BAR_METRES = { clear: 14, gone: 48 } as const;
const LOW_SHARE = 0.35;
const FULL_SIZE_METRES = 12;

/** Things shrink with distance, but less than the world does, so that they stay readable. */
function sizeAt(depth: number): number {
  return clamp(Math.sqrt(FULL_SIZE_METRES / depth), 0.55, 1.2);
}

export function paintNexusBar(brush: Brush, projector: Projector, scene: Scene): void {
  const { session, watch, messages } = scene.game;
  if (!session.site.level.nexus) return;
  const { x, y, z } = session.site.level.nexus;
  const isUnderAttack = messages.nexusAlarm.list.peek().length > 0;
  const spot = projector.pin(x, y + NEXUS.height + NEXUS_HEADROOM_METRES, z);
  if (spot.bearing !== undefined) {
    if (isUnderAttack) paintBadge(brush, spot, scene, { icon: 'nexus', colour: INK.danger, caption: 'Nexus' });
    return;
  }
  const style = { width: 72, height: 5, colour: isUnderAttack ? INK.danger : INK.nexus };
  paintBar(brush, spot, watch.run.peek().nexusHealth / NEXUS.health, style);
  paintIcon(brush, { x: spot.x - style.width / 2 - 10, y: spot.y }, 'nexus', 14, style.colour);
}

export function paintPieceBars(brush: Brush, projector: Projector, { game, nowMs }: Scene): void {
  game.pieceBars.forEach(nowMs, (slot) => {
    const piece = game.watch.pieces.get(slot);
    const { x, y, z } = slotCenter(slot);
    const spot = projector.project(x, y, z);
    if (!piece || !spot || spot.depth > PIECE_BAR_METRES.gone) return;
    const share = piece.health / MATERIALS[piece.plan.material].health;
    const colour = piece.raisedPercent < 100 ? INK.good : share < LOW_SHARE ? INK.danger : INK.gold;
    const size = sizeAt(spot.depth);
    const { clear, gone } = PIECE_BAR_METRES;
    brush.globalAlpha = Math.min(1, (gone - spot.depth) / (gone - clear));
    paintBar(brush, spot, share, { width: 54 * size, height: 5 * size, colour });
  });
  brush.globalAlpha = 1;
}

export function paintMonsterBars(brush: Brush, bars: readonly MonsterBar[]): void {
  for (const bar of bars) {
    const size = sizeAt(bar.depth);
    paintBar(brush, bar, bar.share, { width: (14 + 42 * bar.radius) * size, height: 4 * size, colour: INK.danger });
  }
}

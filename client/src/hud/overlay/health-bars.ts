import { slotCenter } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { clamp, type Vec3 } from '#shared/core/math.ts';
import { paintBadge } from './markers.ts';
import type { MonsterBar } from './monster-bars.ts';
import { type Brush, INK, paintBar, paintIcon } from './paint.ts';
import type { PinnedSpot, Projector } from './projector.ts';
import type { Scene } from './scene.ts';

const NEXUS_HEADROOM_METRES = 0.8;
/** The wide rim parts it from the crystal and its beam, which have its colour. */
const NEXUS_BAR = { width: 84, height: 6, rim: 3 } as const;
/** Pixels from the top of the screen, with room for one ribbon. */
const BELOW_PHASE_BAR = 124;
const UNSEEN_NEXUS_OPACITY = 0.7;
/** Bars show through walls, so those on the far side of a fort fade rather than crowd the view. */
const PIECE_BAR_METRES = { clear: 14, gone: 48 } as const;
const LOW_SHARE = 0.35;
const FULL_SIZE_METRES = 12;

/** Things shrink with distance, but less than the world does, so that they stay readable. */
function sizeAt(depth: number): number {
  return clamp(Math.sqrt(FULL_SIZE_METRES / depth), 0.55, 1.2);
}

/** Over its tip. From close by, where that is out of view, it comes down the crystal as far as it must. */
function spotOverNexus(projector: Projector, { x, y, z }: Vec3): PinnedSpot {
  const top = projector.pin(x, y + NEXUS.height + NEXUS_HEADROOM_METRES, z);
  if (top.bearing === undefined) return { ...top, y: Math.max(top.y, BELOW_PHASE_BAR) };
  const body = projector.project(x, y + NEXUS.height / 2, z) ?? projector.project(x, y + NEXUS.radius, z);
  return body ? { x: body.x, y: BELOW_PHASE_BAR, bearing: undefined } : top;
}

export function paintNexusBar(brush: Brush, projector: Projector, scene: Scene): void {
  const { session, watch, messages } = scene.game;
  const { nexus } = session.site.level;
  if (!nexus) return;
  const isUnderAttack = messages.nexusAlarm.list.peek().length > 0;
  const share = watch.run.peek().nexusHealth / NEXUS.health;
  const colour = isUnderAttack ? INK.danger : INK.nexus;
  const spot = spotOverNexus(projector, nexus);
  if (spot.bearing === undefined) {
    paintBar(brush, spot, share, { ...NEXUS_BAR, colour });
    paintIcon(brush, { x: spot.x - NEXUS_BAR.width / 2 - 13, y: spot.y }, 'nexus', 16, colour);
    return;
  }
  const caption = isUnderAttack ? 'Nexus' : '';
  brush.globalAlpha = isUnderAttack ? 1 : UNSEEN_NEXUS_OPACITY;
  paintBadge(brush, spot, scene, {
    icon: 'nexus',
    colour,
    caption,
    isQuiet: !isUnderAttack,
    progress: { share, colour },
  });
  brush.globalAlpha = 1;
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

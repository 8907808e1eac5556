import { type Brush, fillOutlined, INK, paintText, strokeOutlined, traceCircle } from '#client/hud/overlay/paint.ts';
import type { Projector } from '#client/hud/overlay/projector.ts';
import { ringAbout, traceLine } from '#client/hud/overlay/world-lines.ts';
import { directionOf, pointAlong, raised, type Vec3 } from '#shared/core/math.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import type { Editor } from './editor.ts';

const POLE_METRES = 4;
const NAMED_WITHIN_METRES = 140;
const FACING_METRES = 3;
const GROUND_RING_METRES = 0.7;
const BADGE_RADIUS = 10;

function paintLine(brush: Brush, projector: Projector, points: readonly Vec3[], colour: string): void {
  traceLine(brush, projector, points);
  strokeOutlined(brush, colour, 1.5);
}

function paintCheckpoint(
  brush: Brush,
  projector: Projector,
  checkpoint: Checkpoint,
  index: number,
  colour: string,
): void {
  const { at, yaw, radius, name } = checkpoint;
  const top = raised(at, POLE_METRES);
  const spot = projector.project(top.x, top.y, top.z);
  paintLine(brush, projector, ringAbout(at, radius), colour);
  paintLine(brush, projector, [top, at, pointAlong(at, directionOf(yaw, 0), FACING_METRES)], colour);
  if (!spot) return;
  traceCircle(brush, spot, BADGE_RADIUS);
  fillOutlined(brush, INK.panel);
  paintText(brush, spot, String(index + 1), { size: 13, colour });
  if (spot.depth < NAMED_WITHIN_METRES)
    paintText(brush, { x: spot.x, y: spot.y - BADGE_RADIUS * 2 }, name, { size: 14, colour });
}

/** Each checkpoint's number, reach and facing, and where a new one would land. */
export function paintEditorMarks(brush: Brush, projector: Projector, editor: Editor): void {
  const { checkpoints, index: selected } = editor.list;
  for (const [index, checkpoint] of checkpoints.peek().entries()) {
    paintCheckpoint(brush, projector, checkpoint, index, index === selected.peek() ? INK.gold : INK.text);
  }
  const ground = editor.findGround();
  if (ground) paintLine(brush, projector, ringAbout(ground.point, GROUND_RING_METRES), INK.good);
}

import { isEdge } from '#shared/world/forest-structures.ts';
import type { Level } from '#shared/world/level.ts';
import type { Brush } from '#client/hud/overlay/paint.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import { paintGoalMark, paintWaypoint } from './goal-marks.ts';
import type { MapView } from './map-view.ts';

const BAMBOO = { shade: '#0f2a22e6', leaf: '#3f7a4c', glade: '#86a85040', gap: 3.2, leafMetres: 0.9 } as const;

/** On a level's picture, in metres: lightens the open ground, and hatches the bamboo round it with leaves. */
export function paintBamboo(brush: Brush, { structures, halfSize }: Level): void {
  const edge = structures.filter(isEdge);
  if (edge.length === 0) return;
  const { shade, leaf, glade, gap, leafMetres } = BAMBOO;
  const outline = new Path2D();
  for (const { at } of edge) outline.lineTo(at.x, at.z);
  outline.closePath();
  brush.save();
  brush.fillStyle = glade;
  brush.fill(outline);
  outline.rect(-halfSize, -halfSize, halfSize * 2, halfSize * 2);
  brush.clip(outline, 'evenodd');
  brush.fillStyle = shade;
  brush.fillRect(-halfSize, -halfSize, halfSize * 2, halfSize * 2);
  brush.beginPath();
  for (let [row, z] = [0, -halfSize]; z < halfSize; row++, z += gap) {
    for (let x = -halfSize + ((row % 2) * gap) / 2; x < halfSize; x += gap) {
      for (const lean of [-0.6, 0, 0.6]) {
        brush.moveTo(x + lean * 0.3, z);
        brush.lineTo(x + lean, z + leafMetres);
      }
    }
  }
  brush.strokeStyle = leaf;
  brush.lineWidth = 0.16;
  brush.stroke();
  brush.restore();
}

/** A hunt's glades. Its goal stays on the minimap however far away it is. */
export function paintGlades(brush: Brush, view: MapView, { game }: Scene): void {
  const { glades } = game.session.site.level;
  if (!glades) return;
  const { glade } = game.watch.run.peek();
  for (const [index, { center }] of glades.entries()) {
    if (index !== glade) paintWaypoint(brush, view, center, index < glade);
  }
  paintGoalMark(brush, view, game.goal?.at ?? glades[glade].center);
}

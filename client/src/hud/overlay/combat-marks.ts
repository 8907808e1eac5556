import { angleBetween, anglesTo, TAU } from '#shared/core/math.ts';
import { type Brush, INK, stepFrom } from './paint.ts';
import type { Projector } from './projector.ts';
import type { Scene } from './scene.ts';

const WOUND = { radius: 120, halfAngle: 0.38, thickness: 9, point: 24 } as const;

export function paintHitMarkers(brush: Brush, { center }: Projector, scene: Scene): void {
  scene.game.hitMarkers.forEach(scene.nowMs, ({ killed }, age) => {
    const inner = 7 + age * 4;
    brush.save();
    brush.globalAlpha = 1 - age * age;
    brush.lineCap = 'round';
    brush.beginPath();
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((arm + 0.5) * TAU) / 4;
      const from = stepFrom(center, angle, inner);
      const to = stepFrom(center, angle, inner + (killed ? 10 : 6));
      brush.moveTo(from.x, from.y);
      brush.lineTo(to.x, to.y);
    }
    brush.strokeStyle = INK.shade;
    brush.lineWidth = 4;
    brush.stroke();
    brush.strokeStyle = killed ? INK.danger : INK.text;
    brush.lineWidth = 2;
    brush.stroke();
    brush.restore();
  });
}

/** A pointed crescent round the crosshair: at the top for a blow from ahead, and at the bottom for one from behind. */
export function paintWounds(brush: Brush, { center }: Projector, scene: Scene): void {
  const { radius, halfAngle, thickness, point } = WOUND;
  scene.game.wounds.forEach(scene.nowMs, (from, age) => {
    const turnLeft = angleBetween(scene.cameraYaw, anglesTo(scene.hero, from).yaw);
    const tip = stepFrom({ x: 0, y: 0 }, halfAngle, radius);
    brush.save();
    brush.globalAlpha = Math.min(0.9, (1 - age) * 2);
    brush.translate(center.x, center.y);
    brush.rotate(-TAU / 4 - turnLeft);
    brush.beginPath();
    brush.arc(0, 0, radius, -halfAngle, halfAngle);
    brush.quadraticCurveTo(radius + thickness / 2, tip.y / 2, radius + thickness, thickness);
    brush.lineTo(radius + point, 0);
    brush.lineTo(radius + thickness, -thickness);
    brush.quadraticCurveTo(radius + thickness / 2, -tip.y / 2, tip.x, -tip.y);
    brush.fillStyle = INK.danger;
    brush.fill();
    brush.restore();
  });
}

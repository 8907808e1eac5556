import { pointBetween, type Vec3 } from '#shared/core/math.ts';
import { FOOTBRIDGE, footbridgeJoints } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const PLANKS_A_SPAN = 3;
const PILE_DEPTH = 1.4;
/** The onion-shaped cap of a post. */
const FINIAL = [
  { y: 0, radius: 0.13 },
  { y: 0.08, radius: 0.07 },
  { y: 0.2, radius: 0.15 },
  { y: 0.42, radius: 0 },
] as const;

function beside({ x, y }: Vec3, rise: number, z: number): Point {
  return [x, y + rise, z];
}

function drawRail(builder: SceneryBuilder, joints: readonly Vec3[], z: number): void {
  const { rail, thickness } = FOOTBRIDGE;
  const red = (width: number): { width: number; paint: number } => ({ width, paint: PALETTE.vermilion });
  for (const [index, joint] of joints.entries()) {
    const isMain = index % 2 === 0;
    const top = isMain ? rail + 0.18 : rail;
    builder.beam(beside(joint, isMain ? -PILE_DEPTH - joint.y : 0, z), beside(joint, top, z), red(isMain ? 0.2 : 0.1));
    if (isMain)
      builder.place({ at: beside(joint, top, z) }, () => builder.loft(FINIAL, { sides: 6, paint: PALETTE.gold }));
    const next = joints.at(index + 1);
    if (!next) continue;
    for (const [rise, width] of [
      [rail - 0.06, 0.13],
      [rail / 2, 0.08],
      [-thickness, 0.3],
    ]) {
      builder.beam(beside(joint, rise, z), beside(next, rise, z), red(width));
    }
  }
}

export function drawFootbridge(builder: SceneryBuilder): void {
  const { halfWidth, thickness } = FOOTBRIDGE;
  const joints = footbridgeJoints();
  for (const [span, to] of joints.slice(1).entries()) {
    for (let plank = 0; plank < PLANKS_A_SPAN; plank++) {
      const [from, until] = [plank + 0.04, plank + 0.96].map((edge) =>
        beside(pointBetween(joints[span], to, edge / PLANKS_A_SPAN), -thickness / 2, 0),
      );
      builder.beam(from, until, {
        width: thickness,
        depth: halfWidth * 2,
        paint: builder.vary(shade(PALETTE.wood, 0.8)),
      });
    }
  }
  builder.inSet('lanterns', 0.2, () => {
    for (const z of [-halfWidth, halfWidth]) drawRail(builder, joints, z);
  });
}

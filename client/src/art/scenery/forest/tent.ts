import { TENT } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const HIDES: readonly number[] = [0xb07848, 0x8c3c30, 0xc89c5c];
const DOOR = { half: 0.62, height: 1.6, glow: 0xff7820 } as const;
const POLE_OVERSHOOT = 0.3;

/** Hides over crossed poles, with a fire inside and horns above the door. */
export function drawTent(builder: SceneryBuilder): void {
  const { halfWidth, halfDepth, height } = TENT;
  const pole = { width: 0.12, paint: shade(PALETTE.timber, 1.8) };
  builder.mirror(() => {
    for (const [index, hide] of HIDES.entries()) {
      const [front, back] = [index, index + 1].map((seam) => halfDepth * (1 - (2 * seam) / HIDES.length));
      const sag = (z: number): [number, number, number] => [halfWidth * 0.44, height * 0.48, z];
      const paint = builder.vary(hide);
      builder.quad([halfWidth, -0.2, front], [halfWidth, -0.2, back], sag(back), sag(front), shade(paint, 0.8));
      builder.quad(sag(front), sag(back), [0, height, back], [0, height, front], paint);
    }
    for (const z of [-halfDepth, halfDepth]) {
      builder.beam([halfWidth, -0.3, z], [-halfWidth * POLE_OVERSHOOT, height * (1 + POLE_OVERSHOOT), z], pole);
      builder.twoSided(() =>
        builder.triangle(
          [0, -0.2, z * 0.97],
          [halfWidth * 0.9, -0.2, z * 0.97],
          [0, height, z * 0.97],
          shade(HIDES[0], 0.7),
        ),
      );
    }
    const horn = [
      [0.1, DOOR.height + 0.3, halfDepth + 0.1],
      [0.42, DOOR.height + 0.42, halfDepth + 0.16],
      [0.5, DOOR.height + 0.85, halfDepth + 0.2],
    ] as const;
    builder.tube(horn, { radius: [0.09, 0.07, 0], sides: 4, paint: PALETTE.bone });
  });
  builder.beam([0, height, -halfDepth - 0.3], [0, height, halfDepth + 0.3], pole);
  builder.blob({ at: [0, DOOR.height + 0.2, halfDepth + 0.1], radius: [0.2, 0.24, 0.16], paint: PALETTE.bone });
  builder.inSet('lanterns', 1.2, () =>
    builder.triangle(
      [-DOOR.half, -0.1, halfDepth],
      [DOOR.half, -0.1, halfDepth],
      [0, DOOR.height, halfDepth],
      [DOOR.glow, DOOR.glow, PALETTE.timber],
    ),
  );
  builder.lamp({ at: [0, 0.5, halfDepth + 0.5], set: 'lanterns', reach: 4, brightness: 0.55, halo: 0 });
}

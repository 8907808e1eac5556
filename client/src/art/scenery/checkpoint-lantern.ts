import { TAU } from '#shared/core/math.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const POLE = { height: 3.7, arm: 0.95 } as const;
const GLOBE = { y: 2.85, lit: 0xff9c18, dark: 0x77708c, glow: 1.5, scale: 0.75 } as const;
const CLOTH = { width: 0.55, folds: 5, fold: 0.42, furled: 0.07, paint: 0xb92b27 } as const;
const CIRCLE = { petals: 12, inner: 1.15, outer: 1.7 } as const;

function drawGlobe(builder: SceneryBuilder, isLit: boolean): void {
  const paper = isLit ? GLOBE.lit : GLOBE.dark;
  const rings = [
    { y: -0.52, radius: 0.17, paint: PALETTE.ink },
    { y: -0.43, radius: 0.2, paint: shade(paper, 0.6) },
    { y: -0.26, radius: 0.35, paint: paper },
    { y: 0, radius: 0.4 },
    { y: 0.26, radius: 0.35, paint: shade(paper, 0.6) },
    { y: 0.43, radius: 0.2, paint: PALETTE.ink },
    { y: 0.52, radius: 0.17 },
    { y: (POLE.height - GLOBE.y - 0.15) / GLOBE.scale, radius: 0 },
  ];
  builder.glowing(isLit ? GLOBE.glow : 0, () => builder.loft(rings, { sides: 8, paint: paper }));
  builder.spike([0, -0.9, 0], [0, -0.45, 0], { radius: 0.07, paint: PALETTE.vermilion });
  if (isLit)
    builder.lamp({ at: [0, 0, 0], set: 'fixed', paint: PALETTE.lantern, reach: 10, brightness: 0.6, halo: 1.3 });
}

/** A dark lantern and a furled banner, until it is reached. The lantern hangs towards -X. */
export function drawCheckpointLantern(builder: SceneryBuilder, isLit: boolean): void {
  const top = POLE.height - 0.15;
  builder.loft(
    [
      { y: -0.2, radius: 0.42, paint: PALETTE.stone },
      { y: 0.25, radius: 0.3 },
      { y: 0.3, radius: 0.1, paint: PALETTE.timber },
      { y: POLE.height, radius: 0.06, paint: PALETTE.gold },
      { y: POLE.height + 0.1, radius: 0.12 },
      { y: POLE.height + 0.42, radius: 0 },
    ],
    { sides: 6, paint: PALETTE.timber },
  );
  builder.beam([-POLE.arm, top, 0], [CLOTH.width + 0.2, top, 0], { width: 0.08, paint: PALETTE.timber });
  builder.place({ at: [0.2 - POLE.arm, GLOBE.y, 0], scale: GLOBE.scale }, () => drawGlobe(builder, isLit));
  const drop = isLit ? CLOTH.fold : CLOTH.furled;
  for (let fold = 0; fold < CLOTH.folds; fold++) {
    const paint = fold === CLOTH.folds - 1 ? PALETTE.gold : CLOTH.paint;
    const cloth = (): void =>
      builder.panel([0.12, 0.12 + CLOTH.width], [top - (fold + 1) * drop, top - fold * drop], 0, paint);
    builder.glowing(isLit ? 0.15 : 0, () => builder.swaying(0.015, () => builder.twoSided(cloth)));
  }
}

/** A ring of brass petals, let into the ground where the feet return to. */
export function drawCheckpointCircle(builder: SceneryBuilder, isLit: boolean): void {
  const { petals, inner, outer } = CIRCLE;
  const on = (petal: number, out: number): Point => [
    Math.sin((petal / petals) * TAU) * out,
    0.025,
    Math.cos((petal / petals) * TAU) * out,
  ];
  const paint = isLit ? GLOBE.lit : shade(PALETTE.gold, 0.4);
  builder.glowing(isLit ? 0.6 : 0, () => {
    for (let petal = 0; petal < petals; petal++) {
      builder.triangle(on(petal + 0.2, inner + 0.16), on(petal + 0.5, outer), on(petal + 0.8, inner + 0.16), paint);
      builder.quad(on(petal, inner), on(petal, inner + 0.07), on(petal + 1, inner + 0.07), on(petal + 1, inner), paint);
    }
  });
}

import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawFlames } from '#client/art/scenery/flames.ts';
import { flat } from './glassware.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';

const LINK = 0.26;

export function drawChain(b: LabBuilder, from: Point, to: Point, scale = 1): void {
  const link = LINK * scale;
  b.along(from, to, (length) => {
    for (let [y, index] = [0, 0]; y < length - link / 2; y += link, index++) {
      const [radius, depth] = index % 2 === 0 ? [0.3, 0.1] : [0.1, 0.3];
      const rings = [-0.1, 0.5, 1.1].map((share) => {
        const girth = share === 0.5 ? link : link * 0.3;
        return { y: y + share * link, radius: radius * girth, depth: depth * girth };
      });
      b.loft(rings, { sides: 4, paint: shade(LAB.iron, 1.5), open: true });
    }
  });
}

/** A ring that lies level, about the origin. */
export function drawHoop(b: LabBuilder, radius: number, thickness: number, paint: Paint, sides = 10): void {
  const [inner, outer] = [radius - thickness, radius + thickness];
  b.turned(flat(0, inner, -thickness, radius, 0, outer, thickness, radius, 0, inner), sides, paint, true);
}

/** A copper pipe, with a collar at each bend. */
export function drawPipe(b: LabBuilder, path: readonly Point[], radius: number): void {
  b.tube(path, { radius, sides: 6, paint: b.vary(LAB.copper), open: true });
  for (const [at, point] of path.slice(0, -1).entries())
    b.along(point, path[at + 1], () => b.turned(flat(-0.06, radius * 1.35, 0.08, radius * 1.35), 6, LAB.brass));
}

/** A spoked wheel that lies level. With teeth it is a gear. */
export function drawWheel(b: LabBuilder, radius: number, paint: Paint, teeth = 0): void {
  drawHoop(b, radius, radius * 0.14, paint);
  b.around(3, () => b.box({ size: [radius * 0.14, radius * 0.1, radius * 2], paint }));
  b.turned(flat(-0.1, radius * 0.25, radius * 0.2, radius * 0.2), 6, LAB.iron);
  b.around(teeth, () =>
    b.box({ at: [0, 0, radius * 1.18], size: [radius * 0.24, radius * 0.16, radius * 0.24], paint }),
  );
}

export function drawFire(b: LabBuilder, at: Point, scale: number, reach: number): void {
  b.place({ at, scale }, () => drawFlames(b, 'fixed'));
  const [x, y, z] = at;
  b.light([x, y + scale * 0.8, z + 0.1], GLOWS.fire, reach, 1, 0.6 + scale * 1.6);
  b.plume({ at: [x, y + scale, z], paint: GLOWS.fire, radius: scale * 0.6, rise: 1 + scale * 2.5 });
}

/** A fire bowl on a bracket, whose back is 0.2 m behind the origin. */
export function drawSconce(b: LabBuilder): void {
  b.block([0, -0.1, -0.15], [0.26, 0.6, 0.1], LAB.iron, 0.03);
  b.beam([0, 0, -0.15], [0, 0.3, 0.15], { width: 0.06, paint: LAB.iron });
  b.place({ at: [0, 0, 0.15] }, () => b.turned(flat(0.25, 0.04, 0.4, 0.2, 0.5, 0.24), 6, LAB.brass));
  drawFire(b, [0, 0.48, 0.2], 0.33, 5.5);
}

export function drawBrazier(b: LabBuilder): void {
  b.around(4, () => {
    const leg: Point[] = [
      [0.36, 0, 0.36],
      [0.2, 0.35, 0.2],
      [0.33, 0.9, 0.33],
      [0.42, 1.4, 0.42],
    ];
    b.tube(leg, { radius: [0.08, 0.05, 0.07, 0], sides: 4, paint: LAB.iron });
  });
  b.turned([...flat(0.65, 0.12, 0.85, 0.42), [1.08, 0.5, LAB.brass], [1.2, 0.56]], 8, LAB.iron);
  drawFire(b, [0, 1.15, 0], 0.62, 7.5);
}

export function drawSkull(b: LabBuilder, at: Point, yaw: number): void {
  b.place({ at, turn: yaw }, () => {
    b.blob({ at: [0, 0.15, 0], radius: [0.14, 0.13, 0.16], paint: PALETTE.bone, roughness: 0.03 });
    b.block([0, 0, 0.07], [0.14, 0.1, 0.13], PALETTE.bone);
    b.mirror(() => b.panel([0.025, 0.085], [0.12, 0.18], 0.15, PALETTE.ink));
  });
}

export function drawBones(b: LabBuilder): void {
  const { random } = b;
  drawSkull(b, [0, 0, 0], random.range(-1, 1));
  for (let bone = 0; bone < 4; bone++) {
    const shaft: Point[] = [0.2, 0.27, 0.58, 0.65].map((z) => [0.1, 0.04, z]);
    b.place({ turn: random.range(0, 6) }, () =>
      b.tube(shaft, { radius: [0.05, 0.025, 0.025, 0.05], sides: 4, paint: b.vary(PALETTE.bone) }),
    );
  }
}

/** A paper charm with a red seal, hanging from `at` on a surface that faces +Z. */
export function drawCharm(b: LabBuilder, at: Point, tilt: number): void {
  b.place({ at, turn: [0, 0, tilt] }, () => {
    b.glowing(0.2, () => b.panel([-0.1, 0.1], [-0.6, 0], 0, 0xf0dc98));
    b.panel([-0.06, 0.06], [-0.18, -0.06], 0.006, PALETTE.vermilion);
    b.panel([-0.015, 0.015], [-0.54, -0.23], 0.006, PALETTE.ink);
    for (const y of [-0.3, -0.42]) b.panel([-0.06, 0.06], [y - 0.025, y], 0.006, PALETTE.ink);
  });
}

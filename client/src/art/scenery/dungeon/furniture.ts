import { FURNITURE, type FurnitureKind } from '#shared/world/dungeon-fittings.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawSigil } from './floor-marks.ts';
import { drawBookRow, drawCandle, drawFlask, drawFlaskRow, drawRetort, flat } from './glassware.ts';
import { drawBones, drawBrazier, drawChain, drawCharm, drawHoop, drawSconce, drawSkull } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { LAB } from './lab-palette.ts';
import { drawRoots } from './curse-growth.ts';
import { partsOf } from './stonework.ts';
import type { Theme } from './themes.ts';
import { drawClawJar, drawFurnace, drawStill, drawVat } from './vessels.ts';

/** `headroom` is the height of the ceiling over the thing's base. */
type DrawFurniture = (b: LabBuilder, theme: Theme, headroom: number) => void;

function drawCage(b: LabBuilder, { glow }: Theme, headroom: number): void {
  const { x: width, y: height } = FURNITURE.cage.size;
  const half = width / 2 - 0.08;
  b.block([0, 0, 0], [width, 0.22, width], LAB.timber, 0.05);
  b.turned(flat(0.22, 1.05, 0.38, 0.6, 0.42, 0), 7, LAB.straw, true);
  b.around(4, (side) => {
    b.block([half, 0, half], [0.2, height, 0.2], LAB.iron);
    b.spike([half, height - 0.1, half], [half + 0.2, height + 0.4, half + 0.2], { radius: 0.12, paint: LAB.brass });
    for (const y of [1, height - 0.4]) b.block([0, y, half], [width, 0.11, 0.11], LAB.iron);
    for (const [x] of partsOf([-half, half], 0.32).slice(1)) {
      const bar: Point[] = [0.2, 1.5, height - 0.2].map((y) => [x, y, half]);
      b.tube(bar, { radius: 0.04, sides: 4, paint: shade(LAB.iron, 1.9), open: true });
    }
    if (side % 2 === 0) drawCharm(b, [b.random.range(-0.7, 0.7), height - 0.3, half + 0.07], 0.1);
  });
  b.turned(flat(height - 0.25, 1.75, height - 0.1, 1.8, height + 0.1, 0.9, height + 0.45, 0.1), 4, PALETTE.tile);
  b.block([0.3, 1.1, half + 0.06], [0.3, 0.34, 0.12], LAB.brass, 0.04);
  drawChain(b, [0, height + 0.4, 0], [0, headroom, 0], 1.4);
  b.place({ at: [0.1, 0.36, 0.2], scale: 1.4 }, () => drawBones(b));
  // What is left of whoever was kept here.
  b.swaying(0.1, () => b.glowing(2, () => b.turned(flat(1.55, 0, 1.68, 0.14, 1.85, 0.1, 2.2, 0), 5, glow, true)));
  b.light([0, 1.8, 0], glow, 5.5, 0.8, 1.3);
  b.plume({ at: [0, 1, 0], paint: glow, radius: 0.6, rise: 1.6 });
}

function drawBench(b: LabBuilder, { glow, cloth }: Theme): void {
  const { x: width, y: top, z: depth } = FURNITURE.bench.size;
  for (const [near, far] of partsOf([-depth / 2, depth / 2], 0.4))
    b.block([0, top - 0.12, (near + far) / 2], [width, 0.12, far - near - 0.015], b.vary(LAB.plank));
  b.block([0, 0.2, 0], [width - 0.4, 0.07, depth - 0.3], LAB.timber);
  b.place({ at: [0, 0.27, 0] }, () => drawBookRow(b, 1, 0.7));
  b.mirror(() => b.block([width / 2 - 0.25, 0, 0], [0.2, top - 0.12, depth - 0.15], LAB.timber, 0.04));
  b.place({ at: [0, top, 0], turn: b.random.pick([0, Math.PI]) }, () => {
    b.block([0.75, -0.35, 0], [0.7, 0.36, depth + 0.03], cloth);
    b.place({ at: [-1, 0, -0.1] }, () => drawRetort(b, glow));
    b.place({ at: [0.7, 0, -0.36] }, () => drawFlaskRow(b, 0.7, glow));
    b.place({ at: [0.6, 0.05, 0.25], turn: 0.3 }, () =>
      b.mirror(() => b.box({ at: [0.16, 0, 0], size: [0.32, 0.05, 0.42], turn: [0, 0, 0.15], paint: LAB.paper })),
    );
    drawSkull(b, [1.25, 0, 0.3], 0.5);
    drawCandle(b, [1.25, 0.26, 0.3], 0.16);
    drawFlask(b, [-0.45, 0, 0.36], 0.8, glow);
  });
}

/** Both of its faces are filled, since it may stand free. */
function drawShelf(b: LabBuilder, { glow, hangings }: Theme): void {
  const { x: width, y: height, z: depth } = FURNITURE.shelf.size;
  const bookShare = hangings.includes('books') ? 0.85 : 0.25;
  b.block([0, 0, 0], [width - 0.1, height, 0.06], shade(LAB.timber, 0.7));
  b.block([0, height - 0.14, 0], [width + 0.24, 0.14, depth + 0.16], PALETTE.vermilion, 0.04);
  b.mirror(() => b.block([width / 2 - 0.07, 0, 0], [0.14, height - 0.1, depth], LAB.timber));
  for (const [y] of partsOf([0.1, height - 0.14], 0.74)) {
    b.block([0, y, 0], [width - 0.2, 0.08, depth], b.vary(LAB.plank));
    b.around(2, () =>
      b.place({ at: [0, y + 0.08, depth / 4 + 0.01] }, () =>
        b.random.next() < bookShare ? drawBookRow(b, width / 2 - 0.15, 0.3) : drawFlaskRow(b, width / 2 - 0.15, glow),
      ),
    );
  }
}

/** The straps are torn, and the curse has spread from where the right arm lay. */
function drawSlab(b: LabBuilder, { stone }: Theme): void {
  const { x: width, y: top, z: length } = FURNITURE.slab.size;
  b.block([0, 0, 0], [width, 0.16, length], shade(stone, 0.6), 0.04);
  b.block([0, 0.16, 0], [width - 0.3, top - 0.4, length - 0.4], shade(stone, 0.8), 0.05);
  b.block([0, top - 0.24, 0], [width, 0.24, length], 0xc8c4c0, 0.06);
  b.block([0, top, -1], [0.45, 0.12, 0.28], LAB.timber, 0.04);
  b.block([0, top - 0.3, 0.8], [width + 0.04, 0.32, 0.13], PALETTE.leather);
  b.mirror(() => {
    b.beam([0.61, top - 0.3, -0.3], [0.5, top + 0.3, -0.3], { width: 0.03, depth: 0.13, paint: PALETTE.leather });
    b.outward([0.42, top + 0.1, 0.1], () => drawHoop(b, 0.11, 0.035, LAB.iron, 6));
    drawChain(b, [0.58, top, 0.1], [0.7, 0, 0.5], 0.7);
  });
  b.place({ at: [-0.25, top, -0.2], turn: [-Math.PI / 2, Math.PI, 0], scale: [0.7, 1, 0.4] }, () => drawRoots(b, 1.2));
}

function drawRubble(b: LabBuilder, { stone }: Theme): void {
  const { random } = b;
  b.blob({ at: [0, 0.2, 0], radius: [1.15, 0.5, 0.95], paint: shade(stone, 0.6), detail: 1 });
  b.around(8, (index) => {
    const [out, y] = index % 2 === 0 ? [0.8, 0.22] : [0.35, 0.62];
    const turn: Point = [random.range(-0.4, 0.4), random.range(0, 3), random.range(-0.4, 0.4)];
    b.box({ at: [0, y, out], size: [0.8, 0.42, 0.5], turn, bevel: 0.05, paint: b.vary(stone, 0.25) });
  });
  b.beam([-1.1, 0.1, 0.6], [0.6, 1.2, -0.3], { width: 0.2, paint: LAB.timber });
}

function drawChains(b: LabBuilder, _theme: Theme, headroom: number): void {
  b.around(3, (index) => {
    const low = index * 0.7 + 0.2;
    drawChain(b, [0, low, 0.35], [0, headroom, 0.35], 1.2);
    b.outward([0, low - 0.12, 0.35], () => drawHoop(b, 0.16, 0.04, LAB.iron, 6));
  });
}

export const FURNITURE_MODELS: Readonly<Record<FurnitureKind, DrawFurniture>> = {
  vat: drawVat,
  cage: drawCage,
  bench: drawBench,
  shelf: drawShelf,
  furnace: drawFurnace,
  still: drawStill,
  slab: drawSlab,
  clawJar: drawClawJar,
  brazier: drawBrazier,
  rubble: drawRubble,
  sconce: drawSconce,
  chains: drawChains,
  sigil: (b, { glow }) => drawSigil(b, FURNITURE.sigil.size.x / 2, glow),
};

import { CURSE } from '#client/art/effects/curse.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';

const GLOW = 0.5;
/** How far each talon splays from the hand's line, and its length. The last is the thumb. */
const TALONS = [
  { splay: -0.5, length: 0.85 },
  { splay: -0.17, length: 1 },
  { splay: 0.17, length: 1.05 },
  { splay: 0.5, length: 0.9 },
  { splay: -1.25, length: 0.7 },
] as const;
/** From the wrist out through two knuckles to the point, curling towards the palm, which faces -X. */
const TALON: readonly Point[] = [
  [0, 0.05, 0],
  [0.035, 0.2, 0],
  [0.01, 0.33, 0],
  [-0.11, 0.46, 0],
];

function drawTalon(b: PartBuilder): void {
  b.tube(TALON, { radius: [0.035, 0.04, 0.03, 0], sides: 4, paint: CURSE.black, open: true });
  const vein = TALON.map(([x, y, z]): Point => [x + 0.022, y, z]);
  b.glowing(GLOW, () => b.tube(vein, { radius: [0.008, 0.018, 0.012, 0], sides: 3, paint: CURSE.red, open: true }));
}

/** The curse, in the space of the hand that it grows over. */
export function drawClaw(b: PartBuilder): void {
  const gauntlet = [
    { y: -0.2, radius: 0.02 },
    { y: -0.08, radius: 0.07 },
    { y: 0.1, radius: 0.055, depth: 0.1 },
  ];
  b.loft(gauntlet, { sides: 6, paint: CURSE.black });
  b.glowing(GLOW, () => {
    for (const z of [-0.045, 0, 0.045]) {
      for (const side of [1, -1])
        b.spike([side * 0.052, 0.1, z], [side * 0.062, -0.12, z * 0.6], { radius: 0.012, sides: 3, paint: CURSE.red });
    }
  });
  for (const { splay, length } of TALONS) b.place({ turn: [splay, 0, 0], scale: length }, () => drawTalon(b));
}

/** One plate of Curse Armour, facing +Z: black, in a red rim. */
export function drawShard(b: PartBuilder): void {
  const diamond = (size: number, depth: number, paint: number): void => {
    const rings = [
      { y: -0.3 * size, radius: 0 },
      { y: 0.06, radius: 0.15 * size, depth },
      { y: 0.22 * size, radius: 0 },
    ];
    b.loft(rings, { sides: 6, paint });
  };
  diamond(0.8, 0.04, CURSE.black);
  b.glowing(GLOW, () => diamond(1, 0.008, CURSE.red));
}

/** Curse Blast in flight, up +Y: a black thorn with red barbs. */
export function drawBolt(b: PartBuilder): void {
  const thorn = [
    { y: -0.9, radius: 0 },
    { y: 0, radius: 0.2 },
    { y: 0.4, radius: 0 },
  ];
  b.loft(thorn, { sides: 5, paint: CURSE.black });
  b.glowing(GLOW, () => {
    for (const turn of [0, 2.1, 4.2]) {
      b.place({ turn }, () => b.spike([0, 0.16, 0.1], [0, -0.7, 0.38], { radius: 0.06, sides: 3, paint: CURSE.red }));
    }
  });
}

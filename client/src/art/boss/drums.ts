import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Ember, ember, GIANT_PAINT as PAINT, type GiantBuilder } from './giant-builder.ts';

/** The hoop is open at the bottom, where people climb. */
const HOOP = { y: 11.2, z: -1.7, radius: 4.9, arc: 4.5, stretches: 24 } as const;
const DRUM_COUNT = 7;

function onHoop(share: number): Point {
  const angle = (share - 0.5) * HOOP.arc;
  return [Math.sin(angle) * HOOP.radius, HOOP.y + Math.cos(angle) * HOOP.radius, HOOP.z];
}

/** In the trunk's space. */
export const DRUMS: readonly Point[] = Array.from({ length: DRUM_COUNT }, (_, drum) => onHoop(drum / (DRUM_COUNT - 1)));

function drawHalfDrum(b: GiantBuilder): void {
  const shell = [
    { y: 0, radius: 0.76 },
    { y: 0.28, radius: 0.68, paint: PALETTE.gold },
    { y: 0.38, radius: 0.66 },
  ];
  b.loft(shell, { sides: 10, paint: PAINT.lacquer });
  const head = [
    { y: 0.37, radius: 0.5 },
    { y: 0.44, radius: 0.44 },
  ];
  ember(b, Ember.Life, 1.3, () => b.loft(head, { sides: 10, paint: PAINT.fire }));
}

export function drawDrums(b: GiantBuilder): void {
  const hoop = Array.from({ length: HOOP.stretches + 1 }, (_, point) => onHoop(point / HOOP.stretches));
  b.tube(hoop, { radius: 0.12, sides: 5, paint: PAINT.plate });
  b.mirror(() =>
    b.tube([onHoop(1), [2.8, 7.5, -1.4], [1.9, 7.6, -0.9]], { radius: 0.12, sides: 5, paint: PAINT.plate }),
  );
  for (const at of DRUMS) {
    for (const side of [1, -1]) b.place({ at, turn: [(side * Math.PI) / 2, 0, 0] }, () => drawHalfDrum(b));
  }
}

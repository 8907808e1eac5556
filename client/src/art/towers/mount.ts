import { shade } from '#client/art/kit/palette.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';
import { TOWER_BODY } from '#shared/content/towers.ts';
import { TAU } from '#shared/core/math.ts';
import type { Finish } from './tower-look.ts';

const SIDES = 8;
/** The plinth goes on this far under its base, for sloping ground, and still ends inside a floor's joists. */
const SKIRT = 0.18;
const PLINTH = { radius: 1.08, top: 0.34 } as const;
const NECK_TOP = 1.02;
const TURNTABLE = { radius: 0.74, top: 1.2 } as const;
/** From the middle to the inner face of each cheek. */
export const CHEEK_GAP = 0.56;
const FIRST_TIER_WITH = { buttresses: 2, spikes: 4 } as const;

function around(b: PartBuilder, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) b.place({ turn: (index * TAU) / count }, () => draw(index));
}

function drawPlinth(b: PartBuilder, { footing, trim }: Finish): void {
  const half = PLINTH.radius * Math.tan(Math.PI / SIDES) * 0.94;
  const inner = 0.5;
  const block = (y: number, reach: number): [number, number, number][] => {
    const share = reach / PLINTH.radius;
    return [
      [-half * 0.4, y, inner - 0.8],
      [-half * share, y, reach - 0.8],
      [half * share, y, reach - 0.8],
      [half * 0.4, y, inner - 0.8],
    ];
  };
  around(b, SIDES, (side) =>
    b.part([0, 0, 0.8], 0.02 + side * 0.03, () =>
      b.skin([block(-SKIRT, PLINTH.radius + 0.05), block(PLINTH.top - 0.06, PLINTH.radius - 0.07)], [b.vary(footing)]),
    ),
  );
  b.part([0, PLINTH.top, 0], 0.3, () =>
    b.loft(
      [
        { y: -0.08, radius: PLINTH.radius + 0.04 },
        { y: 0.02, radius: PLINTH.radius + 0.02 },
        { y: 0.05, radius: PLINTH.radius - 0.1 },
      ],
      { sides: SIDES, paint: trim },
    ),
  );
}

function drawNeck(b: PartBuilder, { frame, lacquer, trim, gem, tier }: Finish): void {
  b.part([0, PLINTH.top, 0], 0, () =>
    b.loft(
      [
        { y: 0, radius: 0.92 },
        { y: 0.16, radius: 0.78, paint: lacquer },
        { y: 0.52, radius: 0.6, paint: shade(frame, 0.6) },
        { y: NECK_TOP - PLINTH.top, radius: 0.5 },
      ],
      { sides: SIDES, paint: frame },
    ),
  );
  // A stud for each tier, on every other face: the cue that is not a colour.
  around(b, SIDES / 2, () =>
    b.place({ at: [0, 0.68, 0.645], turn: [-0.43, 0, 0] }, () => {
      const rows = tier < 3 ? [tier + 1] : [Math.ceil((tier + 1) / 2), Math.floor((tier + 1) / 2)];
      for (const [row, count] of rows.entries()) {
        for (let stud = 0; stud < count; stud++) {
          const [x, y] = [(stud - (count - 1) / 2) * 0.15, (row - (rows.length - 1) / 2) * 0.16];
          b.part([x, y, 0], 0.9, () =>
            b.glowing(1.1, () => b.spike([0, 0, 0], [0, 0, 0.07], { radius: 0.075, paint: tier < 5 ? trim : gem })),
          );
        }
      }
    }),
  );
}

function drawArmour(b: PartBuilder, { frame, trim, tier }: Finish): void {
  if (tier < FIRST_TIER_WITH.buttresses) return;
  b.place({ turn: TAU / SIDES }, () =>
    around(b, SIDES / 2, () =>
      b.part([0, PLINTH.top, 0.9], 0.45, () => {
        b.beam([0, -0.3, 0.22], [0, 0.6, -0.36], { width: 0.2, depth: 0.16, paint: frame });
        b.box({ at: [0, -0.24, 0.2], size: [0.3, 0.24, 0.3], paint: trim, bevel: 0.04 });
        if (tier >= FIRST_TIER_WITH.spikes) b.spike([0, 0.1, 0], [0, 0.42, 0.42], { radius: 0.09, paint: trim });
      }),
    ),
  );
}

/** The part that never turns, about the middle of its base. A tier widens it, and its height stays the pivot's. */
export function drawBase(b: PartBuilder, finish: Finish): void {
  b.place({ scale: [finish.size, 1, finish.size] }, () => {
    drawPlinth(b, finish);
    drawNeck(b, finish);
    drawArmour(b, finish);
  });
}

/** The turntable and the two cheeks that carry a head. It turns, and does not tilt. */
export function drawYoke(b: PartBuilder, { size, lacquer, frame, trim, gem }: Finish): void {
  const rise = TOWER_BODY.pivotHeight - TURNTABLE.top;
  const outline = (x: number): [number, number, number][] => [
    [x, -rise, 0.5],
    [x, -rise, -0.56],
    [x, 0.1, -0.26],
    [x, 0.28, -0.1],
    [x, 0.28, 0.12],
    [x, 0.08, 0.27],
  ];
  b.place({ scale: [size, 1, size] }, () => {
    b.part([0, NECK_TOP, 0], 0, () =>
      b.loft(
        [
          { y: -0.04, radius: TURNTABLE.radius - 0.12 },
          { y: 0.03, radius: TURNTABLE.radius + 0.06, paint: lacquer },
          { y: TURNTABLE.top - NECK_TOP, radius: TURNTABLE.radius + 0.06 },
        ],
        { sides: SIDES, paint: trim },
      ),
    );
    b.mirror(() => {
      b.part([CHEEK_GAP, TOWER_BODY.pivotHeight, 0], 0, () => {
        b.skin([outline(0), outline(0.16)], [frame]);
        b.box({ at: [0.09, 0.2 - rise, -0.02], size: [0.2, 0.08, 0.98], paint: trim });
      });
      b.part([CHEEK_GAP + 0.16, TOWER_BODY.pivotHeight, 0], 0.6, () => {
        b.tube(
          [
            [-0.3, 0, 0],
            [0.08, 0, 0],
          ],
          { radius: 0.19, sides: SIDES, paint: trim },
        );
        b.glowing(0.9, () => b.spike([0.08, 0, 0], [0.17, 0, 0], { radius: 0.12, sides: 6, paint: gem }));
      });
    });
  });
}

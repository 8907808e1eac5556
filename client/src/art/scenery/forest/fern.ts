import { blend } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const FERN = { fronds: 7, pairs: 4, root: 0x24543a, tip: 0x86c050, sway: 0.05 } as const;

/** Fronds about `size` metres long, each arching out from the root with a row of leaflets to either side. */
export function drawFern(builder: SceneryBuilder, at: Point, size: number): void {
  const { random } = builder;
  const spine = (share: number): Point => [0, share * (1.7 - share * 1.15), share * 0.95];
  for (let frond = 0; frond < FERN.fronds; frond++) {
    const turn: Point = [random.range(-0.35, 0.2), frond * 2.4 + at[0], 0];
    builder.place({ at, turn, scale: size * random.range(0.75, 1.1) }, () => {
      for (let pair = 0; pair < FERN.pairs; pair++) {
        const share = (pair + 0.5) / (FERN.pairs + 0.5);
        const [[, y, z], tip] = [spine(share), spine(share + 0.34)];
        const half = 0.24 * (1.1 - share);
        const paint = blend(FERN.root, FERN.tip, share);
        builder.swaying(FERN.sway, () =>
          builder.twoSided(() => builder.triangle([-half, y - 0.04, z], tip, [half, y - 0.04, z], paint)),
        );
      }
    });
  }
}

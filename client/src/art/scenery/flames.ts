import type { SceneryBuilder } from './scenery-builder.ts';
import type { SetName } from './sets.ts';

const FLAMES = { count: 6, outer: 0xff8c0a, heart: 0xffd040, glow: 1.1 } as const;

/** Tongues of fire, the tallest 1.9 m, that rise from the origin and waver. */
export function drawFlames(builder: SceneryBuilder, set: SetName): void {
  builder.inSet(set, FLAMES.glow, () => {
    for (let flame = 0; flame < FLAMES.count; flame++) {
      const out = flame === 0 ? 0 : 0.3;
      const height = flame === 0 ? 1.9 : builder.random.range(0.8, 1.3);
      const rings = [
        { y: 0, radius: 0.15 },
        { y: height * 0.3, radius: 0.3, paint: FLAMES.outer },
        { y: height, radius: 0 },
      ];
      builder.place({ at: [Math.sin(flame * 1.26) * out, 0, Math.cos(flame * 1.26) * out] }, () =>
        builder.swaying(0.025 + flame * 0.008, () => builder.loft(rings, { sides: 4, paint: FLAMES.heart })),
      );
    }
  });
}

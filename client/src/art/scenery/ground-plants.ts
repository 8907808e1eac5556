import type { BufferGeometry } from 'three';
import { TAU } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { LEAVES } from './tree.ts';

/** Corners of this colour take each plant's own, in the shader. */
const OWN_COLOUR = 0xffffff;
const TUFT = { blades: 5, spread: 0.16, halfBlade: 0.022, lean: 0.16 } as const;
const FLOWER = { petals: 6, stalk: 0.4, petalLength: 0.085, halfPetal: 0.028 } as const;
const LITTER = { leaves: 4, spread: 0.7 } as const;

/** Blades about 1 m tall, to be scaled down. */
export function createGrassTuft(): BufferGeometry {
  const builder = new ShapeBuilder({ faceVariation: 0 });
  const { random } = builder;
  const { blades, spread, halfBlade, lean } = TUFT;
  for (let blade = 0; blade < blades; blade++) {
    builder.place({ at: [random.range(-spread, spread), 0, random.range(-spread, spread)], turn: blade * 2.4 }, () =>
      builder.triangle(
        [-halfBlade, 0, 0],
        [halfBlade, 0, 0],
        [random.range(0, lean), random.range(0.6, 1.3), random.range(0, lean)],
        [PALETTE.grassRoot, PALETTE.grassRoot, OWN_COLOUR],
      ),
    );
  }
  return builder.toGeometry();
}

export function createFlower(): BufferGeometry {
  const builder = new ShapeBuilder({ faceVariation: 0 });
  const { petals, stalk, petalLength, halfPetal } = FLOWER;
  builder.triangle([-0.012, 0, 0], [0.012, 0, 0], [0, stalk, 0], PALETTE.grassRoot);
  for (let petal = 0; petal < petals; petal++) {
    builder.place({ at: [0, stalk, 0], turn: (petal / petals) * TAU }, () =>
      builder.triangle([0, 0, 0], [halfPetal, 0.045, petalLength], [-halfPetal, 0.045, petalLength], OWN_COLOUR),
    );
  }
  return builder.toGeometry();
}

export function createFallenLeaves(): BufferGeometry {
  const builder = new ShapeBuilder({ faceVariation: 0 });
  const { random } = builder;
  const paints = [...LEAVES.maple, LEAVES.ginkgo[1]];
  for (let leaf = 0; leaf < LITTER.leaves; leaf++) {
    const [x, z] = [random.range(-LITTER.spread, LITTER.spread), random.range(-LITTER.spread, LITTER.spread)];
    builder.place({ at: [x, 0.025, z], turn: random.range(0, TAU), scale: random.range(0.05, 0.085) }, () =>
      builder.quad([0, 0, -1], [-0.7, 0, 0], [0, 0.3, 1], [0.7, 0, 0], paints[leaf % paints.length]),
    );
  }
  return builder.toGeometry();
}

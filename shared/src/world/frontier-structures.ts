import { type Vec3, vec3 } from '#shared/core/math.ts';
import { boxIn, type Placed } from './placed.ts';
import type { Solid, Surface } from './solid.ts';

export type WildKind = 'fir' | 'ginkgo' | 'outcrop';

/** A tree or a rock of the highland. */
export interface Wild extends Placed {
  readonly kind: WildKind;
  readonly scale: number;
  /** From -1, the coolest take on its colours, to 1, the warmest. */
  readonly hue: number;
}

/** A `bastion` is a square tower. A `gateway` is the hall that two of them carry over the road. Monsters leave a `rift`. */
export interface Stronghold extends Placed {
  readonly kind: 'bastion' | 'gateway' | 'rift';
}

export type FrontierStructure = Wild | Stronghold;

/** At scale 1: `reach` is to the tips of its branches, and the rest is the box that bodies meet. */
export const WILD: Readonly<Record<WildKind, { reach: number; half: number; height: number; surface: Surface }>> = {
  fir: { reach: 1.9, half: 0.28, height: 5.5, surface: 'wood' },
  ginkgo: { reach: 3.6, half: 0.3, height: 3, surface: 'wood' },
  outcrop: { reach: 1.5, half: 0.8, height: 1.25, surface: 'stone' },
};
export const BASTION = { half: 2.6, baseHeight: 4.6, height: 8 } as const;
export const GATEWAY = { halfWidth: 4.2, halfDepth: 2.2, clearance: 6, height: 10.4 } as const;
export const RIFT = { hornX: 5.2, hornHalf: 1.1, height: 9 } as const;

const KINDS: Readonly<Record<FrontierStructure['kind'], true>> = {
  fir: true,
  ginkgo: true,
  outcrop: true,
  bastion: true,
  gateway: true,
  rift: true,
};
/** Solids reach this far below their base, so that none hovers on a slope. */
const FOOTING = 0.6;

export function isFrontierStructure(structure: { readonly kind: string }): structure is FrontierStructure {
  return structure.kind in KINDS;
}

export function isWild(structure: { readonly kind: string }): structure is Wild {
  return structure.kind in WILD;
}

/** From `bottom` up to `size.y`, with half sizes `size.x` and `size.z`, `x` metres to the side. */
function box(structure: Placed, surface: Surface, size: Vec3, bottom = -FOOTING, x = 0): Solid {
  return boxIn(structure, surface, vec3(x, (bottom + size.y) / 2, 0), vec3(size.x, (size.y - bottom) / 2, size.z));
}

export function frontierSolids(structure: FrontierStructure): Solid[] {
  switch (structure.kind) {
    case 'bastion':
      return [box(structure, 'stone', vec3(BASTION.half, BASTION.height, BASTION.half))];
    case 'gateway':
      return [box(structure, 'wood', vec3(GATEWAY.halfWidth, GATEWAY.height, GATEWAY.halfDepth), GATEWAY.clearance)];
    case 'rift': {
      const size = vec3(RIFT.hornHalf, RIFT.height / 2, RIFT.hornHalf);
      return [-RIFT.hornX, RIFT.hornX].map((x) => box(structure, 'stone', size, -FOOTING, x));
    }
    default: {
      const { scale, kind } = structure;
      const { half, height, surface } = WILD[kind];
      return [box(structure, surface, vec3(half * scale, height * scale, half * scale))];
    }
  }
}

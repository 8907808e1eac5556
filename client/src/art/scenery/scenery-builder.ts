import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import type { FacePaint } from '#client/art/kit/triangle-builder.ts';
import { SET_NAMES, type SetName } from './sets.ts';

/** Every model is drawn twice: in full for close by, and with far fewer triangles for a distance. */
export type Detail = 'near' | 'far';

/** The pattern that a mountain's shader gives a face. A finish's place here is its number there. */
export const FINISHES = ['plain', 'rock', 'water', 'ground', 'lawn', 'paving'] as const;
export type Finish = (typeof FINISHES)[number];

type Span = readonly [from: number, to: number];

export interface Lamp {
  readonly at: Point;
  readonly set: SetName;
  /** Its own steady colour, in place of its set's. */
  readonly paint?: Paint;
  /** The radius of the pool of light under it. */
  readonly reach: number;
  /** How bright the middle of the pool is, from 0 to 1. */
  readonly brightness: number;
  /** The radius of the halo round it; 0 for none. */
  readonly halo: number;
}

/** The shape builder, with what scenery adds: lamps, sets that come and go, and parts that move in the wind. */
export class SceneryBuilder extends ShapeBuilder<'sceneSet' | 'sway' | 'finish'> {
  readonly lamps: Lamp[] = [];
  readonly isNear: boolean;

  constructor(detail: Detail, seed: number) {
    super({ seed, tags: { sceneSet: [SET_NAMES.indexOf('fixed')], sway: [0], finish: [0] } });
    this.isNear = detail === 'near';
  }

  /** What is drawn inside belongs to a set, and glows by `glow` at the set's full strength. */
  inSet(set: SetName, glow: number, draw: () => void): void {
    this.tagged('sceneSet', [SET_NAMES.indexOf(set)], () => this.glowing(glow, draw));
  }

  /** What is drawn inside moves in the wind, by `share` of its height above the model's base. */
  swaying(share: number, draw: () => void): void {
    this.tagged('sway', [share], draw);
  }

  finished(finish: Finish, draw: () => void): void {
    this.tagged('finish', [FINISHES.indexOf(finish)], draw);
  }

  lamp(lamp: Lamp): void {
    this.lamps.push({ ...lamp, at: this.toModel(lamp.at) });
  }

  /** Draws once for each side of a rectangle, turned so that the side faces +Z. Side 0 is the front. */
  aroundRectangle(halfX: number, halfZ: number, draw: (halfLength: number, out: number, side: number) => void): void {
    for (let side = 0; side < 4; side++) {
      const [halfLength, out] = side % 2 === 0 ? [halfX, halfZ] : [halfZ, halfX];
      this.place({ turn: (side * Math.PI) / 2 }, () => draw(halfLength, out, side));
    }
  }

  /** An upright rectangle that faces +Z. */
  panel(x: Span, y: Span, z: number, paint: FacePaint): void {
    this.quad([x[0], y[0], z], [x[1], y[0], z], [x[1], y[1], z], [x[0], y[1], z], paint);
  }
}

import { type Paint, shade } from '#client/art/kit/palette.ts';
import { type Ring, ShapeBuilder } from '#client/art/kit/shape-builder.ts';

export const Detail = { Near: 0, Middle: 1, Far: 2 } as const;
export type Detail = (typeof Detail)[keyof typeof Detail];
export const DETAILS: readonly Detail[] = Object.values(Detail);

interface DetailedRing extends Ring {
  /** The coarsest model that keeps this ring; all do by default. */
  readonly upTo?: Detail;
}

/** Draws a monster at one level of detail, so that one description serves for all three. */
export class MonsterBuilder extends ShapeBuilder<'bone' | 'armour'> {
  readonly detail: Detail;

  constructor(detail: Detail) {
    super({ seed: 3, faceVariation: 0, tags: { bone: [0], armour: [0] } });
    this.detail = detail;
  }

  /** Leaves what is drawn inside out of every model coarser than `detail`. */
  upTo(detail: Detail, draw: () => void): void {
    if (this.detail <= detail) draw();
  }

  onBone(bone: number, draw: () => void): void {
    this.tagged('bone', [bone], draw);
  }

  /** What is drawn inside takes the tier's colour. `lacquer` gives the paint for a lighter or darker shade of it. */
  armoured(draw: (lacquer: (brightness: number) => Paint) => void): void {
    this.tagged('armour', [1], () => draw((brightness) => shade(0xffffff, brightness)));
  }

  /** A loft with a number of sides for each level of detail. Only the near model closes its ends. */
  form(
    rings: readonly DetailedRing[],
    sides: readonly [near: number, middle: number, far: number],
    paint: Paint,
  ): void {
    const kept = rings.filter(({ upTo = Detail.Far }) => this.detail <= upTo);
    this.loft(kept, { sides: sides[this.detail], paint, open: this.detail !== Detail.Near });
  }
}

import { type Paint, shade } from '#client/art/kit/palette.ts';
import { type Ring, ShapeBuilder } from '#client/art/kit/shape-builder.ts';

export const Detail = { Near: 0, Middle: 1, Far: 2 } as const;
export type Detail = (typeof Detail)[keyof typeof Detail];

/** What a part does in a wind-up: nothing, glow hot, appear (and glow), or vanish. */
export const Tell = { None: 0, Heats: 1, Appears: 2, Vanishes: 3 } as const;
type Tell = (typeof Tell)[keyof typeof Tell];

interface DetailedRing extends Ring {
  /** The coarsest model that keeps this ring; all do by default. */
  readonly upTo?: Detail;
}

/** The numbers of a vertex's `part` tag. `hiddenIn` has a bit for each tier that lacks it. */
const PART = ['bone', 'armour', 'hiddenIn', 'tell'] as const;
const EVERY_TIER = 0b11_1111;

/** Draws a monster at one level of detail, so that one description serves for all three. */
export class MonsterBuilder extends ShapeBuilder<'part'> {
  private part: readonly number[] = [0, 0, 0, Tell.None];

  /** `firstBone` is where this kind's bones start among those of all kinds. */
  constructor(
    readonly detail: Detail,
    private readonly firstBone: number,
  ) {
    super({ seed: 3, faceVariation: 0, tags: { part: [0, 0, 0, 0] } });
  }

  /** Leaves what is drawn inside out of every model coarser than `detail`. */
  upTo(detail: Detail, draw: () => void): void {
    if (this.detail <= detail) draw();
  }

  onBone(bone: number, draw: () => void): void {
    this.mark('bone', this.firstBone + bone, draw);
  }

  /** What is drawn inside takes the tier's colour. `lacquer` gives the paint for a lighter or darker shade of it. */
  armoured(draw: (lacquer: (brightness: number) => Paint) => void): void {
    this.mark('armour', 1, () => draw((brightness) => shade(0xffffff, brightness)));
  }

  /** Only monsters of these tiers show what is drawn inside. */
  inTiers(tiers: readonly number[], draw: () => void): void {
    this.mark(
      'hiddenIn',
      tiers.reduce((bits, tier) => bits & ~(1 << tier), EVERY_TIER),
      draw,
    );
  }

  telling(tell: Tell, draw: () => void): void {
    this.mark('tell', tell, draw);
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

  private mark(field: (typeof PART)[number], value: number, draw: () => void): void {
    const outer = this.part;
    this.part = outer.with(PART.indexOf(field), value);
    this.tagged('part', this.part, draw);
    this.part = outer;
  }
}

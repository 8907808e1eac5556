import type { Matrix4, Object3D } from 'three';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Thing } from '#client/art/effects/things/things.ts';
import type { HeroMarker } from '#client/art/ninja/movement-clips.ts';
import { LEFT, RIGHT } from '#client/art/rig/biped.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { HeroBatch } from './hero-batch.ts';
import { HeroFigure } from './hero-figure.ts';
import type { HeroAction, HeroFrame, HeroMove } from './hero-frame.ts';

export type { HeroAction, HeroFrame, HeroMove };

/** Every seat's ninja, made up front so that nobody's arrival costs a frame. */
export class HeroesView {
  readonly root: Object3D;
  /** Called during `update`, with the place in the world of the foot or hand concerned. */
  onMarker: ((seat: number, marker: HeroMarker, at: Vec3) => void) | undefined;
  /** Called during `update`, for each thing that a hero has about them: the claw, a bomb, the plates of Curse Armour. */
  onCarried: ((thing: Thing, place: Matrix4) => void) | undefined;
  /** By seat. */
  readonly figures: readonly HeroFigure[] = SEAT_COLOURS.map(
    (_, seat) => new HeroFigure(seat * 1.7, (marker, at) => this.onMarker?.(seat, marker, at)),
  );
  private readonly batch: HeroBatch;
  private readonly present = new Map<number, HeroFigure>();

  constructor(atmosphere: Atmosphere) {
    this.batch = new HeroBatch(atmosphere);
    this.root = this.batch.mesh;
  }

  /** The hero shows from its first `update`. */
  add(seat: number): void {
    this.present.set(seat, this.figures[seat]);
  }

  remove(seat: number): void {
    this.present.get(seat)?.reset();
    this.present.delete(seat);
    this.batch.hide(seat);
  }

  update(seat: number, frame: HeroFrame, dt: number): void {
    const figure = this.present.get(seat);
    if (!figure) return;
    figure.update(frame, dt);
    this.batch.show(seat, figure);
    if (this.onCarried && frame.opacity > 0.5) figure.showCarried(frame, this.onCarried);
  }

  /** Holds a hero's action still for a moment, as a blow bites. */
  hitStop(seat: number, seconds: number): void {
    this.present.get(seat)?.hitStop(seconds);
  }

  play(seat: number, action: HeroAction): void {
    this.present.get(seat)?.play(action);
  }

  /** Where the hand that holds the wire was last drawn. */
  wireHand(seat: number): Vec3 {
    return this.figures[seat].placeOf(RIGHT.hand);
  }

  /** The same for the hand that bears the curse. */
  cursedHand(seat: number): Vec3 {
    return this.figures[seat].placeOf(LEFT.hand);
  }

  dispose(): void {
    this.batch.dispose();
  }
}

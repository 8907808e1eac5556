import type { Shot } from '#client/app/scene.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';

const CALM_PER_SECOND = 1.8;
/** At full strength. The camera only turns, so that shaking cannot carry it into a wall. */
const MAX_TURN = 0.03;
const FELT_WITHIN = 25;

/** A little turning of the view, in proportion to the square of recent jolts. */
export class CameraShake {
  private strength = 0;
  private listener: Vec3 = vec3();

  /** `amount` is up to 1. A jolt with a place is felt less from further off. */
  add(amount: number, at?: Vec3): void {
    const felt = at ? Math.max(0, 1 - distance(at, this.listener) / FELT_WITHIN) : 1;
    this.strength = Math.max(this.strength, amount * felt);
  }

  /** The shot's target must be one metre from its position. */
  apply({ position, target }: Shot, seconds: number, dt: number): Shot {
    this.listener = position;
    this.strength = Math.max(0, this.strength - CALM_PER_SECOND * dt);
    const wobble = (rate: number): number => Math.sin(seconds * rate) * MAX_TURN * this.strength ** 2;
    return {
      position,
      target: vec3(target.x + wobble(41), target.y + wobble(53), target.z + wobble(47)),
      roll: wobble(31),
    };
  }
}

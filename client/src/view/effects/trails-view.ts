import { Color, type IUniform, type Mesh } from 'three';
import type { Vec3 } from '#shared/core/math.ts';
import { createTrails, type TrailLook } from '#client/art/effects/trail.ts';
import type { Instances } from '#client/art/kit/instances.ts';
import type { Swing } from '#client/art/ninja/swings.ts';

const MOST_TRAILS = 48;

/** The crescents of every blade and claw, in one draw. The newest overwrites the oldest. */
export class TrailsView {
  readonly mesh: Mesh;
  private readonly instances: Instances;
  private next = 0;
  private lastEnd = 0;

  constructor(private readonly clock: IUniform<number>) {
    this.instances = createTrails(clock, MOST_TRAILS);
    this.mesh = this.instances.mesh;
    this.mesh.renderOrder = 3;
  }

  add({ x, y, z }: Vec3, yaw: number, { roll, from, to, spin = 0 }: Swing, radius: number, look: TrailLook): void {
    const { instances, next } = this;
    const { paint, width, seconds, darkness } = look;
    const now = this.clock.value;
    const numbers = [
      x,
      y,
      z,
      now,
      yaw,
      roll,
      from,
      to + spin,
      radius,
      width,
      seconds,
      0,
      ...new Color(paint),
      darkness,
    ];
    instances.data.set(numbers, next * instances.stride);
    instances.touch(next, next + 1);
    instances.count = Math.max(instances.count, next + 1);
    this.next = (next + 1) % MOST_TRAILS;
    this.lastEnd = Math.max(this.lastEnd, now + seconds);
  }

  /** Once all have faded it costs no draw. */
  sweep(): void {
    if (this.clock.value > this.lastEnd) this.instances.count = this.next = 0;
  }
}

import { MathUtils } from 'three';
import { clamp, distance, lerp, turnTowards, type Vec3, yawOf } from '#shared/core/math.ts';

/** How far under the player the mist lies, at the foot of the route and at its top, and at the very least. */
const MIST_GAP = { foot: 17, top: 34, least: 6 } as const;
/** How quickly the height and the bearing follow the player's, and the step that means they were put elsewhere. */
const PACE = { heightPerSecond: 0.35, radiansPerSecond: 0.05, leap: 45 } as const;

/** How far up and round the mountain the player has come, smoothed so that light and mist do not follow a jump. */
export class Ascent {
  /** The yaw from the peak to the player. */
  bearing = 0;
  private height: number;
  private feet: Vec3 | undefined;
  private readonly footY: number;
  private readonly topY: number;

  constructor(footY: number, topY: number) {
    this.height = this.footY = footY;
    this.topY = topY;
  }

  /** 0 at the foot of the route, and 1 at its top. */
  get share(): number {
    return clamp(MathUtils.inverseLerp(this.footY, this.topY, this.height), 0, 1);
  }

  /** The mist rises behind the climber, so that the route always stands in it. */
  get mistY(): number {
    return this.height - lerp(MIST_GAP.foot, MIST_GAP.top, this.share);
  }

  follow(feet: Vec3, dt: number): void {
    const bearing = yawOf(feet.x, feet.z);
    const hasLeapt = !this.feet || distance(feet, this.feet) > PACE.leap;
    this.feet = { ...feet };
    this.bearing = hasLeapt ? bearing : turnTowards(this.bearing, bearing, PACE.radiansPerSecond * dt);
    this.height = hasLeapt ? feet.y : MathUtils.damp(this.height, feet.y, PACE.heightPerSecond, dt);
    this.height -= Math.max(0, this.mistY + MIST_GAP.least - feet.y);
  }
}

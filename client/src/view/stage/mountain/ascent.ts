import { MathUtils } from 'three';
import { clamp, lerp, type Vec3 } from '#shared/core/math.ts';

/** How far under the player the mist lies, at the foot of the route and at its top, and at the very least. */
const MIST_GAP = { foot: 17, top: 34, least: 6 } as const;
/** How quickly the height follows the player's, and the step beyond which they must have been put somewhere else. */
const PACE = { perSecond: 0.35, leap: 30 } as const;

/** How high the player has come, smoothed so that the light and the mist follow a climb but not a jump. */
export class Ascent {
  private height: number | undefined;
  private readonly footY: number;
  private readonly topY: number;

  constructor(footY: number, topY: number) {
    this.footY = footY;
    this.topY = topY;
  }

  /** 0 at the foot of the route, and 1 at its top. */
  get share(): number {
    return clamp(MathUtils.inverseLerp(this.footY, this.topY, this.height ?? this.footY), 0, 1);
  }

  /** The mist rises behind the climber, so that the route always stands in it. */
  get mistY(): number {
    return (this.height ?? this.footY) - lerp(MIST_GAP.foot, MIST_GAP.top, this.share);
  }

  follow({ y }: Vec3, dt: number): void {
    const from = this.height ?? y;
    this.height = Math.abs(y - from) > PACE.leap ? y : MathUtils.damp(from, y, PACE.perSecond, dt);
    this.height = Math.min(this.height, y + lerp(MIST_GAP.foot, MIST_GAP.top, this.share) - MIST_GAP.least);
  }
}

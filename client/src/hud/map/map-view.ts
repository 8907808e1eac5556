import { length2, type Vec2 } from '#shared/core/math.ts';
import type { Point } from '#client/hud/overlay/paint.ts';

/** Which part of the world a square map shows. North is up. */
export class MapView {
  /** Layout pixels to the metre. */
  readonly scale: number;
  readonly middle: Point;

  constructor(
    private readonly center: Vec2,
    reachMetres: number,
    /** Half the map's width, in layout pixels. */
    readonly radius: number,
    readonly isRound: boolean,
  ) {
    this.scale = radius / reachMetres;
    this.middle = { x: radius, y: radius };
  }

  left(x: number): number {
    return this.radius + (x - this.center.x) * this.scale;
  }

  top(z: number): number {
    return this.radius + (z - this.center.z) * this.scale;
  }

  place({ x, z }: Vec2): Point {
    return { x: this.left(x), y: this.top(z) };
  }

  /** As `place`, but what lies beyond a round map's rim waits just inside it. */
  pin(at: Vec2, margin: number): Point {
    const x = this.left(at.x) - this.radius;
    const y = this.top(at.z) - this.radius;
    const shrink = this.isRound ? Math.min(1, (this.radius - margin) / length2(x, y)) : 1;
    return { x: this.radius + x * shrink, y: this.radius + y * shrink };
  }
}

/** A yaw as a canvas angle, on a map with north up. */
export function mapAngle(yaw: number): number {
  return Math.PI / 2 - yaw;
}

import type { DrawnWire } from '#client/view/effects/gear-view.ts';
import { clamp, distance, pointBetween, type Vec3 } from '#shared/core/math.ts';

const SECONDS = { shot: 0.09, miss: 0.2, reel: 0.2, quiver: 0.25 } as const;
/** Metres by which the wire snakes in the air, and by which it quivers as it comes taut. */
const SLACK = { flying: 0.3, taut: 0.07 } as const;

/** One hero's wire, as it is seen: it shoots out, comes taut, and is reeled back in. */
export class WireLine {
  private end: Vec3 | undefined;
  private holds = false;
  private seconds = 0;
  /** The share of the way to `end` that the tip has gone. */
  private out = 0;

  miss(end: Vec3): void {
    this.shoot(end, false);
  }

  /** `anchor` is where the hero's state has the wire fixed, if it does. */
  update(hand: Vec3, anchor: Vec3 | undefined, dt: number): DrawnWire | undefined {
    if (anchor && !(this.holds && this.end && distance(this.end, anchor) < 1)) this.shoot(anchor, true);
    if (!anchor && this.holds) this.seconds = SECONDS.miss;
    this.holds = anchor !== undefined;
    this.end = anchor ?? this.end;
    if (!this.end) return undefined;
    const missing = this.seconds < SECONDS.miss;
    this.seconds += dt;
    this.out = clamp(this.out + dt / (this.holds ? SECONDS.shot : missing ? SECONDS.miss : -SECONDS.reel), 0, 1);
    const tip = pointBetween(hand, this.end, this.out);
    if (this.out === 0 && !missing && !this.holds) return (this.end = undefined);
    const quiver = SLACK.taut * Math.max(0, 1 - (this.seconds - SECONDS.shot) / SECONDS.quiver);
    const slack = this.holds && this.out === 1 ? quiver : SLACK.flying * Math.sqrt(this.out);
    return { hand, tip, slack, seconds: this.seconds };
  }

  private shoot(end: Vec3, holds: boolean): void {
    this.end = end;
    this.holds = holds;
    this.seconds = this.out = 0;
  }
}

import { clamp, lerp, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { Mode } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { carriedShift, type Carriers } from '#shared/world/mover.ts';

/** A second of patches, which is far more than anyone is drawn behind. */
const KEPT = 20;
const BOARDING_MS = 250;

interface Snapshot {
  readonly hero: Hero;
  readonly atMs: number;
}

/** Someone else's hero, of late. They are drawn a little in the past, and what they do must match where they are. */
export class HeroHistory {
  private readonly snapshots: Snapshot[];
  private readonly ride = { mover: -1, share: 0, atMs: 0 };

  constructor(hero: Hero, atMs: number) {
    this.snapshots = [{ hero, atMs }];
  }

  record(hero: Hero, atMs: number): void {
    if (this.snapshots.push({ hero, atMs }) > KEPT) this.snapshots.shift();
  }

  /** What it was doing at this time. Its clock and the ticks of its move have fractions. */
  at(timeMs: number): Hero {
    const { snapshots } = this;
    const index = snapshots.findIndex(({ atMs }) => atMs > timeMs);
    if (index <= 0) return snapshots[index === 0 ? 0 : snapshots.length - 1].hero;
    const [{ hero: from, atMs: fromMs }, { hero: to, atMs: toMs }] = [snapshots[index - 1], snapshots[index]];
    const share = (timeMs - fromMs) / (toMs - fromMs);
    const sameAction = from.mode === Mode.Parkour && from.parkourTicks <= to.parkourTicks;
    return {
      ...to,
      clock: lerp(from.clock, to.clock, share),
      parkourTicks: lerp(sameAction ? from.parkourTicks : 0, to.parkourTicks, share),
      climbTicks: lerp(Math.max(from.climbTicks, to.climbTicks), to.climbTicks, share),
    };
  }

  /**
   * What keeps a rider on a mover that is drawn by another clock than theirs. It comes and goes gradually, and lasts
   * through a jump, so that stepping on and off shows no leap.
   */
  rideShift(site: Carriers, timeMs: number, drawnClock: number): Vec3 {
    const { ride } = this;
    const hero = this.at(timeMs);
    const change = Math.max(0, timeMs - ride.atMs) / BOARDING_MS;
    const inAJump = hero.mode === Mode.Free && !hero.grounded;
    ride.atMs = timeMs;
    ride.share = clamp(ride.share + (hero.ride >= 0 ? change : inAJump ? 0 : -change), 0, 1);
    if (hero.ride >= 0) ride.mover = hero.ride;
    return pointAlong(vec3(), carriedShift(site, ride.mover, hero, hero.clock, drawnClock), ride.share);
  }
}

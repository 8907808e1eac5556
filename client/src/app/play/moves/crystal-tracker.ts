import type { DrawnCrystal } from '#client/view/effects/gear-view.ts';
import { distance, pointAlong, pointBetween, type Vec3, yawOf } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { type CrystalFlight, traceCrystal } from '#shared/player/abilities/climb/crystal.ts';
import { type Hold, holdOut, holdPoint, isThere, type Lodged } from '#shared/world/hold.ts';
import { carriedShift } from '#shared/world/mover.ts';
import type { Site } from '#shared/world/site.ts';

export type CrystalMoment = 'glow' | 'trail' | 'bounce' | 'lodge' | 'shatter';

export interface Throw {
  readonly seat: number;
  readonly from: Vec3;
  readonly direction: Vec3;
  readonly clock: number;
}

interface Thrown extends Throw, CrystalFlight {
  ticks: number;
}

/** A crystal that has landed is drawn this long in the place of its hold, which the server has yet to announce. */
const PATIENCE_TICKS = TICK_RATE * 1.5;
/** For as long as this it is drawn in any case, while it grows and flares. */
const GROWTH_TICKS = 14;
const SAME_PLACE = 0.25;
const FLYING = { size: 0.55, tumblePerTick: 0.4 } as const;
const SWELL = 0.3;
/** A hold's halo is made of glows that overlap in time. */
const GLOW_EVERY_SECONDS = 0.18;

function isHoldOf({ seat, lodging }: Thrown, hold: Hold): boolean {
  return lodging !== undefined && hold.seat === seat && distance(hold, lodging.point) < SAME_PLACE;
}

/** Follows each crystal from the hand to the wall, where it gives way unseen to the hold that the server makes. */
export class CrystalTracker {
  private thrown: Thrown[] = [];
  /** The holds that were there on the last frame. */
  private standing = new Set<Hold>();
  private secondsToGlow = 0;

  constructor(
    private readonly site: Site,
    private readonly report: (moment: CrystalMoment, at: Vec3, seat: number) => void,
  ) {}

  launch(shot: Throw): void {
    this.thrown.push({ ...shot, ...traceCrystal(this.site, shot.from, shot.direction, shot.clock), ticks: 0 });
  }

  /** How many of a seat's holds are there. */
  countOf(seat: number): number {
    return [...this.standing].filter((hold) => hold.seat === seat).length;
  }

  /** `tick` is the server's that is being drawn, and `clock` the one by which movers are. */
  update(dt: number, tick: number, clock: number): DrawnCrystal[] {
    const { holds } = this.site;
    const standing = new Set([...holds.values()].filter((hold) => isThere(hold, Math.round(tick))));
    for (const hold of this.standing) {
      if (!standing.has(hold)) this.report('shatter', holdPoint(this.site, hold, clock), hold.seat);
    }
    const settled = [...standing];
    this.standing = standing;
    for (const each of this.thrown) this.fly(each, dt, clock);
    this.thrown = this.thrown.filter((each) => {
      const confirmed = settled.some((hold) => isHoldOf(each, hold));
      return each.ticks < each.path.length + (each.lodging ? (confirmed ? GROWTH_TICKS : PATIENCE_TICKS) : 0);
    });
    const calm = settled.filter((hold) => !this.thrown.some((each) => isHoldOf(each, hold)));
    this.glow(calm, dt, clock);
    return [
      ...this.thrown.map((each) => this.drawThrown(each, clock)),
      ...calm.map((hold) => ({ ...this.lodgedAt(hold, clock), seat: hold.seat, size: 1, flare: 0 })),
    ];
  }

  private lodgedAt(lodged: Lodged, clock: number): Pick<DrawnCrystal, 'at' | 'yaw' | 'tumble'> {
    const out = holdOut(this.site, lodged, clock);
    return { at: holdPoint(this.site, lodged, clock), yaw: yawOf(out.x, out.z), tumble: 0 };
  }

  private glow(holds: readonly Hold[], dt: number, clock: number): void {
    this.secondsToGlow -= dt;
    if (this.secondsToGlow > 0) return;
    this.secondsToGlow = GLOW_EVERY_SECONDS;
    for (const hold of holds) this.report('glow', holdPoint(this.site, hold, clock), hold.seat);
  }

  private fly(thrown: Thrown, dt: number, clock: number): void {
    const { path, bounces, lodging, seat } = thrown;
    const passed = Math.floor(thrown.ticks);
    thrown.ticks += dt * TICK_RATE;
    for (let index = passed; index < Math.min(Math.floor(thrown.ticks), path.length); index++) {
      const ending = lodging ? 'lodge' : 'shatter';
      const moment = index === path.length - 1 ? ending : bounces.includes(index) ? 'bounce' : 'trail';
      this.report(moment, this.placeAt(thrown, index + 1, clock), seat);
    }
  }

  /** The flight was traced with movers held still, so it bends to meet one that has gone on since. */
  private placeAt({ from, path, lodging, clock: thrownAt }: Thrown, ticks: number, clock: number): Vec3 {
    const index = Math.min(Math.floor(ticks), path.length - 1);
    const traced = pointBetween(index === 0 ? from : path[index - 1], path[index], ticks - index);
    if (!lodging || lodging.mover < 0) return traced;
    const shift = carriedShift(this.site, lodging.mover, path[path.length - 1], thrownAt, clock);
    return pointAlong(traced, shift, ticks / path.length);
  }

  private drawThrown(thrown: Thrown, clock: number): DrawnCrystal {
    const { seat, ticks, path, lodging, direction } = thrown;
    if (!lodging || ticks < path.length) {
      const yaw = yawOf(direction.x, direction.z);
      const tumble = ticks * FLYING.tumblePerTick;
      return { at: this.placeAt(thrown, ticks, clock), seat, size: FLYING.size, yaw, tumble, flare: 1 };
    }
    const { point, out, mover } = lodging;
    const grown = Math.min(1, (ticks - path.length) / GROWTH_TICKS);
    const size = 1 + SWELL * Math.sin(grown * Math.PI);
    return { ...this.lodgedAt({ ...point, outX: out.x, outZ: out.z, mover }, clock), seat, size, flare: 1 - grown };
  }
}

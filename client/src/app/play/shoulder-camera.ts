import { isInLair, isOnBoss } from '#shared/boss/sight.ts';
import { HERO } from '#shared/content/hero.ts';
import {
  angleBetween,
  anglesTo,
  clamp,
  directionOf,
  distance,
  dot,
  easeShare,
  flatDistance,
  lerp,
  pointAlong,
  pointBetween,
  raised,
  type Vec3,
  vec3,
} from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { Mode, velocityOf } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { DungeonDoor } from '#shared/world/dungeon.ts';
import { holdOut } from '#shared/world/hold.ts';
import { carriedShift } from '#shared/world/mover.ts';
import type { Physics } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';

const SHOULDER = { right: 1.15, up: 0.6, back: 4.6 } as const;
/** The middle of the head, which the hero's own collision keeps clear of everything. */
const NECK_HEIGHT = HERO.height - HERO.radius;
/** Covers the corners of the near plane at the widest field of view. */
export const CAMERA_RADIUS = 0.26;
/** The second sweep's ball is a little smaller, so that it never starts in contact where the first one stopped. */
const SHOULDER_RADIUS = CAMERA_RADIUS + 0.04;
const PITCH = { min: -1.35, max: 1.25, start: -0.06 } as const;
const EASE_OUT_RATE = 4;
const HEIGHT_EASE_RATE = 16;
const MAX_HEIGHT_LAG = 0.5;

/** Metres by which the camera stands off a wall that the hero hangs on, to see them and to aim along it. */
const STAND_OFF = { metres: 1.1, rate: 5 } as const;
/** In flight the arm starts to shorten for what it will meet within these times, so that it need not jump when it does. */
const FORESIGHT = { seconds: [0.14, 0.3], rate: 11 } as const;

/**
 * Locked on, it turns as if the target were at least `framedMetres` off, so that a close fight is seen from behind and
 * not from above. It has no bearing to take from a target within `overheadMetres` of the hero.
 */
const LOCK = { rate: 9, framedMetres: 6, overheadMetres: 0.6 } as const;

/** Before a giant the camera stands further back, and on one it turns as the giant does, so that the aim stays put. */
const GIANT_VIEW = { furtherBack: 2.4, backRate: 1.5, turnRate: 20 } as const;

/**
 * Through a door the camera draws in behind the hero, or the jamb would fill half of the picture. A door counts when it is
 * within `asideMetres` of the line from `aheadMetres` before the hero to the camera.
 */
const DOORWAY_VIEW = { right: 0.35, rate: 5, aheadMetres: 2, asideMetres: 2.2 } as const;

/** What the camera knows of a hero beyond where they are. */
export interface Bearing {
  readonly velocity?: Vec3;
  /** Out of the wall that they hang on. */
  readonly wall?: Vec3;
  readonly facesGiant?: boolean;
  /** Of the giant, while it carries them. */
  readonly carriedYaw?: number;
  readonly doors?: readonly DungeonDoor[];
}

export function bearingOf(hero: Readonly<Hero>, site: Site): Bearing {
  const hold = hero.mode === Mode.Hang ? site.holds.get(hero.hold) : undefined;
  const carried = carriedShift(site, hero.ride, hero, hero.clock, hero.clock + 1);
  // Parkour ends on the ground within a moment, wherever its velocity points.
  const velocity =
    hero.grounded || hero.mode === Mode.Parkour ? undefined : pointAlong(velocityOf(hero), carried, TICK_RATE);
  const { boss } = site;
  return {
    velocity,
    wall: hold && holdOut(site, hold, hero.clock),
    facesGiant: boss && boss.acts.length > 0 && isInLair(boss.lair, hero),
    carriedYaw: isOnBoss(hero) ? boss?.poseAt(hero.clock).yaw : undefined,
    doors: site.level.dungeon?.doors,
  };
}

/** Comes in at once if it has to, since it must never be inside anything, and otherwise moves gently. */
function easeArm(share: number, free: number, foreseen: number, dt: number): number {
  const rate = foreseen < share ? FORESIGHT.rate : EASE_OUT_RATE;
  return Math.min(free, lerp(share, foreseen, easeShare(rate, dt)));
}

/** Looks over the right shoulder, on two arms that shorten against whatever is in their way. */
export class ShoulderCamera {
  yaw = 0;
  pitch: number = PITCH.start;
  position: Vec3 = vec3();
  /** The point on the line of sight beside the hero. Aiming starts here, so that nothing behind them is picked. */
  shoulder: Vec3 = vec3();
  /** While there is one, the camera turns to it by itself and takes no notice of the mouse. */
  lockedOn: Vec3 | undefined;
  private easedY = 0;
  private standOff: Vec3 = vec3();
  private sideShare = 1;
  private backShare = 1;
  private backMetres: number = SHOULDER.back;
  private rightMetres: number = SHOULDER.right;
  private carriedYaw: number | undefined;

  get direction(): Vec3 {
    return directionOf(this.yaw, this.pitch);
  }

  face(yaw: number): void {
    this.yaw = yaw;
    this.pitch = PITCH.start;
  }

  turn(look: { yaw: number; pitch: number }): void {
    if (this.lockedOn) return;
    this.yaw += look.yaw;
    this.pitch = clamp(this.pitch + look.pitch, PITCH.min, PITCH.max);
  }

  follow(physics: Physics, feet: Vec3, dt: number, bearing: Bearing = {}): void {
    const { velocity, wall, facesGiant, carriedYaw, doors } = bearing;
    const wantedRight = doors?.some(({ at }) => this.passes(at, feet)) ? DOORWAY_VIEW.right : SHOULDER.right;
    this.rightMetres = lerp(this.rightMetres, wantedRight, easeShare(DOORWAY_VIEW.rate, dt));
    const wantedBack = SHOULDER.back + (facesGiant ? GIANT_VIEW.furtherBack : 0);
    this.backMetres = lerp(this.backMetres, wantedBack, easeShare(GIANT_VIEW.backRate, dt));
    this.turnWith(carriedYaw, dt);
    if (this.lockedOn) this.turnTo(this.lockedOn, feet, dt);
    // The feet take a step in one tick; the eye should not.
    const eased = lerp(this.easedY, feet.y, easeShare(HEIGHT_EASE_RATE, dt));
    this.easedY = clamp(eased, feet.y - MAX_HEIGHT_LAG, feet.y + MAX_HEIGHT_LAG);
    const neck = raised(feet, NECK_HEIGHT);
    const overhead = vec3(feet.x, this.easedY + NECK_HEIGHT + SHOULDER.up, feet.z);
    this.standOff = pointBetween(this.standOff, wall ?? vec3(), easeShare(STAND_OFF.rate, dt));
    const right = directionOf(this.yaw - Math.PI / 2, 0);
    // It is as far off the wall whichever way it looks, so with the wall on the right it takes the left shoulder.
    const offWall = STAND_OFF.metres - dot(right, this.standOff) * this.rightMetres;
    const side = pointAlong(pointAlong(overhead, right, this.rightMetres), this.standOff, offWall);
    this.sideShare = easeArm(this.sideShare, physics.sweepBall(neck, side, SHOULDER_RADIUS), 1, dt);
    this.shoulder = pointBetween(neck, side, this.sideShare);
    const back = pointAlong(this.shoulder, this.direction, -this.backMetres);
    const foreseen = velocity ? this.foresee(physics, feet, velocity) : 1;
    this.backShare = easeArm(this.backShare, physics.sweepBall(this.shoulder, back, CAMERA_RADIUS), foreseen, dt);
    this.position = pointBetween(this.shoulder, back, this.backShare);
  }

  private passes(door: Vec3, feet: Vec3): boolean {
    const ahead = directionOf(this.yaw, 0);
    const along = clamp(dot(ahead, door) - dot(ahead, feet), -this.backMetres, DOORWAY_VIEW.aheadMetres);
    return distance(door, pointAlong(feet, ahead, along)) < DOORWAY_VIEW.asideMetres;
  }

  private turnWith(carriedYaw: number | undefined, dt: number): void {
    const before = this.carriedYaw ?? carriedYaw ?? 0;
    const turn = ((carriedYaw ?? before) - before) * easeShare(GIANT_VIEW.turnRate, dt);
    this.yaw += turn;
    this.carriedYaw = carriedYaw === undefined ? undefined : before + turn;
  }

  private turnTo(target: Vec3, feet: Vec3, dt: number): void {
    const metres = flatDistance(feet, target);
    if (metres < LOCK.overheadMetres) return;
    const framed = Math.max(metres, LOCK.framedMetres);
    const yaw = anglesTo(feet, target).yaw + Math.asin((this.rightMetres * this.sideShare) / framed);
    const pitch = Math.atan2(target.y - (feet.y + NECK_HEIGHT + SHOULDER.up), framed);
    const share = easeShare(LOCK.rate, dt);
    this.yaw += angleBetween(this.yaw, yaw) * share;
    this.pitch = clamp(lerp(this.pitch, pitch, share), PITCH.min, PITCH.max);
  }

  /** The least share of the back arm that will be free a little further along the hero's way. */
  private foresee(physics: Physics, feet: Vec3, velocity: Vec3): number {
    const knees = raised(feet, HERO.stepHeight);
    const shares = FORESIGHT.seconds.map((seconds) => {
      // The way ends where the hero lands or meets a wall.
      const free = Math.min(
        ...[knees, this.shoulder].map((from) =>
          physics.sweepBall(from, pointAlong(from, velocity, seconds), SHOULDER_RADIUS),
        ),
      );
      const onward = pointAlong(this.shoulder, velocity, seconds * free);
      return physics.sweepBall(onward, pointAlong(onward, this.direction, -this.backMetres), CAMERA_RADIUS);
    });
    return Math.min(...shares);
  }
}

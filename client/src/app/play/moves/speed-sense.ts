import { HERO } from '#shared/content/hero.ts';
import { clamp, distance, easeShare, length2, lerp, vec3 } from '#shared/core/math.ts';
import { type Character, Mode, velocityOf } from '#shared/player/body.ts';

/** Degrees that the view widens at a full sprint, and how quickly. */
const SPRINT = { degrees: 5, rate: 5 } as const;
/** The speeds between which the air begins to roar and is at its loudest, and the degrees that this adds. */
const RUSH = { fromSpeed: 10, fullSpeed: 21, degrees: 9, rate: 4 } as const;
const FAINTEST_RUSH = 0.01;

/** How fast the player's hero should feel. */
export class SpeedSense {
  /** 0 to 1: how much wind there is to see and hear. */
  rush = 0;
  private sprinting = 0;

  /** Degrees to add to the field of view. */
  get widening(): number {
    return this.sprinting * SPRINT.degrees + this.rush * RUSH.degrees;
  }

  update(hero: Character, reducedMotion: boolean, dt: number): void {
    // A hero that a ledge or a hold carries moves in short bursts, which should not pump the view.
    const carried = hero.mode === Mode.Parkour || hero.mode === Mode.Hang;
    const share = (speed: number, from: number, full: number): number =>
      reducedMotion || carried ? 0 : clamp((speed - from) / (full - from), 0, 1);
    const haste = share(length2(hero.vx, hero.vz), HERO.runSpeed, HERO.sprintSpeed);
    const isJumping = hero.mode === Mode.Free && length2(hero.vx, hero.vz) < RUSH.fromSpeed;
    const speed = isJumping ? -hero.vy : distance(vec3(), velocityOf(hero));
    const keepsPace = hero.mode === Mode.Parkour && !reducedMotion;
    if (!keepsPace) this.sprinting = lerp(this.sprinting, haste, easeShare(SPRINT.rate, dt));
    this.rush = lerp(this.rush, share(speed, RUSH.fromSpeed, RUSH.fullSpeed), easeShare(RUSH.rate, dt));
    if (this.rush < FAINTEST_RUSH && speed < RUSH.fromSpeed) this.rush = 0;
  }
}

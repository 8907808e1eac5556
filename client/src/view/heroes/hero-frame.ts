/** All that drawing a hero needs to know, for one frame. */
export interface HeroFrame {
  /** Of the feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly vx: number;
  readonly vy: number;
  readonly vz: number;
  readonly grounded: boolean;
  readonly down: boolean;
  /** Helping a teammate up. */
  readonly reviving: boolean;
  /** In build mode. */
  readonly building: boolean;
  /** Positive is up. */
  readonly aimPitch: number;
  /** Under 1 when the camera is very close. */
  readonly opacity: number;
}

export type HeroAction = 'throw' | 'build' | 'hit' | 'land' | 'jump';

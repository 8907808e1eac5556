import type { Action } from '#shared/combat/action.ts';
import type { ParkourActionId } from '#shared/content/parkour.ts';
import type { Weapon } from '#shared/content/weapons.ts';
import type { Vec3 } from '#shared/core/math.ts';

/** What has the whole body. Places are in the world, `progress` runs from 0 to 1, and directions are level and unit. */
export type HeroMove =
  | { kind: 'parkour'; action: ParkourActionId; progress: number; ledge: Vec3; way: Vec3 }
  | { kind: 'wire'; anchor: Vec3 }
  /** `progress` is that of the reach for the hold. */
  | { kind: 'hang'; id: number; hold: Vec3; out: Vec3; progress: number };

/** What has the arms, as the step has it. */
export interface HeroAct {
  readonly action: Action;
  readonly key: number;
  /** Since it began. */
  readonly seconds: number;
  readonly yaw: number;
}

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
  readonly move?: HeroMove;
  readonly act?: HeroAct;
  /** Without one, the katana is on the hero's back. */
  readonly weapon?: Weapon;
  readonly focused?: boolean;
  /** Under Curse Armour. */
  readonly armoured?: boolean;
  /** Helping a teammate up. */
  readonly reviving: boolean;
  /** In build mode. */
  readonly building: boolean;
  /** Positive is up. */
  readonly aimPitch: number;
  /** Under 1 when the camera is very close. */
  readonly opacity: number;
}

export type HeroAction =
  | 'throw'
  | 'build'
  | 'hit'
  | 'land'
  | 'jump'
  | 'wallKick'
  | 'wireShot'
  | 'letFly'
  | 'crystal'
  | 'leap'
  | 'swap'
  | 'parry'
  | 'block'
  | 'pickUp'
  | 'drink';

import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import { TOWER_BURSTS, type TowerBurstKind } from '#client/art/towers/tower-bursts.ts';
import { FIGHT_BURSTS, type FightBurstKind } from './fight-bursts.ts';
import {
  chips,
  DUST,
  EMBER,
  flash,
  HEALING,
  motes,
  ring,
  smoke,
  SOOT,
  SPARK,
  sparks,
  type Spray,
  STILL,
  WITCHFIRE,
} from './sprays.ts';

export type BurstKind =
  | FightBurstKind
  | 'sparks'
  | 'monsterHit'
  | TowerBurstKind
  | 'monsterDeath'
  | 'emerge'
  | 'dawnBurn'
  | 'slam'
  | 'dust'
  | 'landing'
  | 'wood'
  | 'stone'
  | 'iron'
  | 'collapse'
  | 'build'
  | 'repair'
  | 'revive'
  | 'nexusHit'
  | 'slip'
  | 'handPlant'
  | 'wallKick';

/** Deaths, arrivals, landings and revivals are placed at the feet, and the rest at the heart of what happened. */
export const BURSTS: Readonly<Record<BurstKind, readonly Spray[]>> = {
  ...FIGHT_BURSTS,
  sparks: [sparks(SPARK), flash(SPARK, { radius: 0.3 })],
  monsterHit: [
    flash(0xfff0c8, { radius: 0.55 }),
    sparks(SPARK, { count: 7, speed: 10 }),
    chips(0x7a1420, { count: 4, radius: 0.055 }),
  ],
  ...TOWER_BURSTS,
  monsterDeath: [
    smoke(SOOT, { above: 0.4, delay: 0.5, spread: 0.6, radius: 0.3, seconds: 0.8, lift: 2 }),
    motes(EMBER, { above: 0.4, delay: 0.5, spread: 0.7, seconds: 1.1 }),
    chips(PALETTE.bone, { count: 3, above: 1.1, stretch: 2 }),
  ],
  emerge: [
    ring(WITCHFIRE, { stretch: 4.5, seconds: 0.7 }),
    smoke(SOOT, { count: 4, tall: 0.2, above: 0.2, radius: 0.4 }),
    chips(0x54402f, { count: 4, lift: 4.5, speed: 2 }),
  ],
  dawnBurn: [
    flash(EMBER, { above: 0.9, radius: 0.9, seconds: 0.5 }),
    motes(EMBER, { count: 7, above: 0.9, lift: 3, seconds: 1.5 }),
    smoke(SOOT, { count: 2, above: 1.2, lift: 3, seconds: 1.2 }),
  ],
  slam: [
    ring(DUST, { radius: 0.5, seconds: 0.35 }),
    smoke(DUST, { count: 10, tall: 0.1, speed: 7, radius: 0.4, above: 0.2 }),
    chips(PALETTE.stone, { lift: 5 }),
  ],
  dust: [smoke(DUST, { count: 2, radius: 0.1, seconds: 0.45, speed: 0.6, spread: 0.08, tall: 0.3 })],
  landing: [smoke(DUST, { count: 9, radius: 0.16, seconds: 0.55, speed: 3.6, tall: 0.05, lift: 0.4, above: 0.08 })],
  wood: [chips(PALETTE.wood, { radius: 0.065, stretch: 3.5 }), smoke(DUST, { count: 2, radius: 0.22 })],
  stone: [chips(PALETTE.stone, { radius: 0.12 }), smoke(0xb4b0b4, { count: 3, radius: 0.26 })],
  iron: [sparks(SPARK, { count: 14 }), flash(SPARK), chips(PALETTE.iron, { count: 3, stretch: 1.6 })],
  collapse: [
    smoke(DUST, { count: 12, radius: 0.75, seconds: 1.5, spread: 1.7, speed: 2.6, tall: 0.6, lift: 0, drag: 2 }),
  ],
  build: [motes(PALETTE.valid, { count: 12, spread: 1.6, seconds: 0.6 })],
  repair: [motes(HEALING, { count: 16, spread: 1.4, lift: 1.6 }), sparks(SPARK, { count: 6, spread: 0.8, speed: 4 })],
  revive: [
    ring(HEALING, { stretch: 8, seconds: 0.7 }),
    flash(HEALING, { above: 0.9, radius: 1.1, seconds: 0.45 }),
    sparks(HEALING, {
      count: 16,
      spread: 0.8,
      tall: 0.1,
      speed: 0.2,
      lift: 5,
      gravity: 0,
      drag: 1.5,
      seconds: 0.8,
      stretch: 0.2,
    }),
  ],
  nexusHit: [
    flash(PALETTE.nexus, { radius: 0.9, seconds: 0.2 }),
    sparks(PALETTE.nexus, { count: 12 }),
    chips(0x8ff6ff, { count: 5, stretch: 2.2 }),
  ],
  slip: [smoke(0xb8b8d8, { count: 12, spread: 0.6, radius: 0.38, speed: 2.2 })],
  handPlant: [smoke(DUST, { count: 4, radius: 0.08, seconds: 0.45, speed: 1.1, spread: 0.25, tall: 0.2, delay: 0.14 })],
  wallKick: [
    smoke(DUST, { count: 7, radius: 0.14, seconds: 0.5, speed: 2.6, lift: 0 }),
    chips(PALETTE.stone, { count: 3, radius: 0.04, speed: 2, lift: 1 }),
  ],
};

export type DyedBurstKind = 'glow' | 'trail' | 'bounce' | 'lodge' | 'shatter';

/** What a crystal gives off, in its thrower's colour. */
export function dyedBursts(paint: Paint): Readonly<Record<DyedBurstKind, readonly Spray[]>> {
  return {
    glow: [flash(shade(paint, 0.1), { radius: 0.75, seconds: 0.9, stretch: 1.1 })],
    trail: [motes(paint, { count: 2, radius: 0.13, seconds: 0.35, speed: 0.4, lift: 0, spread: 0.12, gravity: 0 })],
    bounce: [flash(paint, { radius: 0.8, seconds: 0.2 }), motes(paint, { count: 8, speed: 3.5, spread: 0.2 })],
    lodge: [
      flash(paint, { radius: 0.9, seconds: 0.28 }),
      sparks(paint, { speed: 5 }),
      smoke(DUST, { count: 2, radius: 0.12 }),
    ],
    shatter: [flash(paint, { radius: 0.4 }), chips(paint, { count: 9, radius: 0.05, stretch: 2.4, lift: 1.5 })],
  };
}

/** Streaks of air, which come at a fast hero from a ring this far ahead and round their way. */
export const WIND = {
  perSecond: 70,
  ahead: 7,
  ring: { inner: 1.6, outer: 4.2 },
  speed: 16,
  streak: { ...STILL, shape: 'streak', colour: shade(0xdcecff, 0.45), radius: 0.014, seconds: 0.42, stretch: 0.14 },
} as const satisfies { streak: Spray } & Record<string, unknown>;

export const SHURIKEN_LOOK = {
  speed: 90,
  star: { ...STILL, shape: 'star', colour: shade(0xffffff, 1), radius: 0.2, seconds: 0 },
  trail: { ...STILL, shape: 'streak', colour: shade(0xbfe4ff, 2), radius: 0.05, seconds: 0, stretch: 0.09 },
} as const satisfies { speed: number; star: Spray; trail: Spray };

/** What goes up from a pinged place, in the player's colour. */
export function pingSprays(paint: Paint): Spray[] {
  return [
    ring(paint, { stretch: 9, seconds: 0.9 }),
    sparks(paint, { count: 1, speed: 0, lift: 30, gravity: 0, drag: 2, radius: 0.14, seconds: 1.6, stretch: 0.9 }),
  ];
}

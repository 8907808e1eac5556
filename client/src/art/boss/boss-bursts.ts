import {
  chips,
  DUST,
  EMBER,
  flames,
  flash,
  gloom,
  motes,
  ring,
  smoke,
  SOOT,
  SPARK,
  sparks,
  type Spray,
  WITCHFIRE,
} from '#client/art/effects/sprays.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { BOSS_BLOWS, type BossBlowId } from '#shared/content/boss.ts';

type BossBurst = BossBlowId | 'footfall' | 'sealGlow' | 'sealBreak' | 'scorch' | 'ebbing';

function shockwave(radius: number, count: number): Spray[] {
  return [
    ring(EMBER, { radius: radius / 5, stretch: 5, seconds: 0.35, above: 0.15 }),
    smoke(DUST, { count, radius: 0.6, seconds: 1.2, speed: radius * 3, spread: radius / 3, tall: 0.05, above: 0.3 }),
    chips(PALETTE.stone, { count, radius: 0.16, seconds: 1.1, speed: 6, lift: 8, spread: radius / 2, tall: 0.1 }),
  ];
}

/** A blow's burst is placed on the floor, at its middle. */
export const BOSS_BURSTS: Readonly<Record<BossBurst, readonly Spray[]>> = {
  fist: [
    flash(EMBER, { radius: 3, seconds: 0.2, above: 0.5 }),
    sparks(SPARK, { count: 22, speed: 16, lift: 6, seconds: 0.6, tall: 0.3 }),
    ...shockwave(BOSS_BLOWS.fist.radius, 18),
  ],
  quake: shockwave(BOSS_BLOWS.quake.radius, 36),
  shake: [smoke(DUST, { count: 14, radius: 0.5, spread: 3, speed: 6, above: 7 })],
  thunder: [
    flash(SPARK, { radius: 8, seconds: 0.25, above: 8 }),
    sparks(SPARK, { count: 60, speed: 20, spread: 3, seconds: 0.7, radius: 0.06, above: 7 }),
    ring(SPARK, { radius: 1, stretch: 5, above: 0.15 }),
  ],
  roar: [
    ring(WITCHFIRE, { radius: 2, stretch: 9, seconds: 0.9, above: 0.15 }),
    ring(EMBER, { radius: 1.5, stretch: 9, seconds: 0.7, above: 10, delay: 0.1 }),
    smoke(DUST, { count: 26, radius: 0.7, seconds: 1.5, speed: 30, spread: 3, tall: 0.02, above: 0.4 }),
  ],
  footfall: [smoke(DUST, { count: 9, radius: 0.45, seconds: 1, speed: 5, spread: 1, tall: 0.05, above: 0.2 })],
  sealGlow: [
    flash(EMBER, { radius: 1.2, seconds: 0.2, stretch: 1.1 }),
    motes(SPARK, { count: 1, radius: 0.1, spread: 0.8 }),
  ],
  sealBreak: [
    flash(SPARK, { radius: 4, seconds: 0.3 }),
    flames(EMBER, { count: 12, radius: 0.7, speed: 7 }),
    sparks(SPARK, { count: 40, speed: 16, seconds: 0.8 }),
    chips(PALETTE.gold, { count: 14, radius: 0.16, speed: 8, seconds: 1.4 }),
    gloom(WITCHFIRE, { count: 10, radius: 0.8, seconds: 1.2, lift: 3 }),
  ],
  scorch: [
    flash(EMBER, { radius: 2, seconds: 0.22 }),
    flames(EMBER, { count: 10, radius: 0.5, lift: 3 }),
    smoke(SOOT, { count: 5, radius: 0.5, seconds: 1.2, lift: 2.5 }),
  ],
  ebbing: [
    gloom(WITCHFIRE, { count: 1, radius: 0.7, seconds: 1.6, spread: 3, lift: 3 }),
    motes(EMBER, { count: 2, radius: 0.2, seconds: 2, spread: 3.5, lift: 3 }),
  ],
};

import {
  chips,
  DUST,
  EMBER,
  flames,
  flash,
  motes,
  ring,
  smoke,
  SOOT,
  SPARK,
  sparks,
  type Spray,
} from '#client/art/effects/sprays.ts';
import { PALETTE } from '#client/art/kit/palette.ts';

export type TowerBurstKind =
  | 'muzzle'
  | 'ballTrail'
  | 'ballHit'
  | 'ballEnd'
  | 'backblast'
  | 'rocketTrail'
  | 'rocketBurst'
  | 'rocketSpent'
  | 'laserSpot'
  | 'laserGlow'
  | 'towerRise'
  | 'towerUpgrade'
  | 'towerWreck';

const GUNSMOKE = 0xd8d0d0;

/** Rising and upgrading are placed at a tower's base, and the rest at the heart of what happened. */
export const TOWER_BURSTS: Readonly<Record<TowerBurstKind, readonly Spray[]>> = {
  muzzle: [
    flash(SPARK, { radius: 1.3, seconds: 0.14 }),
    flames(EMBER, { count: 4, radius: 0.38, seconds: 0.2, speed: 2, lift: 0, spread: 0.15 }),
    sparks(SPARK, { count: 7, speed: 5 }),
    smoke(GUNSMOKE, { count: 7, radius: 0.36, seconds: 1, speed: 2.4, drag: 4 }),
  ],
  ballTrail: [flash(EMBER, { radius: 0.42, seconds: 0.2, stretch: 0.2 })],
  ballHit: [
    flash(0xfff0c8, { radius: 1.2, seconds: 0.16 }),
    sparks(SPARK, { count: 12, speed: 11 }),
    smoke(SOOT, { count: 3, radius: 0.4 }),
  ],
  ballEnd: [smoke(DUST, { count: 5, radius: 0.4, lift: 2 }), chips(PALETTE.stone, { count: 5, lift: 5 })],
  backblast: [flash(EMBER, { radius: 0.9 }), smoke(GUNSMOKE, { count: 5, radius: 0.34, seconds: 0.9 })],
  rocketTrail: [
    smoke(0xffffff, { count: 1, radius: 0.2, seconds: 1.1, speed: 0.3, lift: 0.3, spread: 0.05, stretch: 2.4 }),
    flash(EMBER, { radius: 0.36, seconds: 0.1, stretch: 0.4 }),
  ],
  rocketBurst: [
    flash(EMBER, { radius: 2.4, seconds: 0.22 }),
    flames(EMBER, { count: 10, radius: 0.85, seconds: 0.5, speed: 5, lift: 2.5, spread: 0.7, tall: 0.6, drag: 4 }),
    ring(EMBER, { radius: 0.6, stretch: 5, seconds: 0.3, above: -0.6 }),
    sparks(SPARK, { count: 14, speed: 14, seconds: 0.5, lift: 4 }),
    smoke(SOOT, { count: 6, radius: 0.7, seconds: 1.3, spread: 0.9, lift: 3.5, delay: 0.15 }),
  ],
  rocketSpent: [
    flash(EMBER, { radius: 0.8 }),
    sparks(SPARK, { count: 14, seconds: 0.6 }),
    smoke(GUNSMOKE, { count: 3 }),
  ],
  laserSpot: [flash(PALETTE.nexus, { radius: 0.75, seconds: 0.16 }), sparks(0xb8f8ff, { count: 3, speed: 7 })],
  laserGlow: [flash(PALETTE.nexus, { radius: 0.5, seconds: 0.16 })],
  towerRise: [
    ring(DUST, { radius: 0.6, stretch: 4 }),
    smoke(DUST, { count: 9, tall: 0.1, speed: 5, spread: 0.8, above: 0.2 }),
    motes(SPARK, { count: 12, spread: 1.1, above: 1.2 }),
  ],
  towerUpgrade: [
    ring(SPARK, { radius: 0.6, stretch: 5, seconds: 0.7 }),
    sparks(SPARK, {
      count: 18,
      spread: 1.2,
      tall: 0.05,
      speed: 0.2,
      lift: 6,
      gravity: 0,
      drag: 1.5,
      seconds: 0.8,
      stretch: 0.2,
    }),
  ],
  towerWreck: [
    flash(EMBER, { radius: 1.6, seconds: 0.2 }),
    sparks(SPARK, { count: 16 }),
    smoke(SOOT, { count: 9, radius: 0.6, seconds: 1.5, spread: 0.9, lift: 2.5 }),
  ],
};

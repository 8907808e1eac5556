import { LOBS } from '#shared/content/items.ts';
import { SKILLS } from '#shared/content/skills.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { ARROW_FIRE } from './arrow.ts';
import { CURSE } from './curse.ts';
import {
  chips,
  DUST,
  EMBER,
  flames,
  flash,
  gloom,
  HEALING,
  motes,
  ring,
  smoke,
  SOOT,
  SPARK,
  sparks,
  type Spray,
  WITCHFIRE,
} from './sprays.ts';

const STEEL = 0xcfe6ff;
const WHITE_HOT = shade(0xffdc98, 0.5);
const FIRE = 0xffb028;
/** Any brighter, and tone mapping turns the curse's red to pink. */
const BLOOD = shade(CURSE.red, 0.5);
const ICHOR = 0x7a1420;
const ENERGY = 0xffc02c;
const TREASURE = 0xffdc8c;
/** For what should hang where it is left. */
const ADRIFT = { speed: 0.5, lift: 0, gravity: 0, spread: 0.08 } as const;
/** For what goes straight up from the ground. */
const RISING = { tall: 0.05, speed: 0.1, gravity: 0, drag: 1.5, stretch: 0.2 } as const;
const { effect: FEAR } = SKILLS.fear;
const FEAR_RADIUS = FEAR.kind === 'area' ? FEAR.radius : 0;
const BLAST_RADIUS = LOBS.bomb.radius;

export type FightBurstKind =
  | 'cut'
  | 'heavyCut'
  | 'graze'
  | 'thrust'
  | 'guard'
  | 'block'
  | 'parry'
  | 'evade'
  | 'fuse'
  | 'blast'
  | 'scatter'
  | 'gather'
  | 'boltTrail'
  | 'curseHit'
  | 'rupture'
  | 'fear'
  | 'armour'
  | 'armourEnd'
  | 'dashTrail'
  | 'arrowTrail'
  | 'arrowHit'
  | 'lure'
  | 'beacon'
  | 'pickUp'
  | 'heal'
  | 'energise'
  | 'eliteDeath';

/** Those with a ring are placed at the feet, and the rest at the heart of what happened. */
export const FIGHT_BURSTS: Readonly<Record<FightBurstKind, readonly Spray[]>> = {
  cut: [
    flash(WHITE_HOT, { radius: 0.45 }),
    sparks(SPARK, { count: 9, speed: 9 }),
    sparks(STEEL, { count: 2, speed: 16, radius: 0.03, seconds: 0.16, gravity: 0, stretch: 0.08 }),
    chips(ICHOR, { count: 5, radius: 0.06 }),
  ],
  heavyCut: [
    flash(WHITE_HOT, { radius: 0.65, seconds: 0.14 }),
    sparks(SPARK, { count: 10, speed: 13, seconds: 0.42 }),
    sparks(STEEL, { count: 3, speed: 22, radius: 0.04, seconds: 0.18, gravity: 0, stretch: 0.09 }),
    chips(ICHOR, { count: 8, radius: 0.075, speed: 5 }),
  ],
  graze: [sparks(SPARK, { count: 4, speed: 9 }), chips(ICHOR, { count: 4, radius: 0.06 })],
  thrust: [
    sparks(STEEL, { count: 10, speed: 1.4, lift: 0, spread: 0.3, gravity: 0, drag: 7, radius: 0.05, stretch: 0.16 }),
  ],
  guard: [flash(STEEL, { radius: 0.3, seconds: 0.3 })],
  block: [flash(SPARK, { radius: 0.45 }), sparks(SPARK, { count: 12, speed: 6 })],
  parry: [
    flash(WHITE_HOT, { radius: 0.9, seconds: 0.16 }),
    sparks(SPARK, { count: 24, radius: 0.025, speed: 14, seconds: 0.55 }),
    sparks(STEEL, { count: 9, speed: 24, lift: 0, radius: 0.06, seconds: 0.22, gravity: 0, drag: 8, stretch: 0.12 }),
  ],
  evade: [smoke(0xb8b8d8, { count: 5, spread: 0.4, radius: 0.25, seconds: 0.4 })],
  fuse: [
    sparks(SPARK, { count: 1, speed: 2.5, seconds: 0.25, radius: 0.025 }),
    smoke(0x8c8494, { ...ADRIFT, count: 1, radius: 0.1 }),
  ],
  blast: [
    ring(FIRE, { radius: 1, stretch: BLAST_RADIUS, seconds: 0.4 }),
    smoke(DUST, { count: 16, tall: 0.05, speed: BLAST_RADIUS * 3, radius: 0.5, above: 0.3, seconds: 0.9 }),
    smoke(SOOT, { count: 7, above: 1.6, spread: 1.3, radius: 0.8, lift: 3.5, seconds: 1.6, delay: 0.2, drag: 2 }),
    flames(FIRE, { count: 16, above: 0.9, spread: 1, radius: 0.85, speed: 8, lift: 3, tall: 0.7, seconds: 0.7 }),
    flash(FIRE, { above: 0.8, radius: BLAST_RADIUS * 0.7, seconds: 0.16 }),
    sparks(SPARK, { count: 34, above: 0.5, speed: 20, lift: 7, seconds: 0.7, radius: 0.05, stretch: 0.09 }),
    chips(0x3c3440, { count: 12, above: 0.3, speed: 8, lift: 8, radius: 0.13, seconds: 1 }),
  ],
  scatter: [
    ring(STEEL, { radius: 0.8, stretch: LOBS.caltrops.radius / 0.8, seconds: 0.4 }),
    sparks(SPARK, { count: 14, spread: 2, tall: 0.05, speed: 2, lift: 3 }),
    smoke(DUST, { tall: 0.1, speed: 4 }),
  ],
  gather: [
    gloom(CURSE.red, { ...ADRIFT, count: 1, radius: 0.17, lift: 1.6, seconds: 0.4 }),
    sparks(BLOOD, { count: 1, spread: 0.9, speed: -3, lift: 0, gravity: 0, drag: 0, seconds: 0.22, radius: 0.02 }),
  ],
  boltTrail: [gloom(CURSE.red, { ...ADRIFT, count: 1, radius: 0.32, seconds: 0.32, stretch: 1.5 })],
  curseHit: [
    gloom(CURSE.red, { count: 7, radius: 0.4, speed: 5, seconds: 0.42 }),
    flash(BLOOD, { radius: 1.1, seconds: 0.18 }),
    sparks(BLOOD, { count: 12, speed: 11 }),
    chips(CURSE.black, { count: 5, stretch: 3 }),
  ],
  rupture: [
    flash(BLOOD, { radius: 1.6, seconds: 0.3 }),
    sparks(BLOOD, { count: 18, speed: 14, gravity: 0, drag: 6, radius: 0.06, seconds: 0.4, stretch: 0.14 }),
    chips(CURSE.black, { count: 10, stretch: 3, speed: 5 }),
  ],
  fear: [
    ring(WITCHFIRE, { radius: 1, stretch: FEAR_RADIUS, seconds: 0.55 }),
    ring(BLOOD, { radius: 1, stretch: FEAR_RADIUS * 0.7, seconds: 0.6, delay: 0.08 }),
    gloom(WITCHFIRE, {
      count: 44,
      tall: 0.02,
      speed: FEAR_RADIUS * 3.4,
      drag: 4,
      lift: 0.5,
      radius: 0.45,
      above: 0.45,
      seconds: 0.7,
    }),
    sparks(BLOOD, { ...RISING, count: 30, spread: FEAR_RADIUS * 0.9, lift: 6, delay: 0.12, seconds: 0.6 }),
    flash(WITCHFIRE, { above: 0.5, radius: 1, seconds: 0.25 }),
  ],
  armour: [
    ring(BLOOD, { stretch: 6 }),
    gloom(CURSE.red, {
      count: 12,
      tall: 0.05,
      spread: 0.8,
      speed: 2,
      lift: 6,
      radius: 0.3,
      above: 0.2,
      seconds: 0.6,
    }),
    sparks(BLOOD, { ...RISING, count: 14, spread: 0.9, lift: 6, seconds: 0.6 }),
  ],
  armourEnd: [chips(CURSE.black, { count: 12, spread: 0.6, stretch: 2 }), motes(BLOOD, { count: 8, spread: 0.7 })],
  dashTrail: [
    gloom(CURSE.red, { ...ADRIFT, count: 2, spread: 0.45, radius: 0.3, seconds: 0.3, stretch: 1.4 }),
    sparks(BLOOD, { ...ADRIFT, count: 1, spread: 0.6, drag: 6, stretch: 0.15 }),
  ],
  arrowTrail: [motes(ARROW_FIRE, { ...ADRIFT, count: 1, radius: 0.17, seconds: 0.28, speed: 0.1, spread: 0 })],
  arrowHit: [flash(ARROW_FIRE, { radius: 0.4 }), sparks(ARROW_FIRE, { count: 5, speed: 4 })],
  lure: [
    ring(shade(TREASURE, 0.5), { radius: 0.25, stretch: 2.6, seconds: 1.1 }),
    flash(0x584828, { above: 0.55, radius: 0.8, seconds: 1, stretch: 1.1 }),
    motes(TREASURE, { count: 2, above: 0.3, radius: 0.07, speed: 0.3 }),
  ],
  beacon: [
    ring(shade(STEEL, 0.35), { radius: 0.4, stretch: 3.5, seconds: 1.4 }),
    flash(0x384858, { above: 1, radius: 1.7, seconds: 1.1, stretch: 1.1 }),
    sparks(shade(STEEL, 0.4), {
      ...RISING,
      count: 4,
      spread: 0.9,
      lift: 9,
      drag: 0.8,
      seconds: 1.5,
      radius: 0.03,
      stretch: 0.45,
    }),
  ],
  pickUp: [flash(TREASURE, { radius: 0.5, seconds: 0.2 }), motes(TREASURE, { count: 8, radius: 0.08, seconds: 0.5 })],
  heal: [ring(HEALING), motes(HEALING, { count: 18, above: 0.8, spread: 0.6, radius: 0.1 })],
  energise: [ring(ENERGY), sparks(ENERGY, { ...RISING, count: 16, spread: 0.6, lift: 5, seconds: 0.7 })],
  eliteDeath: [
    ring(EMBER, { radius: 1, stretch: 7, seconds: 0.7 }),
    flames(FIRE, { count: 12, above: 1.2, spread: 1, lift: 5, seconds: 0.9, delay: 0.35 }),
    motes(EMBER, { count: 40, above: 1.5, spread: 1.5, speed: 5, lift: 3, seconds: 1.8, delay: 0.35 }),
    chips(PALETTE.gold, { count: 16, above: 1.5, speed: 5, lift: 7, seconds: 1.2, delay: 0.35 }),
  ],
};

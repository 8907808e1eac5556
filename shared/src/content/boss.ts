import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { DifficultyId } from './defense.ts';
import type { MonsterKind } from './monsters.ts';

/** One level of the trunk, whose outline is a rectangle with its corners cut. */
export interface Girth {
  readonly y: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
}

/** The giant as it stands upright, facing +Z. Its solids and its model are both made from these. */
export const GIANT = {
  name: 'The First Vessel',
  hem: { y: 2.6, halfWidth: 2.4, halfDepth: 1.75 },
  waist: { y: 5.6, halfWidth: 1.75, halfDepth: 1.5 },
  chest: { y: 8.8, halfWidth: 2.55, halfDepth: 1.75 },
  collar: { y: 10.2, halfWidth: 2, halfDepth: 1.55 },
  /** The share of each half side that a cut corner leaves flat. */
  flatShare: 0.6,
  legs: { halfWidth: 2.1, halfDepth: 1.4, height: 4, footAside: 1.75 },
  head: { center: vec3(0, 11.35, 0.7), half: vec3(1.1, 1.2, 1.1) },
  eyes: vec3(0, 11.45, 1.9),
  /** The left one, whose fist strikes. The right hand holds the glaive. */
  shoulder: vec3(2.95, 9.2, 0),
  /** How far that shoulder goes to put its weight behind a blow. */
  shrug: vec3(0, -0.5, 0.8),
  upperArm: 3.3,
  /** From the elbow to the middle of the fist. */
  forearm: 3.9,
  fistRadius: 0.9,
  /** No part of its trunk is further than this from its middle, as it stands. */
  radius: 2.9,
} as const;

export const BOSS = {
  /** It keeps within this of the middle of its lair, and fights those within `lairRadius`. */
  roamRadius: 6.5,
  lairRadius: 29,
  /** Each act is announced at least this long before it begins. */
  noticeSeconds: 0.75,
  /** The most that it moves and turns in one act. */
  strideMetres: 4,
  turnRadians: 1.7,
  /** The fist's mark follows its prey until this long before the blow. */
  lockSeconds: 0.85,
  /** A seal is hurt by a throw that passes within `radius` of it, from a climber whose chest is within `reach`. */
  seal: { radius: 0.95, reach: 3 },
  gaze: { damage: 45, shove: 7, halfAngle: 1.75, blindWithin: 4.5 },
  /** Each player beyond the first adds this share to a seal's health, and to the minions that are called. */
  perPlayer: 0.6,
} as const;

export const BOSS_DIFFICULTY: Readonly<Record<DifficultyId, { health: number; damage: number; gaze: number }>> = {
  easy: { health: 0.7, damage: 0.6, gaze: 0.75 },
  normal: { health: 1, damage: 1, gaze: 1 },
  hard: { health: 1.35, damage: 1.3, gaze: 1.25 },
};

/** One part of the fight, which lasts until its seal breaks. */
export interface BossPhase {
  /** On the trunk's surface. */
  readonly seal: Vec3;
  /** Where to tell a player that it is. */
  readonly place: string;
  /** For one player on normal. */
  readonly health: number;
  /** How fast its acts are played. */
  readonly pace: number;
  /** In the open, a player's meter fills in this long. */
  readonly gazeSeconds: number;
  /** After being climbed for `patienceSeconds`, it answers with the next of these. */
  readonly rebuffs: readonly ('shake' | 'thunder')[];
  readonly patienceSeconds: number;
  readonly stomps: boolean;
  /** Called as the phase begins. */
  readonly minions: readonly MonsterKind[];
}

export const BOSS_PHASES: readonly BossPhase[] = [
  {
    seal: vec3(0, 7.4, -1.64),
    place: 'on its back',
    health: 1100,
    pace: 1,
    gazeSeconds: 7,
    rebuffs: ['shake'],
    patienceSeconds: 3,
    stomps: false,
    minions: [],
  },
  {
    seal: vec3(0, 8.4, 1.72),
    place: 'on its chest',
    health: 1300,
    pace: 1.1,
    gazeSeconds: 6,
    rebuffs: ['thunder', 'shake'],
    patienceSeconds: 3.5,
    stomps: true,
    minions: ['grunt', 'grunt'],
  },
  {
    seal: vec3(0, 9.6, -1.64),
    place: 'on its nape',
    health: 1500,
    pace: 1.25,
    gazeSeconds: 4.5,
    rebuffs: ['shake', 'thunder'],
    patienceSeconds: 3,
    stomps: true,
    minions: ['grunt', 'runner', 'runner'],
  },
];

export type BossBlowId = 'fist' | 'quake' | 'shake' | 'thunder' | 'roar';

export interface BossBlow {
  readonly damage: number;
  readonly shove: number;
  /** Of the ground that it hits; 0 for a blow that hits only those who are on the body. */
  readonly radius: number;
  /** It breaks every crystal in the body. */
  readonly shatters: boolean;
}

export const BOSS_BLOWS: Readonly<Record<BossBlowId, BossBlow>> = {
  fist: { damage: 70, shove: 12, radius: 2.7, shatters: false },
  quake: { damage: 35, shove: 11, radius: 8, shatters: false },
  shake: { damage: 20, shove: 10, radius: 0, shatters: false },
  thunder: { damage: 50, shove: 9, radius: 0, shatters: true },
  roar: { damage: 0, shove: 11, radius: 0, shatters: true },
};

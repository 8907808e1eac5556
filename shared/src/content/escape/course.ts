import { court } from './features/court.ts';
import { bounce, cliff, traverse } from './features/crystals.ts';
import { ferry, raft } from './features/drifts.ts';
import { chimney, shelves, terraces } from './features/walls.ts';
import { bridge, hurdles, path, stair, stones } from './features/ways.ts';
import { shallowShot, swing } from './features/wires.ts';
import type { LessonId } from './signs.ts';
import type { Feature } from './trail.ts';

/** A landing on which the trail turns, and the straight run of features that follows it. */
export interface Leg {
  /** Its landing has a shrine, and is where a checkpoint belongs. */
  readonly shrine?: string;
  readonly signs?: readonly LessonId[];
  /** How far outside the spiral it ends. */
  readonly swerve?: number;
  /** It leaves the spiral and heads for the middle of the mountain. */
  readonly atPeak?: boolean;
  readonly cave?: boolean;
  readonly features: readonly Feature[];
}

export interface Stretch {
  readonly id: string;
  readonly name: string;
  readonly legs: readonly Leg[];
}

/** From the foot of the mountain to its summit. A move is met alone, then again, and only then among others. */
export const COURSE: readonly Stretch[] = [
  {
    id: 'path',
    name: "Pilgrims' Path",
    legs: [
      { shrine: 'Trailhead', signs: ['run'], features: [path(12), stones([2.4, 2.8, 3])] },
      { signs: ['sprint'], swerve: -6, features: [path(6), stones([4.2, 4.6, 4.6])] },
      { signs: ['hurdle'], features: [hurdles('log', 'log', 'fence'), bridge(20, 2)] },
    ],
  },
  {
    id: 'terraces',
    name: 'Broken Terraces',
    legs: [
      { shrine: 'Broken Terraces', signs: ['vault'], swerve: 4, features: [hurdles('wall', 'wall', 'log')] },
      { signs: ['mantle'], swerve: -5, features: [terraces(1.8, 1.9), stones([3.5, 3.5], 0.9)] },
      { signs: ['climb'], features: [terraces(2.8, 3), stair(6)] },
    ],
  },
  {
    id: 'split-rock',
    name: 'Split Rock',
    legs: [
      { shrine: 'Split Rock', signs: ['wallJump'], swerve: 4, features: [chimney(6.5), bridge(18, -2)] },
      { swerve: -3, features: [hurdles('fence', 'wall'), stones([4.4, 4.6], -1), chimney(9)] },
    ],
  },
  {
    id: 'needles',
    name: 'The Needles',
    legs: [
      { shrine: 'The Needles', signs: ['wire'], features: [swing(1)] },
      { signs: ['shallowShot'], swerve: 4, features: [shallowShot()] },
      { signs: ['wireChain'], features: [swing(2)] },
    ],
  },
  {
    id: 'court',
    name: 'Watched Court',
    legs: [
      { swerve: 2, features: [stair(5), bridge(16, 1)] },
      { shrine: 'Watched Court', signs: ['patrol'], features: [court('grunt', 'grunt', 'grunt', 'grunt')] },
    ],
  },
  {
    id: 'cliffs',
    name: 'Veined Cliffs',
    legs: [
      { shrine: 'Veined Cliffs', signs: ['crystal', 'leap'], features: [cliff(8), stones([4.2, 4.4], -0.5)] },
      { signs: ['shelf'], swerve: 3, features: [shelves(2), bridge(14, -1)] },
      { shrine: 'Long Wall', signs: ['traverse'], features: [traverse()] },
      { swerve: -3, features: [hurdles('wall'), cliff(11)] },
    ],
  },
  {
    id: 'drift',
    name: 'Drifting Stones',
    legs: [
      { shrine: 'Drifting Stones', signs: ['raft'], features: [raft(26, 11)] },
      { shrine: 'Ferry Quay', signs: ['ferry'], features: [ferry(17, 2, 13)] },
      { swerve: 3, features: [stones([4.4, 4.4], 0.5), shelves(1)] },
    ],
  },
  {
    id: 'cave',
    name: 'Glowcap Cave',
    legs: [
      { shrine: 'Cave Mouth', cave: true, features: [stones([4, 4.4, 4.4], -0.6)] },
      { signs: ['bounce'], cave: true, features: [bounce()] },
      { cave: true, features: [hurdles('log'), swing(1)] },
    ],
  },
  {
    id: 'temple',
    name: 'High Temple',
    legs: [
      { shrine: 'Temple Steps', features: [terraces(2.9), stair(6)] },
      { swerve: -3, features: [chimney(7), bridge(14, -1)] },
      { shrine: 'High Temple', signs: ['brute'], features: [court('grunt', 'brute', 'grunt')] },
    ],
  },
  {
    id: 'ascent',
    name: 'Last Ascent',
    legs: [
      {
        shrine: 'Last Ascent',
        signs: ['finale'],
        features: [hurdles('log', 'wall'), terraces(1.8, 2.9), stones([4.4])],
      },
      { features: [swing(1)] },
      { shrine: 'Cloud Stair', features: [chimney(8), shelves(1)] },
      { features: [ferry(6, 9, 11)] },
      { shrine: 'Last Shrine', features: [bounce()] },
      { features: [shallowShot()] },
      { swerve: -6, features: [cliff(12)] },
      { atPeak: true, features: [bridge(14, 1), stair(7)] },
    ],
  },
];

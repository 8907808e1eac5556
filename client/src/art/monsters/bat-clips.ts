import { DYING_SECONDS } from '#shared/net/monster-columns.ts';
import type { ClipData } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { Blow } from './blow-clips.ts';
import type { MonsterMoves } from './monster-look.ts';
import { both, type Figure } from './posing.ts';

const HOVER_HEIGHT = 0.4;

/** Its arms are wings. They always reach too far to bend, and an elbow's direction is the way that its membrane hangs. */
const FIGURE: Figure = {
  body: {
    neck: [0, 0.29, 0.1],
    shoulder: [0.1, 0.12, 0],
    upperArm: 0.2,
    forearm: 0.36,
    hipJoint: [0.07, -0.16, 0],
    thigh: 0.12,
    shin: 0.12,
  },
  stance: {
    hips: [0, HOVER_HEIGHT, 0],
    hipsTurn: [0.3, 0, 0],
    chestTurn: [0.25, 0, 0],
    headTurn: [0, 0, 0],
    leftHand: [1, 0.5, 0.1],
    rightHand: [-1, 0.5, 0.1],
    leftElbow: [0, -0.85, -0.5],
    rightElbow: [0, -0.85, -0.5],
    leftWrist: [0, 0, 0],
    rightWrist: [0, 0, 0],
    leftFoot: [0.1, 0, 0],
    rightFoot: [-0.1, 0, 0],
    leftAnkle: [0, 0, 0],
    rightAnkle: [0, 0, 0],
  },
};

/** `lift` is 1 at the top of a beat and -1 at the bottom; a positive `curl` bends the tips down. */
function wings(lift: number, curl: number): Partial<Stance> {
  return both({ leftHand: [1, 0.3 + lift * 0.75, 0.15 - lift * 0.5], leftWrist: [0, 0, curl] });
}

function body(rise: number, ahead: number, pitch: number, roll = 0): Partial<Stance> {
  return { hips: [0, HOVER_HEIGHT + rise, ahead], hipsTurn: [pitch + 0.1, 0, roll], chestTurn: [pitch, 0, roll] };
}

/** The tips trail the arms, and the body rises on the downstroke. */
function flap(seconds: number, pitch: number, depth = 1): ClipData {
  return {
    seconds,
    loops: true,
    keys: [
      { at: 0, ...wings(depth, 0.1), ...body(-0.08 * depth, 0, pitch) },
      { at: 0.22, ...wings(0, -0.45 * depth) },
      { at: 0.45, ...wings(-depth, 0.25), ...body(0.08 * depth, 0, pitch - 0.1) },
      { at: 0.72, ...wings(0, 0.85 * depth) },
    ],
  };
}

function tumble(seconds: number, drop: number): ClipData {
  return {
    seconds,
    keys: [
      { at: 0, ...wings(0.9, 0.6), ...body(0, -0.2, -0.6, 0.4), headTurn: [-0.6, 0, 0] },
      { at: 0.35, ...wings(-0.7, 0.9), ...body(-drop, -0.35, -0.3, -0.7) },
      { at: 0.7, ...wings(0.8, -0.2), ...body(-drop * 0.6, -0.2, 0.3, 0.3) },
      { at: 1, ...FIGURE.stance },
    ],
  };
}

/** Rears with its wings spread, and dives. */
const SWOOP: Blow = {
  raised: { ...wings(0.9, -0.25), ...body(0.45, -0.35, -0.15), headTurn: [0.2, 0, 0] },
  landed: { ...wings(-0.9, 0.9), ...body(-0.3, 0.7, 1), headTurn: [0.4, 0, 0] },
};

const HOVER = flap(0.42, 0.15);

export const BAT_MOVES: MonsterMoves = {
  ...FIGURE,
  blows: [SWOOP],
  clips: {
    idle: HOVER,
    watch: HOVER,
    peer: HOVER,
    fear: flap(0.14, -0.35, 0.35),
    walk: flap(0.4, 0.25),
    run: flap(0.36, 0.32),
    flinch: tumble(0.35, 0.1),
    stagger: tumble(1.2, 0.5),
    leap: flap(0.4, 0.55),
    die: {
      seconds: DYING_SECONDS,
      keys: [
        { at: 0, ...wings(0.3, 0), ...body(0, -0.1, -0.5), headTurn: [-0.7, 0, 0] },
        { at: 0.35, ...wings(1.3, -0.6), ...body(-0.2, -0.3, -0.2, 1), headTurn: [-0.4, 0, 1] },
        { at: 1, ...wings(1.6, 0.8), ...body(-2.2, -0.4, 1, 3.4), headTurn: [1, 0, 3.4] },
      ],
    },
    emerge: {
      seconds: 0.5,
      keys: [
        { at: 0, ...wings(1.6, 1.2), ...body(-1.2, 0, 0) },
        { at: 0.6, ...wings(-1, 0.2), ...body(0.2, 0, 0.1) },
        { at: 1, ...FIGURE.stance },
      ],
    },
  },
};

import type { Point } from '#client/art/kit/placement.ts';
import { type ClipData, type Key, withOtherSide } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import { type Figure, legOf, shifted } from './posing.ts';

export interface Gait {
  /** Metres covered by one cycle. */
  readonly stride: number;
  /** The chest's pitch. */
  readonly lean: number;
  /** The arms as the left foot lands, and as the right does. */
  readonly arms: readonly [Partial<Stance>, Partial<Stance>];
}

/** Gaits are played by distance, so their length in time is only nominal. */
function cycleOf(legs: readonly Key[], { arms }: Gait): ClipData {
  return {
    seconds: 1,
    loops: true,
    keys: [...withOtherSide(legs), { at: 0.02, ...arms[0] }, { at: 0.52, ...arms[1] }],
  };
}

function footOf(figure: Figure, up: number, ahead: number): Point {
  const [apart, ankle] = figure.stance.leftFoot;
  return [apart * 0.82, ankle + up * legOf(figure), ahead];
}

/** A rolling walk, with one foot always down and keeping pace with the ground. */
export function trudge(figure: Figure, gait: Gait): ClipData {
  const { lean } = gait;
  const step = gait.stride * 0.225;
  const swing = step / legOf(figure);
  return cycleOf(
    [
      { at: 0, leftFoot: footOf(figure, 0, step), leftAnkle: [-0.15, 0.3, 0] },
      { at: 0.22, leftFoot: footOf(figure, 0, 0), leftAnkle: [0, 0.3, 0] },
      { at: 0.45, leftFoot: footOf(figure, 0.04, -step), leftAnkle: [0.5, 0.3, 0] },
      { at: 0.75, leftFoot: footOf(figure, swing * 0.62, 0), leftAnkle: [0.25, 0.3, 0] },
      {
        at: 0.06,
        hips: shifted(figure, 'hips', [0.04, -0.09, 0.06]),
        hipsTurn: [0.1, -0.14, 0.03],
        chestTurn: [lean + 0.05, swing * 0.36, -0.04],
        headTurn: [0.1, 0.03, 0],
      },
      {
        at: 0.31,
        hips: shifted(figure, 'hips', [0.09, 0.02, 0.06]),
        hipsTurn: [0.06, 0.08, 0.08],
        chestTurn: [lean - 0.04, -swing * 0.2, -0.09],
        headTurn: [0, 0, 0.04],
      },
    ],
    gait,
  );
}

/** A run, with both feet off the ground between steps. */
export function lope(figure: Figure, gait: Gait): ClipData {
  const { lean } = gait;
  const step = gait.stride * 0.15;
  return cycleOf(
    [
      { at: 0, leftFoot: footOf(figure, 0.02, step), leftAnkle: [-0.2, 0.3, 0] },
      { at: 0.15, leftFoot: footOf(figure, 0, 0), leftAnkle: [0, 0.3, 0] },
      { at: 0.31, leftFoot: footOf(figure, 0.11, -step * 1.1), leftAnkle: [0.8, 0.2, 0] },
      { at: 0.52, leftFoot: footOf(figure, 0.44, -step), leftAnkle: [1.3, 0.2, 0] },
      { at: 0.8, leftFoot: footOf(figure, 0.32, step * 0.92), leftAnkle: [0, 0.3, 0] },
      {
        at: 0.13,
        hips: shifted(figure, 'hips', [0.06, -0.08, 0.06]),
        hipsTurn: [0.2, -0.08, 0.08],
        chestTurn: [lean + 0.06, 0.12, -0.1],
        headTurn: [0.08, 0, 0.06],
      },
      {
        at: 0.4,
        hips: shifted(figure, 'hips', [0.02, 0.07, 0.06]),
        hipsTurn: [0.14, 0.2, 0],
        chestTurn: [lean - 0.06, -0.2, -0.02],
        headTurn: [-0.1, 0, 0],
      },
    ],
    gait,
  );
}

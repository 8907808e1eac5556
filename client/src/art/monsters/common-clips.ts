import { DYING_SECONDS } from '#shared/net/monster-columns.ts';
import { type ClipData, withOtherSide } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { Motion } from './monster-look.ts';
import { armOf, both, type Figure, legOf, offset, reach, shifted, statureOf } from './posing.ts';

/** How a kind carries itself. */
export interface Bearing {
  /** Multiplies the length of its idling. */
  readonly slowness: number;
  /** How far a blow throws it: 1 for a grunt. */
  readonly give: number;
  readonly falls: 'backwards' | 'forwards';
}

function idle(figure: Figure, { slowness }: Bearing): ClipData {
  const { chestTurn, leftHand, rightHand } = figure.stance;
  const breath = armOf(figure) * 0.06;
  return {
    seconds: 1.5 * slowness,
    loops: true,
    keys: [1, -1].flatMap((side) => [
      {
        at: 0.25 - side * 0.25,
        hips: shifted(figure, 'hips', [0.04 * side, 0, 0]),
        chestTurn: offset(chestTurn, [-0.03, 0.07 * side, 0.03 * side]),
        headTurn: [-0.06, 0.2 * side, 0.05 * side],
        leftHand: offset(leftHand, [0.5, 1, 0], breath),
        rightHand: offset(rightHand, [-0.5, 1, 0], breath),
      },
      {
        at: 0.5 - side * 0.25,
        hips: shifted(figure, 'hips', [0, -0.07, 0]),
        chestTurn: offset(chestTurn, [0.08, 0, 0]),
        leftHand,
        rightHand,
      },
    ]),
  };
}

/** On guard: drawn up to its height, looking one way and then the other. */
function watch(figure: Figure, { slowness }: Bearing): ClipData {
  return {
    seconds: 3.2 * slowness,
    loops: true,
    keys: [
      { at: 0, hips: shifted(figure, 'hips', [0, 0.05, 0.02]) },
      ...withOtherSide([
        { at: 0.1, chestTurn: [0.15, 0.2, 0], headTurn: [-0.1, 0.6, 0.05] },
        { at: 0.35, chestTurn: [0.19, 0.24, 0], headTurn: [-0.03, 0.66, 0] },
      ]),
    ],
  };
}

/** Cranes forward with its claws out. */
function peer(figure: Figure, { slowness }: Bearing): ClipData {
  return {
    seconds: 1.6 * slowness,
    loops: true,
    keys: [
      {
        at: 0,
        hips: shifted(figure, 'hips', [0, -0.11, -0.03]),
        leftHand: reach(figure, [0.3, -0.25, 0.72]),
        leftFoot: shifted(figure, 'leftFoot', [0, 0, 0.25]),
        rightFoot: shifted(figure, 'rightFoot', [0, 0, -0.2]),
      },
      ...withOtherSide([{ at: 0, chestTurn: [0.65, 0.1, 0], headTurn: [-0.15, 0.16, 0.21] }]),
    ],
  };
}

/** Thrown back by a blow. `force` is 1 for a grunt's flinch. */
function reeling(figure: Figure, force: number): Partial<Stance> {
  const { chestTurn, leftHand, rightHand } = figure.stance;
  const fling = armOf(figure) * force;
  return {
    hips: shifted(figure, 'hips', [0, 0, -0.26 * force]),
    chestTurn: offset(chestTurn, [-0.7, 0.25, 0.1], force),
    headTurn: offset([-0.2, 0.2, 0], [-0.4, 0, 0.2], force),
    leftHand: offset(leftHand, [0.25, 0.55, 0.05], fling),
    rightHand: offset(rightHand, [-0.25, 0.3, -0.15], fling),
    leftFoot: shifted(figure, 'leftFoot', [0, 0.2 * force ** 2, 0.15 * force]),
  };
}

function flinch(figure: Figure, { give }: Bearing): ClipData {
  const struck = reeling(figure, give);
  return {
    seconds: 0.35,
    keys: [
      { at: 0, ...struck },
      { at: 0.3, ...struck },
      { at: 1, ...figure.stance },
    ],
  };
}

/** Its blow is turned aside and its arms fly wide; then it sways, wide open, with its head lolling. */
function stagger(figure: Figure): ClipData {
  const dazed = (side: number): Partial<Stance> => ({
    hips: shifted(figure, 'hips', [0.1 * side, -0.2, -0.3]),
    chestTurn: [0.5, 0.2 * side, 0.22 * side],
    headTurn: [0.5, -0.3 * side, 0.4 * side],
    ...both({ leftHand: reach(figure, [0.35, -0.6, 0.55]) }),
    leftFoot: shifted(figure, 'leftFoot', [0.08, 0, -0.1]),
    rightFoot: shifted(figure, 'rightFoot', [-0.08, 0, -0.4]),
  });
  const flung = { ...reeling(figure, 1.1), ...both({ leftHand: reach(figure, [0.7, 0.65, -0.2]) }) };
  return {
    seconds: 1.2,
    keys: [
      { at: 0, ...flung },
      { at: 0.16, ...flung, chestTurn: [-0.5, -0.2, -0.1] },
      { at: 0.42, ...dazed(1) },
      { at: 0.72, ...dazed(-1) },
      { at: 1, ...figure.stance },
    ],
  };
}

/** Cowers behind its arms, and shakes. */
function fear(figure: Figure): ClipData {
  return {
    seconds: 0.2,
    loops: true,
    keys: [
      { at: 0, ...both({ leftHand: reach(figure, [-0.25, 0.45, 0.5]), leftElbow: [0.5, -0.4, 0.6] }) },
      ...withOtherSide([
        {
          at: 0,
          hips: shifted(figure, 'hips', [0.025, -0.3, -0.22]),
          chestTurn: [0.3, 0.04, 0.035],
          headTurn: [0.55, 0.16, 0],
        },
      ]),
    ],
  };
}

function leap(figure: Figure): ClipData {
  const foot = (up: number, ahead: number): Partial<Stance> => ({
    leftFoot: shifted(figure, 'leftFoot', [0, up, ahead]),
    rightFoot: shifted(figure, 'rightFoot', [0, up * 0.9, ahead]),
  });
  return {
    seconds: 0.75,
    keys: [
      {
        at: 0,
        chestTurn: [0.3, 0, 0],
        ...foot(0.1, -0.4),
        ...both({ leftHand: reach(figure, [0.4, -0.3, -0.4]), leftAnkle: [1, 0.2, 0] }),
      },
      { at: 0.5, chestTurn: [0.55, 0, 0], ...foot(0.55, 0.15), ...both({ leftHand: reach(figure, [0.6, 0.55, 0.3]) }) },
      {
        at: 1,
        chestTurn: [0.4, 0, 0],
        ...foot(0.15, 0.22),
        ...both({ leftHand: reach(figure, [0.65, 0.15, 0.45]), leftAnkle: [0.1, 0.3, 0] }),
      },
    ],
  };
}

/** Flat on the ground: `way` is 1 on its face and -1 on its back. */
function felled(figure: Figure, way: number): Partial<Stance> {
  const leg = legOf(figure);
  const thickness = figure.body.shoulder[0] * 0.55;
  const hipsAhead = way > 0 ? 0.2 * leg : -leg;
  return {
    hips: [0, thickness, hipsAhead],
    hipsTurn: [1.35 * way, 0, 0],
    chestTurn: [1.5 * way, 0.1, 0],
    headTurn: [1.3 * way, 0.5, 0],
    ...both({
      leftHand: reach(figure, [0.75, 0.45, 0.1 * way]),
      leftFoot: [figure.stance.leftFoot[0], thickness * 0.6, hipsAhead - way * leg * 0.92],
      leftAnkle: [way > 0 ? 2 : -1.2, 0.35, 0],
    }),
  };
}

/** The light are knocked off their feet; the heavy roar, and topple like trees. */
function die(figure: Figure, { give, falls }: Bearing): ClipData {
  const down = felled(figure, falls === 'forwards' ? 1 : -1);
  const falling: Partial<Stance> =
    falls === 'forwards'
      ? { chestTurn: [-0.2, 0, 0], headTurn: [-0.7, 0, 0], ...both({ leftHand: reach(figure, [0.65, 0, 0.4]) }) }
      : {
          hips: shifted(figure, 'hips', [0, 0.25, -0.58]),
          hipsTurn: [-0.8, 0, 0],
          chestTurn: [-0.95, 0.2, 0],
          leftFoot: shifted(figure, 'leftFoot', [0, 0.9, 0.05]),
          rightFoot: shifted(figure, 'rightFoot', [0, 0.55, 0.1]),
        };
  return {
    seconds: DYING_SECONDS,
    keys: [
      { at: 0, ...figure.stance, ...reeling(figure, give) },
      { at: 0.2, ...falling },
      { at: 0.52, ...down },
      { at: 0.64, hips: offset(down.hips ?? figure.stance.hips, [0, 0.08, 0]) },
      { at: 1, ...down },
    ],
  };
}

/** Bursts out of the ground, claws first. */
function emerge(figure: Figure, { give, slowness }: Bearing): ClipData {
  const sunk = (-1.6 * statureOf(figure)) / legOf(figure);
  const raised = (by: number): Partial<Stance> => ({
    hips: shifted(figure, 'hips', [0, by, 0]),
    leftFoot: shifted(figure, 'leftFoot', [0, by * 1.05, 0]),
    rightFoot: shifted(figure, 'rightFoot', [0, by * 1.05, 0]),
  });
  return {
    seconds: 0.7 * Math.sqrt(slowness),
    keys: [
      {
        at: 0,
        ...raised(sunk),
        chestTurn: [0, 0, 0],
        headTurn: [-0.6, 0, 0],
        ...both({ leftHand: reach(figure, [0.1, 0.9, 0.15]) }),
      },
      {
        at: 0.6,
        ...raised(give - 0.55),
        chestTurn: [0.1, 0, 0],
        ...both({ leftHand: reach(figure, [0.65, 0.4, 0.3]) }),
      },
      { at: 0.85, ...figure.stance, hips: shifted(figure, 'hips', [0, -0.2, 0]), chestTurn: [0.7, 0, 0] },
      { at: 1, ...figure.stance },
    ],
  };
}

/** All that a monster on two legs does but travel and attack. */
export function commonClips(figure: Figure, bearing: Bearing): Record<Exclude<Motion, 'walk' | 'run'>, ClipData> {
  return {
    idle: idle(figure, bearing),
    watch: watch(figure, bearing),
    peer: peer(figure, bearing),
    fear: fear(figure),
    flinch: flinch(figure, bearing),
    stagger: stagger(figure),
    leap: leap(figure),
    die: die(figure, bearing),
    emerge: emerge(figure, bearing),
  };
}

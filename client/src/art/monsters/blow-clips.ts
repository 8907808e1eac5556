import type { ClipData } from '#client/art/rig/clip.ts';
import { mirrorStance, type Stance } from '#client/art/rig/pose.ts';
import { type Figure, legOf, offset } from './posing.ts';

/** One strike of a chain, as the poses that it passes through. */
export interface Blow {
  /** Held for long enough to be seen coming. */
  readonly raised: Partial<Stance>;
  /** On the way down, where the straight way would look wrong. */
  readonly passing?: Partial<Stance>;
  readonly landed: Partial<Stance>;
}

export function withOtherHand({ raised, passing, landed }: Blow): Blow {
  return { raised: mirrorStance(raised), passing: passing && mirrorStance(passing), landed: mirrorStance(landed) };
}

/** The wind-up, which lands the blow on its last frame, and the recovery. Content sets how long each takes. */
export function blowClips(figure: Figure, blow: Blow): [windUp: ClipData, strike: ClipData] {
  const { stance } = figure;
  const [raised, landed] = [
    { ...stance, ...blow.raised },
    { ...stance, ...blow.landed },
  ];
  const strained = { ...raised, chestTurn: offset(raised.chestTurn, [-0.1, raised.chestTurn[1] * 0.15, 0]) };
  const followed = {
    ...landed,
    hips: offset(landed.hips, [0, -0.07, 0.03], legOf(figure)),
    chestTurn: offset(landed.chestTurn, [0.1, landed.chestTurn[1] * 0.2, 0]),
  };
  return [
    {
      seconds: 1,
      keys: [
        { at: 0, ...stance },
        { at: 0.42, ...raised },
        { at: 0.8, ...strained },
        { at: 0.92, ...blow.passing },
        { at: 1, ...landed },
      ],
    },
    {
      seconds: 1,
      keys: [
        { at: 0, ...landed },
        { at: 0.12, ...followed },
        { at: 0.42, ...landed },
        { at: 1, ...stance },
      ],
    },
  ];
}

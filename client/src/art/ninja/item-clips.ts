import type { LobId } from '#shared/content/items.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { HeroClip } from './movement-clips.ts';

/** An item is held ready in the left hand, and then follows through. */
export interface LobForm {
  readonly aim: HeroClip;
  readonly release: HeroClip;
}

function lobForm(held: Partial<Stance>, loosed: Partial<Stance>, spent: Partial<Stance>): LobForm {
  const keys = [
    { at: 0, ...loosed },
    { at: 0.35, ...spent },
    { at: 1, ...spent },
  ];
  return { aim: { seconds: 1, keys: [{ at: 0, ...held }] }, release: { seconds: 0.45, keys } };
}

/** A bomb goes overarm, and caltrops are sown from the hip. */
export const LOB_FORMS: Readonly<Record<LobId, LobForm>> = {
  bomb: lobForm(
    {
      chestTurn: [-0.08, 0.55, 0.1],
      leftHand: [0.5, 0.76, -0.14],
      leftElbow: [0.8, -0.6, 0.1],
      rightHand: [-0.42, 0.4, 0.4],
    },
    { chestTurn: [0.2, -0.1, 0], leftHand: [0.3, 0.9, 0.3], leftElbow: [0.8, -0.4, -0.2] },
    { chestTurn: [0.5, -0.6, 0], leftHand: [0.2, 0.42, 0.52], rightHand: [-0.5, 0.1, -0.2] },
  ),
  caltrops: lobForm(
    {
      chestTurn: [0.3, 0.6, 0],
      leftHand: [0.56, 0.14, -0.2],
      leftElbow: [0.5, 0, -0.8],
      rightHand: [-0.36, 0.34, 0.36],
    },
    { chestTurn: [0.3, 0, 0], leftHand: [0.5, 0.22, 0.36], leftElbow: [0.6, -0.7, -0.2] },
    { chestTurn: [0.05, -0.5, 0], leftHand: [0.25, 0.7, 0.5], rightHand: [-0.5, 0.1, -0.15] },
  ),
};

/** A dip and a sweep of the free hand. */
export const PICK_UP: HeroClip = {
  seconds: 0.4,
  keys: [
    { at: 0.3, chestTurn: [0.85, -0.3, 0], leftHand: [0.26, 0.3, 0.52] },
    { at: 1, chestTurn: [0.2, 0, 0], leftHand: [0.26, 0.1, 0.1] },
  ],
};

export const DRINK: HeroClip = {
  seconds: 0.7,
  keys: [
    {
      at: 0.2,
      headTurn: [-0.2, 0, 0],
      chestTurn: [0, 0, 0],
      leftHand: [0.08, 0.62, 0.24],
      leftElbow: [0.9, -0.3, 0.2],
    },
    { at: 0.7, headTurn: [-0.6, 0, 0], chestTurn: [-0.18, 0, 0], leftHand: [0.06, 0.76, 0.18] },
  ],
};

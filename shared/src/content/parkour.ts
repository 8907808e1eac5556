/** In the order in which they are tried. An action's place here is its number in the hero's state. */
export const PARKOUR_ACTION_IDS = ['hurdle', 'vault', 'mantle', 'climb'] as const;
export type ParkourActionId = (typeof PARKOUR_ACTION_IDS)[number];

/** Where the feet are at one moment of an action, measured from a point on the real obstacle. */
export interface MotionKey {
  /** 0 to 1. */
  readonly time: number;
  /** `ledge` is the near top edge, and `end` is where the action leaves the feet. */
  readonly from: 'ledge' | 'end';
  readonly ahead: number;
  readonly up: number;
}

export interface ParkourAction {
  /** Of the top above the feet. */
  readonly maxHeight: number;
  readonly maxThickness: number;
  /** How far the ground beyond may lie below the feet. */
  readonly maxDrop: number;
  /** Above the top. */
  readonly minHeadroom: number;
  readonly ends: 'beyond' | 'onTop';
  readonly fromAir: boolean;
  readonly seconds: number;
  /** The share of its speed that the body carries out of it. */
  readonly speedKept: number;
  /** Between where the body was and where it ends. */
  readonly keys: readonly MotionKey[];
}

/** How far the hands are above the feet when they take a ledge or a hold, and how far in front. */
export const HANG = { height: 1.9, gap: 0.42 } as const;

export const PARKOUR_ACTIONS: Readonly<Record<ParkourActionId, ParkourAction>> = {
  hurdle: {
    maxHeight: 1.1,
    maxThickness: 0.7,
    maxDrop: 0.6,
    minHeadroom: 1.5,
    ends: 'beyond',
    fromAir: false,
    seconds: 0.4,
    speedKept: 1,
    keys: [
      { time: 0.3, from: 'ledge', ahead: -0.45, up: -0.3 },
      { time: 0.5, from: 'ledge', ahead: 0.2, up: -0.12 },
      { time: 0.75, from: 'end', ahead: -0.5, up: 0.55 },
    ],
  },
  vault: {
    maxHeight: 1.6,
    maxThickness: 1.5,
    maxDrop: Infinity,
    minHeadroom: 1.5,
    ends: 'beyond',
    fromAir: false,
    seconds: 0.55,
    speedKept: 0.9,
    keys: [
      { time: 0.25, from: 'ledge', ahead: -0.5, up: -0.6 },
      { time: 0.45, from: 'ledge', ahead: 0.1, up: -0.15 },
      { time: 0.75, from: 'end', ahead: -0.55, up: 0.75 },
    ],
  },
  mantle: {
    maxHeight: 2.1,
    maxThickness: Infinity,
    maxDrop: Infinity,
    minHeadroom: 1.8,
    ends: 'onTop',
    fromAir: true,
    seconds: 0.48,
    speedKept: 0.5,
    keys: [
      { time: 0.3, from: 'ledge', ahead: -HANG.gap, up: -1.2 },
      { time: 0.7, from: 'ledge', ahead: -0.3, up: -0.3 },
    ],
  },
  climb: {
    maxHeight: 3.4,
    maxThickness: Infinity,
    maxDrop: Infinity,
    minHeadroom: 1.8,
    ends: 'onTop',
    fromAir: false,
    seconds: 0.95,
    speedKept: 0.3,
    keys: [
      { time: 0.35, from: 'ledge', ahead: -HANG.gap, up: -HANG.height },
      { time: 0.6, from: 'ledge', ahead: -HANG.gap, up: -1.2 },
      { time: 0.85, from: 'ledge', ahead: -0.3, up: -0.3 },
    ],
  },
};

/** How the obstacle ahead is looked for. */
export const PARKOUR_SIGHT = {
  /** From the middle of the body; on the ground it looks further by its speed times `leadSeconds`. */
  reach: 0.85,
  leadSeconds: 0.13,
  /** Between the way of running and straight at the obstacle. */
  maxApproachDegrees: 55,
} as const;

export const WALL_JUMP = { reach: 0.7, awaySpeed: 6.5, upSpeed: 9 } as const;

export const WIRE = {
  range: 34,
  /** Nothing nearer is worth a shot. */
  minRange: 3,
  /** The radius of the sweep that finds anchors beside the crosshair, and the furthest off it that they may be. */
  assistRadius: 2,
  assistDegrees: 16,
  /** Degrees off the crosshair that a metre of distance counts as. */
  degreesPerMetre: 0.08,
  /** Metres a second by which the rope shortens. */
  reelSpeed: 8,
  /** Towards the anchor of a level rope, fading to nothing as the rope turns upright. */
  pull: 34,
  maxPullSpeed: 20,
  /**
   * Radians a second about the anchor. A shortening rope whirls its load ever faster, so without a limit the moment to
   * let go is too brief to hit. It limits only what the rope adds, and never brakes.
   */
  maxSpin: 1,
  /** The least upward speed under a rope shallower than `liftDegrees`, and on touching the ground. */
  minLift: 3,
  liftDegrees: 24,
  steering: 7,
  /** The wire lets go this close to its anchor. */
  arrival: 1.3,
} as const;

export const CRYSTAL = {
  speed: 30,
  gravity: 7,
  flightSeconds: 1.6,
  cooldownSeconds: 0.3,
  /** The share of its speed that it keeps off a mushroom. */
  bounce: 0.9,
  /** Holds that one player can have out. */
  most: 6,
} as const;

export const CLIMB = {
  /** From the chest to a hold, to catch it in the air. */
  catchReach: 1.35,
  /** From one hold to the next. */
  reach: 3.4,
  /** How far off the pushed direction a hold may lie. */
  maxDegrees: 65,
  /** What a metre off the pushed line costs, against a metre along it. */
  offLineCost: 0.8,
  moveSeconds: 0.34,
  catchSeconds: 0.14,
  /** Between arriving at a hold and leaving for the next. */
  restSeconds: 0.08,
  leapUpSpeed: 8.6,
  leapAwaySpeed: 5,
  /** After letting go, no hold is caught for this long. */
  letGoSeconds: 0.3,
} as const;

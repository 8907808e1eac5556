import type { Chain, Hitbox, Link, Strike } from '#shared/combat/chain.ts';

/** What a hero has in hand. */
export const Weapon = { None: 0, Shuriken: 1, Katana: 2 } as const;
export type Weapon = (typeof Weapon)[keyof typeof Weapon];

export interface KatanaStrike extends Strike {
  /** Metres that the wind-up carries the hero forward. */
  readonly lunge: number;
  /** Metres a second at which it throws monsters back. */
  readonly knockback: number;
}

export const KATANA = {
  damage: 34,
  /** The most monsters that one strike hurts, nearest first. */
  cleave: 8,
  /** The share of a run at which the hero moves between strikes. */
  pace: 0.6,
} as const;

export const Cut = { Slash: 0, Backslash: 1, Cleave: 2, Whirlwind: 3, Uppercut: 4, Thrust: 5 } as const;

const SWEEP: readonly Hitbox[] = [{ reach: 2.5, arcDegrees: 150, height: 2.6 }];
const onPress = (to: number): Link[] => [
  { cue: 'press', to },
  { cue: 'rush', to },
];

/** Three presses end in a cleave, a pause before the third in a whirlwind, and a held button in an uppercut. */
export const KATANA_CHAIN: Chain<KatanaStrike> = {
  openers: [
    { cue: 'press', to: Cut.Slash },
    { cue: 'rush', to: Cut.Thrust },
  ],
  strikes: [
    {
      name: 'Slash',
      damage: 1,
      hitSeconds: 0.1,
      lockSeconds: 0.28,
      windowSeconds: 0.7,
      resetSeconds: 0.72,
      hitboxes: SWEEP,
      links: [...onPress(Cut.Backslash), { cue: 'hold', afterSeconds: 0.35, to: Cut.Uppercut }],
      lunge: 0.45,
      knockback: 0,
    },
    {
      name: 'Backslash',
      damage: 1.15,
      hitSeconds: 0.1,
      lockSeconds: 0.28,
      windowSeconds: 0.95,
      resetSeconds: 0.97,
      hitboxes: SWEEP,
      links: [
        { cue: 'press', afterSeconds: 0.55, to: Cut.Whirlwind },
        ...onPress(Cut.Cleave),
        { cue: 'hold', afterSeconds: 0.35, to: Cut.Uppercut },
      ],
      lunge: 0.45,
      knockback: 0,
    },
    {
      name: 'Cleave',
      damage: 2.4,
      hitSeconds: 0.22,
      lockSeconds: 0.5,
      windowSeconds: 0.5,
      resetSeconds: 0.62,
      hitboxes: [{ reach: 3.2, arcDegrees: 80, height: 3 }],
      links: [],
      lunge: 0.9,
      knockback: 7,
    },
    {
      name: 'Whirlwind',
      damage: 1.8,
      hitSeconds: 0.18,
      lockSeconds: 0.5,
      windowSeconds: 0.5,
      resetSeconds: 0.62,
      hitboxes: [{ reach: 3, arcDegrees: 360, height: 2.6 }],
      links: [],
      lunge: 0,
      knockback: 9,
    },
    {
      name: 'Uppercut',
      damage: 1.9,
      hitSeconds: 0.16,
      lockSeconds: 0.42,
      windowSeconds: 0.8,
      resetSeconds: 0.82,
      hitboxes: [{ reach: 2.6, arcDegrees: 100, height: 4.2 }],
      links: onPress(Cut.Cleave),
      lunge: 0.6,
      knockback: 4,
    },
    {
      name: 'Thrust',
      damage: 1.5,
      hitSeconds: 0.18,
      lockSeconds: 0.4,
      windowSeconds: 0.8,
      resetSeconds: 0.82,
      hitboxes: [{ reach: 3.2, arcDegrees: 45, height: 2.4 }],
      links: onPress(Cut.Backslash),
      lunge: 2.2,
      knockback: 3,
    },
  ],
};

export const GUARD = {
  /** Longer while the key is held. */
  seconds: 1,
  parrySeconds: 0.5,
  damageShare: 0.5,
  /** From the start of one guard to the start of the next, however the first ended. */
  everySeconds: 1.2,
  pace: 0.45,
  /** A monster's blow waits this long at most for its victim's inputs to reach its moment. */
  lagSeconds: 0.25,
} as const;

export const DODGE = {
  seconds: 0.36,
  /** Blows miss for this long from its start. */
  evadeSeconds: 0.25,
  /** At its start and at its end. */
  speed: [15, 5],
  everySeconds: 0.75,
} as const;

export const FOCUS = { pace: 0.65, range: 30 } as const;

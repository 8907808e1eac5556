import type { BossBlowId } from '#shared/content/boss.ts';
import { easeInOut, lerp } from '#shared/core/math.ts';

/** How the giant holds itself. Hands are in the trunk's space. */
const STANDING = {
  /** Metres by which the hips are lowered. */
  crouch: 0.25,
  lean: 0.04,
  twist: 0,
  /** 0 to 1: the striking shoulder is thrown forward. */
  shrug: 0,
  fistX: 4.6,
  fistY: 4.6,
  fistZ: 2.4,
  /** 0 to 1: how far the fist is drawn from where the clip has it to where it is aimed. */
  guide: 0,
  gripX: -5.2,
  gripY: 7.2,
  gripZ: 3,
  /** The glaive's lean from upright. */
  tilt: 0,
  nod: 0.15,
  /** Metres by which the left foot is raised. */
  lift: 0,
  /** 0 to 1: the drums and the armour are charged with lightning. */
  charge: 0,
  /** 0 to 1: the fire in its eyes and drums. */
  life: 1,
};

export type Posture = Readonly<typeof STANDING>;

interface Key extends Partial<Posture> {
  readonly at: number;
  /** It is reached at full speed, as a blow is. */
  readonly hard?: boolean;
}

/** Times are in seconds at a pace of 1. What a key leaves out is as the giant stands. */
export interface Clip {
  readonly keys: readonly Key[];
  /** The feet get from one stance to the next in this long. */
  readonly stepSeconds: number;
  readonly blow?: { readonly id: BossBlowId; readonly at: number };
}

const KNEELING = { crouch: 2.5, lean: 0.22, fistX: 3.6, fistY: 4.1, fistZ: 3, gripY: 8.6, nod: 0.55, life: 0 };
const RAISED = { crouch: 0, lean: -0.14, twist: 0.25, fistX: 3.9, fistY: 15, fistZ: -0.6, nod: 0.4 };
const STRUCK = { crouch: 2.5, lean: 0.42, shrug: 1, fistX: 2.2, fistY: 5.4, fistZ: 6, guide: 1, gripY: 8, gripZ: 1 };
const ROARING = { crouch: 0.7, lean: -0.2, fistX: 7.6, fistY: 11.6, fistZ: 1, gripX: -7, gripY: 10.5, nod: -0.45 };
const BRACED = { crouch: 1.1, lean: 0.14, fistX: 5.6, fistY: 7, gripX: -6, nod: 0.35 };
const CALLING = { crouch: 0, lean: -0.08, fistX: 5.8, fistY: 13.6, gripY: 13, gripZ: 1.5, nod: -0.4 };
const STAMPED = { crouch: 1.5, lean: 0.14, fistX: 3.6, fistY: 5, fistZ: 3.4 };
const FALLEN = { ...KNEELING, crouch: 2.8, lean: 0.45, fistY: 5.2, fistZ: 3.6, gripY: 6, tilt: 1.25, nod: 0.7 };

function thrashing(from: number): Key[] {
  return [0.3, -0.34, 0.34, -0.34, 0.26, -0.16].map((twist, beat) => ({ ...BRACED, twist, at: from + beat * 0.27 }));
}

export const ACT_IDS = ['rise', 'stride', 'smash', 'stomp', 'shake', 'thunder', 'roar', 'fall'] as const;
export type ActId = (typeof ACT_IDS)[number];

export const CLIPS: Readonly<Record<ActId, Clip>> = {
  rise: {
    stepSeconds: 1,
    blow: { id: 'roar', at: 3.2 },
    keys: [
      { at: 0, ...KNEELING },
      { at: 0.9, ...KNEELING, nod: 0.1, life: 1 },
      { at: 2.6, ...BRACED, crouch: 0.5 },
      { at: 3.2, ...ROARING },
      { at: 4.4, ...ROARING, nod: -0.3 },
      { at: 5.2 },
    ],
  },
  stride: {
    stepSeconds: 2,
    keys: [{ at: 0 }, { at: 0.55, twist: -0.06, fistZ: 1 }, { at: 1.45, twist: 0.06, fistZ: 3.4 }, { at: 2.1 }],
  },
  smash: {
    stepSeconds: 1.3,
    blow: { id: 'fist', at: 1.9 },
    keys: [
      { at: 0 },
      { at: 0.55, fistX: 6.4, fistY: 9.6, fistZ: 3.2 },
      { at: 1.1, ...RAISED },
      { at: 1.5, ...RAISED, lean: -0.18, fistZ: -1.2 },
      { at: 1.75, crouch: 1, lean: 0.2, shrug: 0.6, fistX: 3, fistY: 12.4, fistZ: 5.6, guide: 0.15, hard: true },
      { at: 1.9, ...STRUCK, hard: true },
      { at: 4.5, ...STRUCK, nod: -0.1 },
      { at: 5.7 },
    ],
  },
  stomp: {
    stepSeconds: 0.4,
    blow: { id: 'quake', at: 1.6 },
    keys: [
      { at: 0 },
      { at: 1, crouch: 0, lean: -0.1, lift: 2.6, fistX: 6.8, fistY: 8.5, nod: 0.5 },
      { at: 1.4, crouch: 0, lean: -0.12, lift: 2.9, fistX: 7, fistY: 9, nod: 0.5 },
      { at: 1.6, ...STAMPED, hard: true },
      { at: 2.4, ...STAMPED },
      { at: 3.2 },
    ],
  },
  shake: {
    stepSeconds: 0.4,
    blow: { id: 'shake', at: 1.9 },
    keys: [{ at: 0 }, { at: 1.1, ...BRACED, twist: -0.2 }, ...thrashing(1.5), { at: 3.6 }],
  },
  thunder: {
    stepSeconds: 0.4,
    blow: { id: 'thunder', at: 2.8 },
    keys: [
      { at: 0 },
      { at: 1, ...CALLING, charge: 0.35 },
      { at: 2.6, ...CALLING, charge: 0.8 },
      { at: 2.8, ...BRACED, charge: 1, hard: true },
      { at: 3.5, ...BRACED },
      { at: 4.3 },
    ],
  },
  roar: {
    stepSeconds: 0.4,
    blow: { id: 'roar', at: 1.3 },
    keys: [
      { at: 0 },
      { at: 0.7, ...BRACED, lean: 0.3, nod: 0.6 },
      { at: 1.3, ...ROARING, charge: 0.3 },
      { at: 2.9, ...ROARING, nod: -0.3 },
      { at: 3.8 },
    ],
  },
  fall: {
    stepSeconds: 0.4,
    blow: { id: 'roar', at: 1.1 },
    keys: [
      { at: 0 },
      { at: 1.1, ...ROARING, charge: 1 },
      { at: 2.6, ...ROARING, twist: 0.15, charge: 0.6 },
      { at: 3.5, ...FALLEN, lean: 0.25, tilt: 0.5, nod: 0.1, life: 0.7, hard: true },
      { at: 5.4, ...FALLEN },
      { at: 6.4, ...FALLEN },
    ],
  },
};

export function clipSeconds({ keys }: Clip): number {
  return keys[keys.length - 1].at;
}

/** Part of the way from one set of numbers to another, for each name that `names` has. */
export function blendNumbers<Name extends string>(
  names: Readonly<Record<Name, unknown>>,
  from: Readonly<Record<NoInfer<Name>, number>>,
  to: Readonly<Record<NoInfer<Name>, number>>,
  share: number,
): Record<Name, number> {
  const blend = {} as Record<Name, number>;
  for (const name in names) blend[name] = lerp(from[name], to[name], share);
  return blend;
}

/** Before its start and after its end, a clip holds still. */
export function postureAt({ keys }: Clip, seconds: number): Posture {
  const next = keys.findIndex(({ at }) => at > seconds);
  const to = keys[next < 0 ? keys.length - 1 : next];
  const from = next > 0 ? keys[next - 1] : to;
  const share = from === to ? 0 : (seconds - from.at) / (to.at - from.at);
  const eased = to.hard ? (from.hard ? share : share * share) : easeInOut(share);
  return blendNumbers(STANDING, { ...STANDING, ...from }, { ...STANDING, ...to }, eased);
}

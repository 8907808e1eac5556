import type { Vec3 } from '#shared/core/math.ts';

/** What lies between two standing places of the route, and the landmarks by which it is crossed. */
export type Crossing =
  | { readonly by: 'foot' }
  /** It starts at the very edge. */
  | { readonly by: 'jump' }
  /** `face` is the foot of the obstacle. */
  | { readonly by: 'parkour'; readonly face: Vec3 }
  /** `slot` is the middle of the chimney's floor. */
  | { readonly by: 'wallJump'; readonly slot: Vec3 }
  | { readonly by: 'wire'; readonly rings: readonly Vec3[] }
  /** `spots` are places for holds, and `out` is the way out of their wall. It ends over the top, or with a leap back. */
  | { readonly by: 'crystals'; readonly spots: readonly Vec3[]; readonly out: Vec3; readonly ends: 'over' | 'back' }
  /** `spot` is on the mover at rest. */
  | { readonly by: 'ferry'; readonly mover: number; readonly spot: Vec3; readonly out: Vec3 }
  /** `deck` is the middle of the mover's top at rest. */
  | { readonly by: 'raft'; readonly mover: number; readonly deck: Vec3 }
  /** A throw at `cap` lodges near the first of `spots`, which a jump from `edge` can reach. */
  | {
      readonly by: 'bounce';
      readonly cap: Vec3;
      readonly edge: Vec3;
      readonly spots: readonly Vec3[];
      readonly out: Vec3;
    };

export type Passage = Crossing & { readonly from: Vec3; readonly to: Vec3; readonly section: string };

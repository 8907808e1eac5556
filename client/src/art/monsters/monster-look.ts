import type { Point } from '#client/art/kit/placement.ts';
import type { ClipData } from '#client/art/rig/clip.ts';
import type { Blow } from './blow-clips.ts';
import type { MonsterBuilder } from './monster-builder.ts';
import type { Figure } from './posing.ts';

/** A motion's place in this list is its place in the baked texture, where blows follow. Those that loop come first. */
export const MOTIONS = [
  'idle',
  'watch',
  'peer',
  'fear',
  'walk',
  'run',
  'flinch',
  'stagger',
  'leap',
  'die',
  'emerge',
] as const;
export type Motion = (typeof MOTIONS)[number];

/** How a kind moves. */
export interface MonsterMoves extends Figure {
  readonly clips: Readonly<Record<Motion, ClipData>>;
  /** One for each strike of its chain. A longer chain starts on them again. */
  readonly blows: readonly Blow[];
  /** Metres covered by one cycle of each gait. Without them, as for wings, the gaits keep their own time. */
  readonly strides?: { readonly walk: number; readonly run: number };
}

/** Everything about how one kind of monster looks and moves. */
export interface MonsterLook extends MonsterMoves {
  /** 0 for one that is never on the ground. */
  readonly shadowRadius: number;
  /** Where the glint that warns of a blow shows. */
  readonly glintAt: Point;
  draw(builder: MonsterBuilder): void;
}

/** Armour from the first tier to the sixth: green, blue, purple, red, yellow, black. */
export const TIER_COLOURS: readonly number[] = [0x2f7d4e, 0x2f66e0, 0x9440dc, 0xc80f28, 0xffd028, 0x17151d];

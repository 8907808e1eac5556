import type { Proportions } from '#client/art/rig/biped.ts';
import type { ClipData } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { MonsterBuilder } from './monster-builder.ts';

/** A motion's place in this list is its place in a baked texture. Those that loop come first. */
export const MOTIONS = [
  'idle',
  'watch',
  'peer',
  'walk',
  'run',
  'windUp',
  'strike',
  'flinch',
  'leap',
  'die',
  'emerge',
] as const;
export type Motion = (typeof MOTIONS)[number];

/** Everything about how one kind of monster looks and moves. */
export interface MonsterLook {
  readonly body: Proportions;
  readonly stance: Stance;
  readonly clips: Readonly<Record<Motion, ClipData>>;
  /** Metres covered by one cycle of each gait. */
  readonly strides: { readonly walk: number; readonly run: number };
  readonly shadowRadius: number;
  draw(builder: MonsterBuilder): void;
}

/** Armour from the first tier to the sixth: green, blue, purple, red, yellow, black. */
export const TIER_COLOURS: readonly number[] = [0x3a6650, 0x2f66e0, 0x9440dc, 0xb80f24, 0xffd028, 0x17151d];

import { schema, type SchemaType, t } from '@colyseus/schema';
import type { AimMode, TowerKind } from '#shared/content/towers.ts';
import type { PieceFate } from './events.ts';

export const TowerState = schema(
  {
    /** The inside of its cell. */
    slot: t.uint32().default(0),
    kind: t.string<TowerKind>().default('cannon'),
    /** From 0. */
    tier: t.uint8().default(0),
    mode: t.string<AimMode>().default('closest'),
    /** The middle of its base. */
    x: t.float32().default(0),
    y: t.float32().default(0),
    z: t.float32().default(0),
    /** The ticks between which it is solid, as in a `TowerStand`. */
    fromTick: t.uint32().default(0),
    untilTick: t.uint32().default(0),
    /** Why it went. A tower stays in the schema for a moment afterwards, as a ruin. */
    fate: t.string<PieceFate | 'standing'>().default('standing'),
    health: t.uint16().default(0),
    /** The builder's seat, or -1 while they are away. */
    builder: t.int8().default(-1),
    /** The slot of the monster that it aims at, or -1. Clients turn its head and draw its beam from this. */
    target: t.int16().default(-1),
    /** Counts a gun's shots, wrapping. */
    shots: t.uint8().default(0),
    /** Brought up to date every few seconds. */
    kills: t.uint32().default(0),
  },
  'Tower',
);
export type TowerState = SchemaType<typeof TowerState>;

export function standingTowers(state: { readonly towers: { values(): Iterable<TowerState> } }): TowerState[] {
  return [...state.towers.values()].filter(({ fate }) => fate === 'standing');
}

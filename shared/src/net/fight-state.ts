import { schema, type SchemaType, t } from '@colyseus/schema';
import type { PickupKind } from '#shared/content/items.ts';

const PLACE = { x: t.float32().default(0), y: t.float32().default(0), z: t.float32().default(0) };

/** Something that lies in the world, at the point on which it rests. */
export const PickupState = schema(
  { ...PLACE, kind: t.string<PickupKind>().default('bomb'), count: t.uint8().default(1) },
  'Pickup',
);
export type PickupState = SchemaType<typeof PickupState>;

/** Caltrops on the ground. */
export const PatchState = schema({ ...PLACE, radius: t.float32().default(0) }, 'Patch');
export type PatchState = SchemaType<typeof PatchState>;

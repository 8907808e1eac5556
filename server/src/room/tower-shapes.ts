import { z } from 'zod';
import { SLOT_COUNT } from '#shared/build/grid.ts';
import { TOWER_WORKS } from '#shared/build/tower-upkeep.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { AIM_MODES, SOLAR, TOWER_KINDS } from '#shared/content/towers.ts';

const slot = z.int().min(0).lt(SLOT_COUNT);

export const TOWER_COMMAND_SHAPES = [
  z.object({ type: z.literal('buildTower'), slot, kind: z.enum(TOWER_KINDS) }),
  z.object({ type: z.literal('workTower'), slot, work: z.enum(TOWER_WORKS) }),
  z.object({ type: z.literal('aimTower'), slot, mode: z.enum(AIM_MODES) }),
  z.object({
    type: z.literal('giveSolar'),
    seat: z.int().min(0).lt(MAX_PLAYERS),
    amount: z.int().min(1).max(SOLAR.max),
  }),
] as const;

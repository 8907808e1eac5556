import { z } from 'zod';
import { SLOT_COUNT, unpackPlan } from '#shared/build/grid.ts';
import { ITEM_IDS, PICKUPS } from '#shared/content/items.ts';
import { BUILDING, MATERIAL_IDS } from '#shared/content/pieces.ts';
import { AIM_MODES, TOWER_KINDS, TOWER_TIERS } from '#shared/content/towers.ts';
import { SIDES } from '#shared/world/level.ts';
import { MAX_STRETCHES } from '#server/sim/chronicle.ts';

/** Lists are held to well over what a game can make, so that a host who lowers a limit loses no save by it. */
const MAX_LISTED = 1000;
const MAX_DAY = 9999;

const amount = z.number().min(0).max(1e9);
const count = z.int().min(0).max(1e9);
const coordinate = z.number().min(-1e4).max(1e4);
const share = z.number().min(0).max(100);

/** A player's identity, or a bot's. */
export const HeroIdSchema = z.string().regex(/^[\w :-]{1,64}$/);

const HeroSchema = z.object({
  id: HeroIdSchema,
  name: z.string().regex(/^[^\p{Cc}\p{Cs}]{1,64}$/u),
  purse: z.record(z.enum(MATERIAL_IDS), amount),
  solar: amount,
  items: z.partialRecord(z.enum(ITEM_IDS), count),
  /** 0 while down. */
  health: amount,
  energy: amount,
  kills: count,
  damage: amount,
  built: count,
  revives: count,
  checkpoint: count,
  finishTicks: count,
  falls: count,
});

/** A packed plan, its health, how much of it has gone up, and the index of its builder. A fort has thousands. */
const PieceSchema = z.tuple([z.int32().refine(unpackPlan), amount, z.number().min(0).max(1), count]);

const TowerSchema = z.object({
  slot: z.int().min(0).lt(SLOT_COUNT),
  kind: z.enum(TOWER_KINDS),
  tier: z.int().min(0).lt(TOWER_TIERS.length),
  mode: z.enum(AIM_MODES),
  health: amount,
  kills: count,
  builder: count,
});

const place = { x: coordinate, y: coordinate, z: coordinate };

/** A run at rest: it holds no monsters, nothing in flight, and no hero's place. */
export const SavedRunSchema = z.object({
  day: z.int().min(1).max(MAX_DAY),
  /** Until the next wave. */
  ticksLeft: amount,
  /** The index of the side that each of the coming night's fronts is on. */
  fronts: z.array(z.int().min(0).lt(SIDES.length)).length(SIDES.length),
  raining: z.boolean(),
  nexusHealth: amount.positive(),
  grantsLeft: count,
  kills: count,
  peakMonsters: count,
  chronicle: z.object({
    stretchTicks: count.positive(),
    ticks: count,
    stretches: z.array(z.tuple([count, share, share, z.boolean()])).max(MAX_STRETCHES),
  }),
  /** The longest gone first. */
  heroes: z.array(HeroSchema).max(MAX_LISTED),
  builders: z.array(HeroIdSchema).max(BUILDING.maxPieces + MAX_LISTED),
  pieces: z.array(PieceSchema).max(BUILDING.maxPieces),
  towers: z.array(TowerSchema).max(MAX_LISTED),
  /** Those that are not whole, by their place, which outlasts a change to the level as an index would not. */
  props: z.array(z.object({ ...place, health: count })).max(4 * MAX_LISTED),
  pickups: z
    .array(z.object({ ...place, kind: z.enum([...ITEM_IDS, 'weapon']), count: z.int().min(1).max(255) }))
    .max(2 * PICKUPS.max),
  armed: z.boolean(),
  /** Of a hunt: the glades that are behind the party, and the waves if it has come to the last. */
  hunt: z.object({ glades: count.positive(), waves: count.optional() }).optional(),
});

export type SavedRun = z.infer<typeof SavedRunSchema>;
export type SavedHero = z.infer<typeof HeroSchema>;

import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { LIMITS } from '#server/room/limits.ts';
import { HeroIdSchema, SavedRunSchema } from '#server/sim/saving/run-format.ts';
import { DIFFICULTY_IDS, LENGTH_IDS } from '#shared/content/defense.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { ACTION_BAR_SLOTS, SKILL_IDS } from '#shared/content/skills.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import { MAX_OMITTED } from '#shared/content/dungeon/parts.ts';
import { MAX_SEED } from '#shared/net/commands.ts';
import { MOMENTS, type SaveSummary } from '#shared/net/saves.ts';

/** Raise it for any change that an older build would misread, and go on reading every older version. */
export const SAVE_VERSION = 1;
/** Ten times the largest save. */
const MAX_SAVE_BYTES = 4 * 2 ** 20;
const MAX_TIME_MS = 8e15;

export const CODE_PATTERN = /^[A-Z\d]{1,12}$/;

const digest = z.string().regex(/^[\w-]{1,64}$/);

export const SkillBarSchema = z.array(z.enum(SKILL_IDS).nullable()).length(ACTION_BAR_SLOTS).readonly();

/** All that outlasts going back to an earlier save. It holds digests of the players' secrets, and never the secrets. */
const RoomSchema = z.object({
  leader: digest,
  /** Everyone who has been in the room and was not put out, and for how many seconds. */
  members: z.array(z.tuple([digest, z.int().min(0)])).max(LIMITS.roomMembers),
  /** Sealed, or empty for none. */
  password: z.string().regex(/^([\w-]{1,64}\.[\w-]{1,64})?$/),
  locked: z.boolean(),
  listed: z.boolean(),
  bans: z
    .array(z.object({ browser: digest, address: z.string().max(64).optional(), name: z.string().max(64) }))
    .max(LIMITS.roomBans)
    .readonly(),
  /** Their seats. */
  bots: z.array(z.int().min(0).lt(MAX_PLAYERS)).max(MAX_PLAYERS),
  /** The heroes that have changed hands: who has each now, and its id in the saves. */
  hands: z.array(z.tuple([HeroIdSchema, HeroIdSchema])).max(4 * LIMITS.roomMembers),
  /** By hero id. */
  skillBars: z.array(z.tuple([HeroIdSchema, SkillBarSchema])).max(LIMITS.roomMembers),
  /** The run's name on the leaderboard, and how often it has gone back to a save. */
  runId: digest,
  retries: z.int().min(0).max(1e6),
});

const SaveSchema = z.object({
  version: z.literal(SAVE_VERSION),
  code: z.string().regex(CODE_PATTERN),
  savedAtMs: z.number().min(0).max(MAX_TIME_MS),
  moment: z.enum(MOMENTS),
  /** The leader was there, and no stand-in. */
  isLed: z.boolean(),
  choices: z.object({
    stage: z.enum(STAGE_IDS),
    difficulty: z.enum(DIFFICULTY_IDS),
    length: z.enum(LENGTH_IDS),
    seed: z.int().min(0).max(MAX_SEED),
    omitted: z.int().min(0).max(MAX_OMITTED).exactOptional(),
    campaign: z.boolean(),
  }),
  room: RoomSchema,
  /** Absent for a lobby. */
  run: SavedRunSchema.optional(),
});

export type Save = z.infer<typeof SaveSchema>;
export type SavedRoom = Save['room'];
/** The part of a save that going back brings back. */
export type Snapshot = Pick<Save, 'moment' | 'choices' | 'run'>;

/** Its message completes a sentence that begins with the save's name. */
export class SaveFault extends Error {
  readonly isNewer: boolean;

  constructor(message: string, isNewer = false) {
    super(message);
    this.isNewer = isNewer;
  }
}

/** Throws a `SaveFault`, and nothing else. */
export function readSave(data: unknown): Save {
  const version = z.object({ version: z.int() }).safeParse(data).data?.version ?? 0;
  if (version > SAVE_VERSION) {
    throw new SaveFault(
      `is from a newer version of the game (format ${version}, and this reads ${SAVE_VERSION})`,
      true,
    );
  }
  const result = SaveSchema.safeParse(data);
  if (result.success) return result.data;
  // A path may quote a name from the save, and ends up in a terminal.
  const path = result.error.issues[0].path
    .join('.')
    .replace(/[^\w.]/g, '?')
    .slice(0, 60);
  throw new SaveFault(`is damaged (at ${path || 'its start'})`);
}

export function packSave(save: Save): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(save));
}

/** Rejects with a `SaveFault`, and nothing else. */
export async function unpackSave(body: Uint8Array | ArrayBuffer): Promise<Save> {
  const data = await promisify(gunzip)(body, { maxOutputLength: MAX_SAVE_BYTES })
    .then((text): unknown => JSON.parse(text.toString()))
    .catch(() => Promise.reject(new SaveFault('is damaged (it cannot be unpacked)')));
  return readSave(data);
}

/** A bot's identity has no tab. */
export function isPerson(heroId: string): boolean {
  return heroId.includes(':');
}

export function summarise({ choices, moment, savedAtMs, run }: Save): SaveSummary {
  const { day = 1, pieces = [], towers = [], heroes = [] } = run ?? {};
  const names = heroes.flatMap(({ id, name }) => (isPerson(id) ? name : [])).slice(-MAX_PLAYERS);
  return { ...choices, moment, savedAtMs, day, pieces: pieces.length, towers: towers.length, names };
}

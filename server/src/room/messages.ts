import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SLOT_COUNT } from '#shared/build/grid.ts';
import { WORKS } from '#shared/build/upkeep.ts';
import { DIFFICULTY_IDS, LENGTH_IDS, MAX_PURSE } from '#shared/content/defense.ts';
import { MAX_OMITTED } from '#shared/content/dungeon/parts.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { ITEM_IDS } from '#shared/content/items.ts';
import { MAX_MONSTERS, MONSTER_KINDS, TIERS } from '#shared/content/monsters.ts';
import { MATERIAL_IDS } from '#shared/content/pieces.ts';
import { STAGE_IDS, type StageId } from '#shared/content/stages.ts';
import {
  type Command,
  MAX_CHAT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MAX_SEED,
  RANDOM_SEED,
} from '#shared/net/commands.ts';
import { TOWER_COMMAND_SHAPES } from './tower-shapes.ts';

export const MAX_COORDINATE = 500;
const MAX_BLAST = { radius: 300, damage: 1e6 } as const;
const MAX_SPAWN = 200;
const MAX_IDENTITY_LENGTH = 128;

/** Controls, direction marks, broken surrogates and characters that draw nothing. Emoji and scripts need the joiners. */
const HIDDEN = /(?![\u200c\u200d]|\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** More combining marks than any script stacks on one letter; they would spill over other lines. */
const MARK_PILE = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

function cleanText(text: string): string {
  return text.replace(/\s/g, ' ').replace(HIDDEN, '').replace(MARK_PILE, '$1').replace(/ +/g, ' ').trim();
}

export function playerText(maxLength: number): z.ZodType<string> {
  const fit = z.string().max(maxLength, `at most ${maxLength} characters`).regex(VISIBLE, 'cannot be blank');
  return z.string().transform(cleanText).pipe(fit);
}

const omitted = z.int().min(0).max(MAX_OMITTED).exactOptional();
const password = z.string().max(MAX_PASSWORD_LENGTH, `at most ${MAX_PASSWORD_LENGTH} characters`);
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const point = z.object({ x: coordinate, y: coordinate, z: coordinate });
const below = (count: number): z.ZodInt => z.int().min(0).lt(count);
const index = z.int().min(0);
/** Only its shape: the editor judges the rest, so that it can say what is wrong. */
const checkpoint = z.object({
  name: z.string(),
  at: z.object({ x: z.number(), y: z.number(), z: z.number() }),
  yaw: z.number(),
  radius: z.number(),
  sections: z.array(z.string()),
});

export const CommandSchema: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('pickUp'), id: index }),
  z.object({ type: z.literal(['useItem', 'buy']), item: z.enum(ITEM_IDS) }),
  z.object({ type: z.literal(WORKS), slot: below(SLOT_COUNT) }),
  z.object({
    type: z.literal('give'),
    seat: below(MAX_PLAYERS),
    material: z.enum(MATERIAL_IDS),
    amount: z.int().min(1).max(MAX_PURSE),
  }),

  ...TOWER_COMMAND_SHAPES,

  z.object({ type: z.literal('siege'), monsters: z.int().min(0).max(MAX_MONSTERS) }),
  z.object({ type: z.literal('skip') }),
  z.object({ type: z.literal('teleport'), to: point }),
  z.object({ type: z.literal('weather'), raining: z.boolean() }),
  z.object({ type: z.literal(['riches', 'grant']) }),
  z.object({
    type: z.literal('spawn'),
    kind: z.enum(MONSTER_KINDS),
    count: below(MAX_SPAWN + 1),
    tier: below(TIERS.length),
    at: point,
  }),
  z.object({
    type: z.literal('blast'),
    at: point,
    radius: z.number().positive().max(MAX_BLAST.radius),
    damage: z.number().positive().max(MAX_BLAST.damage),
  }),

  z.object({
    type: z.literal('editCheckpoints'),
    edit: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal(['insert', 'replace']), index, checkpoint }),
      z.object({ kind: z.literal('move'), index, to: index }),
      z.object({ kind: z.literal('remove'), index }),
      z.object({ kind: z.literal('revert') }),
    ]),
  }),
  z.object({ type: z.literal('saveCheckpoints') }),
  z.object({ type: z.literal('playFrom'), from: z.union([index, point]) }),

  z.object({
    type: z.literal('configure'),
    settings: z.object({
      stage: z.enum(STAGE_IDS).exactOptional(),
      campaign: z.boolean().exactOptional(),
      difficulty: z.enum(DIFFICULTY_IDS).exactOptional(),
      length: z.enum(LENGTH_IDS).exactOptional(),
      seed: z.int().min(RANDOM_SEED).max(MAX_SEED).exactOptional(),
      omitted,
    }),
  }),
  z.object({ type: z.literal('list'), listed: z.boolean() }),
  z.object({ type: z.literal('password'), password }),
  z.object({ type: z.literal('addBot') }),
  z.object({ type: z.literal('removeBot'), seat: below(MAX_PLAYERS) }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('lobby') }),
  z.object({ type: z.literal('loaded'), stage: z.enum(STAGE_IDS), seed: z.int().exactOptional(), omitted }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('chat'), text: playerText(MAX_CHAT_LENGTH) }),
  z.object({ type: z.literal(['ping', 'watch']), at: point }),
]);

export interface JoinOptions {
  readonly name: string;
  readonly identity: string;
  /** From a resume link. */
  readonly resumeKey?: string;
  /** Empty for none. */
  readonly password: string;
  /** Counts only when the room is being created. */
  readonly stage: StageId;
}

/** Apart from the other options, whose shape may be another in another version. */
export const VersionSchema: z.ZodType<{ version: string }> = z.object({ version: z.string() });

export const JoinOptionsSchema: z.ZodType<JoinOptions> = z.object({
  name: playerText(MAX_NAME_LENGTH),
  identity: z
    .string()
    .min(1)
    .max(MAX_IDENTITY_LENGTH)
    .default(() => randomUUID()),
  resumeKey: z.string().max(MAX_IDENTITY_LENGTH).optional(),
  password: password.default(''),
  stage: z.enum(STAGE_IDS).default('defense'),
});

export const ResumeOptionsSchema: z.ZodType<{ reconnectionToken: string }> = z.object({
  reconnectionToken: z.string().regex(/^[\w-]{1,64}$/),
});

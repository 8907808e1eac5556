import { z } from 'zod';
import { MAX_COORDINATE, playerText } from '#server/room/messages.ts';
import { hasFooting } from '#server/sim/course/footing.ts';
import { HERO } from '#shared/content/hero.ts';
import { TAU } from '#shared/core/math.ts';
import { type Level, routeOf } from '#shared/world/level.ts';
import { CHECKPOINT_LIMITS, type Checkpoint } from '#shared/world/route.ts';
import { Site } from '#shared/world/site.ts';
import { volumeContains } from '#shared/world/trigger.ts';

const { count, nameLength, minRadius, maxRadius } = CHECKPOINT_LIMITS;
const MAX_SECTIONS = 64;
const THOUSANDTHS = 1000;
const NOT_A_NUMBER = 'must be a number';

/** Rounded before anything else is judged, so that what is checked is what is saved. */
function rounded(value: number): number {
  return Math.round(value * THOUSANDTHS) / THOUSANDTHS || 0;
}

function figure(min: number, max: number, error: string): z.ZodType<number> {
  return z.number(NOT_A_NUMBER).min(min, error).max(max, error).transform(rounded);
}

const coordinate = figure(-MAX_COORDINATE, MAX_COORDINATE, 'must be inside the level');

const CheckpointSchema: z.ZodType<Checkpoint> = z.object({
  name: playerText(nameLength),
  at: z.object({ x: coordinate, y: coordinate, z: coordinate }),
  yaw: z.number(NOT_A_NUMBER).transform((yaw) => rounded(yaw % TAU)),
  radius: figure(minRadius, maxRadius, `must be from ${minRadius} to ${maxRadius}`),
  sections: z
    .array(z.string().regex(/^[\w-]{1,32}$/, 'must be ids'))
    .max(MAX_SECTIONS, `at most ${MAX_SECTIONS}`)
    .transform((ids) => [...new Set(ids)]),
});

const FIELD_NAMES: Readonly<Record<keyof Checkpoint, string>> = {
  name: 'name',
  at: 'place',
  yaw: 'yaw',
  radius: 'radius',
  sections: 'list of sections',
};

/** A list that cannot be used. Its message is fit to show. */
export class CheckpointError extends Error {}

function nameFault(index: number, name: unknown, fault: string): string {
  const shown = playerText(nameLength).safeParse(name).data;
  return `Checkpoint ${index + 1}${shown ? ` (${shown})` : ''} ${fault}.`;
}

export function parseCheckpoint(raw: unknown, index: number): Checkpoint {
  const { data, error } = CheckpointSchema.safeParse(raw);
  if (data) return data;
  const [{ path, message }] = error.issues;
  const fault =
    path.length > 0 ? `has a bad ${FIELD_NAMES[path[0] as keyof Checkpoint]}: ${message}` : 'is not a checkpoint';
  throw new CheckpointError(nameFault(index, (raw as Partial<Checkpoint> | null)?.name, fault));
}

export function checkCount(length: number): void {
  if (length < 1 || length > count) throw new CheckpointError(`A route has from 1 to ${count} checkpoints.`);
}

export function parseCheckpoints(raw: unknown): Checkpoint[] {
  if (!Array.isArray(raw)) throw new CheckpointError('The checkpoints must be a list.');
  checkCount(raw.length);
  return raw.map(parseCheckpoint);
}

/** What makes a checkpoint no part of this level, if anything does. */
export function findStray(level: Level, { name, at, sections }: Checkpoint, index: number): string | undefined {
  const unknown = sections.find((id) => !routeOf(level).sections.some((section) => section.id === id));
  if (unknown) return nameFault(index, name, `names a section that does not exist: ${unknown}`);
  const isOutside = Math.max(Math.abs(at.x), Math.abs(at.z)) > level.halfSize - HERO.radius;
  return isOutside ? nameFault(index, name, 'is outside the level') : undefined;
}

function findBadFooting(site: Site, { name, at, sections }: Checkpoint, index: number): string | undefined {
  const { pits, exit } = routeOf(site.level);
  if (pits.some((pit) => volumeContains(pit, at))) return nameFault(index, name, 'is in a pit');
  if (volumeContains(exit, at)) return nameFault(index, name, 'is in the exit');
  site.setSections(sections);
  if (hasFooting(site, at)) return undefined;
  return nameFault(index, name, 'has no fixed ground with room to stand, with only its own sections loaded');
}

/** The first reason why a list should not be saved, if there is one. */
export function findProblem(level: Level, checkpoints: readonly Checkpoint[]): string | undefined {
  const site = new Site(level);
  try {
    for (const [index, checkpoint] of checkpoints.entries()) {
      const problem = findStray(level, checkpoint, index) ?? findBadFooting(site, checkpoint, index);
      if (problem) return problem;
    }
    return undefined;
  } finally {
    site.free();
  }
}

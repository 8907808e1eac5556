import { playOnline, type Visit, VisitError, type VisitResult } from '#server/bots/play-online.ts';
import { CommandError, printResult } from '#server/cli/output.ts';
import { type Progress, startProgress } from '#server/cli/progress.ts';
import { bakeStages } from '#server/room/bake-stages.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';

export interface BotsOptions extends Omit<Visit, 'watch'> {
  readonly json?: boolean;
}

function describe(result: VisitResult, count: number): string {
  const { joined, refusal, dropped, steps, corrections, peakMonsters, rooms } = result;
  return [
    `${joined} of ${count} bots joined ${rooms.join(', ')}; ${dropped} dropped.`,
    ...(refusal ? [`The rest were turned away: ${refusal}`] : []),
    `${corrections} of ${steps} moving steps were corrected; at most ${peakMonsters} monsters in a room.`,
  ].join('\n');
}

export async function sendBots({ json, ...options }: BotsOptions): Promise<void> {
  const room = options.room ?? new URL(options.url).searchParams.get('room') ?? undefined;
  if (room !== undefined && options.count > MAX_PLAYERS) {
    throw new CommandError(`One room seats ${MAX_PLAYERS}. Lower --count, or name no room.`);
  }
  const levels = await bakeStages();
  let progress: Progress | undefined;
  const watch = (share: number, rooms: readonly string[]): void =>
    (progress ??= startProgress('Playing')).update(share, `in ${rooms.join(', ')}`);
  const result = await playOnline(levels, { ...options, room, watch })
    .catch((error: unknown) => {
      throw error instanceof VisitError ? new CommandError(error.message) : error;
    })
    .finally(() => progress?.stop());
  printResult(json, result, describe(result, options.count));
}

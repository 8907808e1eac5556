import { type Command, InvalidArgumentError, Option } from 'commander';
import { playOnline, type Visit, VisitError, type VisitResult } from '#server/bots/play-online.ts';
import { bakeStages } from '#server/http/server.ts';
import { LIMITS } from '#server/room/limits.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import { jsonOption, wholeNumber } from './option-parsers.ts';
import { CommandError, printResult, type Progress, startProgress } from './output.ts';

interface BotsOptions extends Omit<Visit, 'watch'> {
  readonly json?: boolean;
}

const SECONDS = { usual: 30, most: 24 * 60 * 60 } as const;

/** Takes the address of the game's page, an invite link, or the same with a socket's scheme. */
function pageUrl(text: string): string {
  const web = text.replace(/^ws/i, 'http');
  if (!/^https?:\/\//i.test(web) || !URL.canParse(web)) {
    throw new InvalidArgumentError('Give an address such as http://localhost:2567.');
  }
  const url = new URL(web);
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url.href;
}

function describe(result: VisitResult, count: number): string {
  const { joined, refusal, dropped, steps, corrections, peakMonsters, rooms } = result;
  return [
    `${joined} of ${count} bots joined ${rooms.join(', ')}; ${dropped} dropped.`,
    ...(refusal ? [`The rest were turned away: ${refusal}`] : []),
    `${corrections} of ${steps} moving steps were corrected; at most ${peakMonsters} monsters in a room.`,
  ].join('\n');
}

async function sendBots({ json, ...options }: BotsOptions): Promise<void> {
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

export function addBotsCommand(program: Command): void {
  program
    .command('bots')
    .description('send bots to play on a running server, over real sockets')
    .requiredOption('--url <url>', "the server's address, or an invite link", pageUrl)
    .option('--count <number>', `how many, ${MAX_PLAYERS} to a room`, wholeNumber(1, LIMITS.connections), MAX_PLAYERS)
    .option('--seconds <number>', 'how long they stay', wholeNumber(1, SECONDS.most), SECONDS.usual)
    .option('--room <code>', 'join this room, and make none')
    .addOption(
      new Option('--stage <stage>', 'the stage of the rooms that they make').choices(STAGE_IDS).default('defense'),
    )
    .option('--password <text>', "the room's password")
    .option('--siege <monsters>', 'call a siege of this size; needs a --dev server', wholeNumber(1, MAX_MONSTERS))
    .addOption(jsonOption())
    .action(sendBots);
}

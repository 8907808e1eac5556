import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '#server/room/limits.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import type { BotsOptions } from './actions/bots.ts';
import { jsonOption, wholeNumber } from './option-parsers.ts';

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
    .action(async (options: BotsOptions) => (await import('./actions/bots.ts')).sendBots(options));
}

import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { DIFFICULTY_IDS } from '#shared/content/defense.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { MAX_SEED } from '#shared/net/commands.ts';
import type { BalanceOptions, FortsOptions } from './actions/balance.ts';
import { jsonOption, listOf, oneOf, wholeNumber } from './option-parsers.ts';

const STAGES: readonly BalanceOptions['stage'][] = ['defense', 'frontier'];
const MOST = { seeds: 1000, jobs: 256 } as const;

function withSeeds(command: Command, seeds: number): Command {
  return command
    .option('--seed <number>', 'the first seed', wholeNumber(0, MAX_SEED), 1001)
    .option('--seeds <count>', 'how many seeds in a row', wholeNumber(1, MOST.seeds), seeds)
    .addOption(jsonOption());
}

export function addBalanceCommands(program: Command): void {
  withSeeds(program.command('balance'), 20)
    .description('let bots play many seeds for each difficulty and size of party, and chart how they fare')
    .addOption(new Option('--stage <stage>', 'the stage to play').choices(STAGES).default('defense'))
    .addOption(new Option('--length <length>', 'of each game').choices(['short', 'standard']).default('standard'))
    .option('--difficulty <levels>', 'with commas between', listOf(oneOf(DIFFICULTY_IDS)), [...DIFFICULTY_IDS])
    .option(
      '--bots <counts>',
      'the sizes of party, with commas between',
      listOf(wholeNumber(1, MAX_PLAYERS)),
      [1, 2, 4],
    )
    .option(
      '--jobs <count>',
      'games at once, each in its own process',
      wholeNumber(1, MOST.jobs),
      availableParallelism(),
    )
    .option('--svg <file>', 'write the chart here')
    .action(async (options: BalanceOptions) => (await import('./actions/balance.ts')).balance(options));
  withSeeds(program.command('forts'), 5)
    .description('spend the same Solar on several forts, and let each face the same night')
    .action(async (options: FortsOptions) => (await import('./actions/balance.ts')).compareForts(options));
}

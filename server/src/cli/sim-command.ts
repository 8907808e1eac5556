import { type Command, Option } from 'commander';
import { DIFFICULTY_IDS, LENGTH_IDS } from '#shared/content/defense.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import type { SimOptions } from './actions/sim.ts';
import { configOption, figuresOption } from './figure-settings.ts';
import { jsonOption, seedOption, wholeNumber } from './option-parsers.ts';

const MINUTES = { usual: 120, most: 24 * 60 } as const;

export function addSimCommand(program: Command): void {
  program
    .command('sim')
    .description('let bots play a whole stage, as fast as the machine allows')
    .addOption(new Option('--stage <stage>', 'the stage to play').choices(STAGE_IDS).default('defense'))
    .option('--bots <count>', 'the size of the party', wholeNumber(1, MAX_PLAYERS), 4)
    .addOption(seedOption())
    .addOption(new Option('--difficulty <level>', 'how strong the waves are').choices(DIFFICULTY_IDS).default('normal'))
    .addOption(new Option('--length <length>', 'how many nights or waves').choices(LENGTH_IDS).default('standard'))
    .option('--minutes <count>', 'stop after this much game time', wholeNumber(1, MINUTES.most), MINUTES.usual)
    .option('--idle', 'the bots do nothing')
    .addOption(figuresOption())
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (options: SimOptions) => (await import('./actions/sim.ts')).simulate(options));
}

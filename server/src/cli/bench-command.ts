import type { Command } from 'commander';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import type { BenchOptions } from './actions/bench.ts';
import { jsonOption, seedOption, wholeNumber } from './option-parsers.ts';

const SECONDS = { usual: 20, warmUp: 90, most: 300 } as const;

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description('measure a siege, and the usual way of moving a horde beside it')
    .option('--monsters <count>', 'how many are kept alive', wholeNumber(1, MAX_MONSTERS), 1000)
    .addOption(seedOption())
    .option(
      '--seconds <count>',
      'how much play to measure, after the warm-up',
      wholeNumber(1, SECONDS.most),
      SECONDS.usual,
    )
    .option('--warm-up-seconds <count>', 'how much play comes first', wholeNumber(1, SECONDS.most), SECONDS.warmUp)
    .addOption(jsonOption())
    .action(async (options: BenchOptions) => (await import('./actions/bench.ts')).bench(options));
}

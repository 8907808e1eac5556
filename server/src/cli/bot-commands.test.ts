import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addBalanceCommands } from './balance-command.ts';
import { addBotsCommand } from './bots-command.ts';
import { addSimCommand } from './sim-command.ts';

test.for([
  ['sim --bots 0', /from 1 to 8/],
  ['sim --seed 1.5', /whole number/],
  ['sim --difficulty brutal', /easy, normal, hard/],
  ['sim --length long', /short, standard, endless/],
  ['balance --difficulty easy,brutal', /easy, normal, hard/],
  ['balance --bots 1,,4', /from 1 to 8/],
  ['balance --length endless', /short, standard/],
  ['forts --seeds 0', /from 1 to/],
  ['bots --count 2', /--url/],
  ['bots --url localhost:2567', /such as http/],
  ['bots --url http://', /such as http/],
] as const)('`%s` is refused in one line', async ([line, reason]) => {
  let written = '';
  const program = new Command().exitOverride().configureOutput({ writeErr: (text) => (written += text) });
  addSimCommand(program);
  addBotsCommand(program);
  addBalanceCommands(program);
  await expect(program.parseAsync(line.split(' '), { from: 'user' })).rejects.toMatchObject({ exitCode: 1 });
  expect(written).toMatch(reason);
  expect(written.trim()).not.toContain('\n');
});

import { Command } from 'commander';
import { VERSION } from '#shared/net/version.ts';
import { addBalanceCommands } from './balance-command.ts';
import { addBenchCommand } from './bench-command.ts';
import { addBotsCommand } from './bots-command.ts';
import { addCheckCommand } from './check-command.ts';
import { addMapCommand } from './map-command.ts';
import { CommandError } from './output.ts';
import { addSavesCommand } from './saves-command.ts';
import { addServeCommand } from './serve-command.ts';
import { addSimCommand } from './sim-command.ts';

// Colyseus's SDK reports reconnections this way, and standard output belongs to a command's result.
console.info = console.error;

// Each command loads its work only when it is run, so that none waits for another's libraries.
const program = new Command('duskhold').description('A co-op ninja action and defense game.').version(VERSION);
addServeCommand(program);
addCheckCommand(program);
addSavesCommand(program);
addSimCommand(program);
addBalanceCommands(program);
addBenchCommand(program);
addBotsCommand(program);
addMapCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  program.error(`error: ${error.message}`);
}

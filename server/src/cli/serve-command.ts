import type { Command } from 'commander';
import { resolveSettings, settingOptions } from './settings.ts';

export function addServeCommand(program: Command): void {
  const command = program.command('serve', { isDefault: true }).description('host games, and print the links to share');
  for (const option of settingOptions()) command.addOption(option);
  command.action(async () => {
    const settings = resolveSettings(command.opts(), process.env);
    await (await import('./actions/serve.ts')).serve(settings);
  });
}

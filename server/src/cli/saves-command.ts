import type { Command } from 'commander';
import type { SavesAction } from './actions/saves.ts';
import { jsonOption } from './option-parsers.ts';
import type { Key } from './setting-table.ts';
import { resolveSettings, settingOptions } from './settings.ts';

function addAction(command: Command, action: SavesAction, more: readonly Key[] = []): void {
  const options = [...settingOptions(['dataDir', 'databaseUrl', ...more]), jsonOption()];
  for (const option of options) command.addOption(option);
  command.action(async () => {
    const flags = command.opts();
    const call = { settings: resolveSettings(flags, process.env), words: command.args, flags };
    await (await import('./actions/saves.ts')).workOnSaves(action, call);
  });
}

export function addSavesCommand(program: Command): void {
  const saves = program.command('saves').description('list, export, import or delete saved games, or link to one');
  const sub = (usage: string, help: string): Command => saves.command(usage).description(help);
  const listing = saves.command('list [code]', { isDefault: true });
  addAction(listing.description("list every game's newest save, or check and list all of one game's"), 'list');
  const exporting = sub('export <code> <file>', 'write a game and its dawns to a file');
  addAction(exporting.option('--replace', 'write over the file if it exists'), 'export');
  const importing = sub('import <file>', 'read a game from such a file');
  addAction(importing.option('--replace', 'in place of a game that has the same code'), 'import');
  addAction(sub('link <code>', 'print a link that makes its opener the leader'), 'link', ['publicUrl', 'host', 'port']);
  addAction(sub('delete <code>', 'delete a game and all its saves'), 'delete');
}

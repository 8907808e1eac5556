import type { Command } from 'commander';
import { stringify } from 'yaml';
import { openCheckpoints } from './data-folder.ts';
import { jsonOption } from './option-parsers.ts';
import { printResult } from './output.ts';
import { KEYS, SECRET_KEYS, URL_KEYS } from './setting-table.ts';
import { resolveSettings, settingOptions, type Settings } from './settings.ts';

const HIDDEN = 'hidden';

/** Both Redis and PostgreSQL also take a password in the query. */
function hideInUrl(text: string): string {
  const url = new URL(text);
  if (url.password) url.password = HIDDEN;
  if (url.search) url.search = HIDDEN;
  return url.href;
}

export function showSettings(settings: Settings): Record<string, unknown> {
  const shown = KEYS.filter((key) => settings[key] !== undefined).map((key) => {
    const value = settings[key];
    return [key, SECRET_KEYS.includes(key) ? HIDDEN : URL_KEYS.includes(key) ? hideInUrl(String(value)) : value];
  });
  return Object.fromEntries(shown);
}

export function addCheckCommand(program: Command): void {
  const command = program.command('check').description('validate the settings and print them, with secrets hidden');
  for (const option of [...settingOptions(), jsonOption()]) command.addOption(option);
  command.action(() => {
    const settings = resolveSettings(command.opts(), process.env);
    openCheckpoints(settings);
    const shown = showSettings(settings);
    printResult(command.opts().json === true, shown, stringify(shown).trimEnd());
  });
}

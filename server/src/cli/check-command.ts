import type { Command } from 'commander';
import { stringify } from 'yaml';
import { FIGURES } from '#shared/content/figures/figure-table.ts';
import { applyOverrides } from '#shared/content/figures/overrides.ts';
import { listFigures } from './figure-settings.ts';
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

function showSettings(settings: Settings): Record<string, unknown> {
  const shown = KEYS.filter((key) => settings[key] !== undefined).map((key) => {
    const value = settings[key];
    return [key, SECRET_KEYS.includes(key) ? HIDDEN : URL_KEYS.includes(key) ? hideInUrl(String(value)) : value];
  });
  return { ...Object.fromEntries(shown), figures: settings.figures };
}

export function addCheckCommand(program: Command): void {
  const command = program.command('check').description('validate the settings and print them, with secrets hidden');
  for (const option of [...settingOptions(), jsonOption()]) command.addOption(option);
  command.option('--all-figures', 'print every figure that can be changed, with its value and its range');
  command.action(async () => {
    const settings = resolveSettings(command.opts(), process.env);
    if (settings.checkpointsFile || settings.dev) await (await import('./actions/check.ts')).checkCheckpoints(settings);
    const { json, allFigures } = command.opts<{ json?: boolean; allFigures?: boolean }>();
    const shown = showSettings(settings);
    if (!allFigures) return printResult(json, shown, stringify(shown).trimEnd());
    applyOverrides(settings.figures);
    const figures = Object.fromEntries([...FIGURES].map(([name, figure]) => [name, figure.get()]));
    printResult(json, { ...shown, figures }, listFigures());
  });
}

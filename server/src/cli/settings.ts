import { dirname, resolve } from 'node:path';
import { Option } from 'commander';
import type { Overrides } from '#shared/content/figures/overrides.ts';
import { type Entry, readConfigFile } from './config-file.ts';
import { FIGURES_KEY, figuresInFile, figuresInText, figuresOption } from './figure-settings.ts';
import { CommandError } from './output.ts';
import { DEFAULTS, flagName, type Given, type Key, KEYS, readSetting, SETTINGS } from './setting-table.ts';

export type Settings = Given & Required<Pick<Given, keyof typeof DEFAULTS>> & { readonly figures: Overrides };

function variableName(key: Key): string {
  return `DUSKHOLD_${flagName(key).replaceAll('-', '_').toUpperCase()}`;
}

/** For the given settings, or else for all. */
export function settingOptions(keys?: readonly Key[]): Option[] {
  const options = (keys ?? KEYS).map((key) => {
    const usual = (DEFAULTS as Given)[key];
    const fallback = usual && String(usual) ? `default: ${String(usual)}, ` : '';
    return new Option(SETTINGS[key].flag, `${SETTINGS[key].help} (${fallback}env: ${variableName(key)})`);
  });
  if (!keys) options.push(figuresOption(' (env: DUSKHOLD_FIGURES)'));
  return [...options, new Option('--config <file>', 'a YAML file of these settings (env: DUSKHOLD_CONFIG)')];
}

function readEntries(entries: readonly Entry[], file: string): Given {
  const given: Given = {};
  for (const { name, where, value } of entries) {
    if (name === FIGURES_KEY) continue;
    const key = KEYS.find((known) => name === known || name === flagName(known));
    // A line that has lost its colon runs into the next, and may hold a secret.
    const word = JSON.stringify(name.split(/[\s=:]/)[0]);
    if (!key)
      throw new CommandError(`${where}: no setting is called ${word}. Try ${[...KEYS, FIGURES_KEY].join(', ')}.`);
    if (key in given) throw new CommandError(`${where}: ${key} is set twice.`);
    Object.assign(given, readSetting(key, value, `${where}: ${name}`));
  }
  for (const key of ['dataDir', 'checkpointsFile'] as const) given[key] &&= resolve(dirname(file), given[key]);
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}

function checkCluster({ redisUrl, processName, trustProxy, adminToken }: Settings): void {
  if (!redisUrl) return;
  if (trustProxy.length > 0 && !processName) {
    throw new CommandError("Behind a proxy, each process of a cluster needs --process-name, for its players' sockets.");
  }
  if (processName && !adminToken) {
    throw new CommandError('Behind a proxy, the processes of a cluster need one --admin-token between them.');
  }
}

/** A flag comes before a variable, a variable before the file, and the file before the default. */
export function resolveSettings(flags: Record<string, string | boolean | undefined>, env: NodeJS.ProcessEnv): Settings {
  const file = String(flags.config ?? env.DUSKHOLD_CONFIG ?? '');
  const entries = file ? readConfigFile(file) : [];
  const figures = {
    ...figuresInFile(entries),
    ...figuresInText(env.DUSKHOLD_FIGURES, 'DUSKHOLD_FIGURES'),
    ...figuresInText(flags.figures?.toString(), '--figures'),
  };
  const settings: Settings = { ...DEFAULTS, ...readEntries(entries, file), figures };
  for (const key of KEYS) {
    const variable = variableName(key);
    if (flags[key] !== undefined) Object.assign(settings, readSetting(key, String(flags[key]), `--${flagName(key)}`));
    else if (env[variable]) Object.assign(settings, readSetting(key, env[variable], variable));
  }
  checkCluster(settings);
  return settings;
}

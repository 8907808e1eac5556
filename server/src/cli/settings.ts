import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Option } from 'commander';
import { isAlias, isMap, LineCounter, parseDocument, type ParsedNode } from 'yaml';
import { z } from 'zod';
import { CommandError } from './output.ts';

const MIN_TOKEN_LENGTH = 8;

function whole(min: number, max: number): z.ZodType<number, string> {
  const error = `a whole number from ${min} to ${max}`;
  return z.string({ error }).regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function text(error: string): z.ZodString {
  return z
    .string({ error })
    .min(1, error)
    .regex(/^[^\ufffd]*$/, 'saved as UTF-8');
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const TOKEN_RULE = `${MIN_TOKEN_LENGTH} or more plain characters, with no spaces`;

/** Every setting of `serve`. Each is read from text, whether that is a flag, a variable or a line of the file. */
const SETTINGS = {
  port: { flag: '--port <number>', help: 'the port for page and game; 0 takes a free one', value: whole(0, 65535) },
  host: { flag: '--host <address>', help: 'listen on this address only', value: text('an address') },
  dataDir: { flag: '--data-dir <folder>', help: 'where the server keeps its files', value: text('a folder') },
  dev: { flag: '--dev', help: 'let every player use dev commands', value: z.stringbool({ error: 'true or false' }) },
  checkpointsFile: {
    flag: '--checkpoints-file <file>',
    help: "Escape's checkpoints, which the editor saves to in dev mode",
    value: text('a file'),
  },
  adminToken: {
    flag: '--admin-token <secret>',
    help: 'the bearer token for /metrics; otherwise one is made and kept in the data folder',
    value: text(TOKEN_RULE).regex(new RegExp(`^[!-~]{${MIN_TOKEN_LENGTH},}$`), TOKEN_RULE),
  },
  maxRooms: { flag: '--max-rooms <number>', help: 'open rooms at most', value: whole(1, 1000) },
  maxRoomsPerAddress: {
    flag: '--max-rooms-per-address <number>',
    help: 'open rooms at most that were created from one address',
    value: whole(1, 1000),
  },
  logLevel: {
    flag: '--log-level <level>',
    help: LOG_LEVELS.join(', '),
    value: z.enum(LOG_LEVELS, { error: `one of ${LOG_LEVELS.join(', ')}` }),
  },
} as const;

type Key = keyof typeof SETTINGS;
type Given = { [Name in Key]?: z.output<(typeof SETTINGS)[Name]['value']> };
export type Settings = Given & Required<Omit<Given, 'host' | 'adminToken' | 'checkpointsFile'>>;

const KEYS = Object.keys(SETTINGS) as Key[];
const DEFAULTS: Settings = {
  port: 2567,
  dataDir: 'data',
  dev: false,
  maxRooms: 24,
  maxRoomsPerAddress: 12,
  logLevel: 'info',
};

function flagName(key: Key): string {
  return SETTINGS[key].flag.split(' ')[0].slice(2);
}

function variableName(key: Key): string {
  return `DUSKHOLD_${flagName(key).replaceAll('-', '_').toUpperCase()}`;
}

export function settingOptions(): Option[] {
  const options = KEYS.map((key) => {
    const fallback = DEFAULTS[key] ? `default: ${DEFAULTS[key]}, ` : '';
    return new Option(SETTINGS[key].flag, `${SETTINGS[key].help} (${fallback}env: ${variableName(key)})`);
  });
  return [...options, new Option('--config <file>', 'a YAML file of these settings (env: DUSKHOLD_CONFIG)')];
}

function read(key: Key, raw: unknown, where: string): Given {
  const result = SETTINGS[key].value.safeParse(raw);
  if (result.success) return { [key]: result.data };
  const shown = key === 'adminToken' ? '' : `, not ${JSON.stringify(raw)}`;
  throw new CommandError(`${where} must be ${result.error.issues[0].message}${shown}.`);
}

function readText(file: string): string {
  try {
    // YAML counts a lone carriage return as a line break, and the parser does not.
    return legacyHookDecode(readFileSync(file), 'utf-8').replace(/\r\n?/g, '\n');
  } catch (error) {
    throw new CommandError(`Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function readFile(file: string): Given {
  const lineCounter = new LineCounter();
  const at = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  // The failsafe schema leaves every value as text, so that a token of digits stays what it is.
  const document = parseDocument<ParsedNode>(readText(file), { lineCounter, schema: 'failsafe', prettyErrors: false });
  const { contents, errors } = document;
  if (errors.length > 0) throw new CommandError(`${at(errors[0].pos[0])}: ${errors[0].message}.`);
  if (!contents?.toJSON()) return {};
  if (!isMap(contents)) throw new CommandError(`${at(contents.range[0])}: write each setting as "name: value".`);
  const given: Given = {};
  for (const item of contents.items) {
    const name = String(item.key);
    const where = at(item.key.range[0]);
    const key = KEYS.find((known) => name === known || name === flagName(known));
    if (!key) throw new CommandError(`${where}: no setting is called ${JSON.stringify(name)}. Try ${KEYS.join(', ')}.`);
    if (key in given) throw new CommandError(`${where}: ${key} is set twice.`);
    Object.assign(
      given,
      read(key, (isAlias(item.value) ? item.value.resolve(document) : item.value)?.toJSON() ?? '', `${where}: ${name}`),
    );
  }
  for (const key of ['dataDir', 'checkpointsFile'] as const) given[key] &&= resolve(dirname(file), given[key]);
  return given;
}

/** A flag comes before a variable, a variable before the file, and the file before the default. */
export function resolveSettings(flags: Record<string, string | boolean | undefined>, env: NodeJS.ProcessEnv): Settings {
  const file = flags.config ?? env.DUSKHOLD_CONFIG;
  const settings = { ...DEFAULTS, ...(file ? readFile(String(file)) : {}) };
  for (const key of KEYS) {
    const variable = variableName(key);
    if (flags[key] !== undefined) Object.assign(settings, read(key, String(flags[key]), `--${flagName(key)}`));
    else if (env[variable]) Object.assign(settings, read(key, env[variable], variable));
  }
  return settings;
}

import { z } from 'zod';
import { Proxies } from '#server/http/address.ts';
import { LIMITS } from '#server/room/limits.ts';
import { playerText } from '#server/room/messages.ts';
import { MAX_PASSWORD_LENGTH } from '#shared/net/commands.ts';
import { PLAIN_SERVER } from '#shared/net/door.ts';
import { CommandError } from './output.ts';

const MIN_SECRET_LENGTH = 8;
const MAX_SERVER_NAME_LENGTH = 40;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const TOKEN_RULE = `${MIN_SECRET_LENGTH} or more plain characters, with no spaces`;
const PASSWORD_RULE = `${MIN_SECRET_LENGTH} to ${MAX_PASSWORD_LENGTH} characters on one line`;
const NAME_RULE = `1 to ${MAX_SERVER_NAME_LENGTH} visible characters`;
const PROXY_RULE = 'addresses or ranges with commas between, such as "loopback" or "10.0.0.2, 172.16.0.0/12"';
const PROCESS_RULE = 'up to 32 letters, digits or dashes';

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

function url(protocol: RegExp, example: string): z.ZodType<string, string> {
  const error = `a URL such as ${example}`;
  return text(error).pipe(z.url({ protocol, error }).regex(/^\w+:\/\//, error));
}

function isPlainLink(link: URL): boolean {
  return link.href === link.origin + link.pathname;
}

const publicUrl = url(/^https?$/, 'https://games.example/')
  .transform((given) => new URL(given))
  .refine(isPlainLink, 'a URL with no user, query or fragment')
  // The page finds its files and its server under the folder of its own address.
  .transform(({ href }) => href.replace(/\/?$/, '/'));

function areProxies(list: readonly string[]): boolean {
  try {
    new Proxies(list);
    // A bare number would be read as an address, where whoever wrote it meant a count of hops.
    return !list.some((entry) => /^\d+$/.test(entry));
  } catch {
    return false;
  }
}

const proxies = z
  .union([z.array(z.string()), text(PROXY_RULE).transform((list) => list.split(/[\s,]+/).filter(Boolean))], PROXY_RULE)
  .refine(areProxies, PROXY_RULE);

const serverName = text(NAME_RULE)
  .refine((name) => playerText(MAX_SERVER_NAME_LENGTH).safeParse(name).success, NAME_RULE)
  .pipe(playerText(MAX_SERVER_NAME_LENGTH) as z.ZodType<string, string>);

/** Every setting of `serve`. Each is read from text, whether that is a flag, a variable or a line of the file. */
export const SETTINGS = {
  name: { flag: '--name <text>', help: 'shown on the title screen', value: serverName },
  password: {
    flag: '--password <secret>',
    help: 'needed to create or join any room',
    value: text(PASSWORD_RULE).regex(new RegExp(`^.{${MIN_SECRET_LENGTH},${MAX_PASSWORD_LENGTH}}$`), PASSWORD_RULE),
  },
  port: { flag: '--port <number>', help: 'the port for page and game; 0 takes a free one', value: whole(0, 65535) },
  host: { flag: '--host <address>', help: 'listen on this address only', value: text('an address') },
  publicUrl: { flag: '--public-url <url>', help: 'the address for invite links', value: publicUrl },
  trustProxy: {
    flag: '--trust-proxy <addresses>',
    help: "proxies whose X-Forwarded-For gives a player's address, such as loopback",
    value: proxies,
  },
  dataDir: { flag: '--data-dir <folder>', help: 'where the server keeps its files', value: text('a folder') },
  adminToken: {
    flag: '--admin-token <secret>',
    help: 'for /admin and /metrics; otherwise one is made and kept in the data folder',
    value: text(TOKEN_RULE).regex(new RegExp(`^[!-~]{${MIN_SECRET_LENGTH},}$`), TOKEN_RULE),
  },
  maxRooms: { flag: '--max-rooms <number>', help: 'open rooms at most', value: whole(1, 1000) },
  maxLoad: {
    flag: '--max-load <percent>',
    help: 'open no room while the process uses more of a core than this; 100 never refuses',
    value: whole(1, 100),
  },
  maxRoomsPerAddress: {
    flag: '--max-rooms-per-address <number>',
    help: 'open rooms at most that were created from one address',
    value: whole(1, 1000),
  },
  maxConnectionsPerAddress: {
    flag: '--max-connections-per-address <number>',
    help: 'open connections at most from one address',
    value: whole(1, 100_000),
  },
  maxAttemptsPerMinute: {
    flag: '--max-attempts-per-minute <number>',
    help: 'join requests, and game sockets opened, at most from one address',
    value: whole(1, 100_000),
  },
  databaseUrl: {
    flag: '--database-url <url>',
    help: 'keep saves in this PostgreSQL database, and not in the data folder',
    value: url(/^postgres(ql)?$/, 'postgres://user:password@host/duskhold'),
  },
  maxSavedGames: {
    flag: '--max-saved-games <number>',
    help: 'saved games at most; past it, the oldest and least played go',
    value: whole(1, 1_000_000),
  },
  redisUrl: {
    flag: '--redis-url <url>',
    help: 'be one server with every process that uses this Redis',
    value: url(/^rediss?$/, 'redis://host:6379'),
  },
  processName: {
    flag: '--process-name <name>',
    help: "in a cluster, the path that the proxy sends this process's sockets by",
    value: text(PROCESS_RULE).regex(/^[\w-]{1,32}$/, PROCESS_RULE),
  },
  drainSeconds: {
    flag: '--drain-seconds <number>',
    help: 'the warning that players and the proxy get before a shutdown',
    value: whole(0, 3600),
  },
  logLevel: {
    flag: '--log-level <level>',
    help: LOG_LEVELS.join(', '),
    value: z.enum(LOG_LEVELS, { error: `one of ${LOG_LEVELS.join(', ')}` }),
  },
  dev: { flag: '--dev', help: 'let every player use dev commands', value: z.stringbool({ error: 'true or false' }) },
  checkpointsFile: {
    flag: '--checkpoints-file <file>',
    help: "Escape's checkpoints, which the editor saves to in dev mode",
    value: text('a file'),
  },
} as const;

export type Key = keyof typeof SETTINGS;
export type Given = { [Name in Key]?: z.output<(typeof SETTINGS)[Name]['value']> };

export const KEYS: readonly Key[] = Object.keys(SETTINGS) as Key[];
/** Never shown, in an error or anywhere else. */
export const SECRET_KEYS: readonly Key[] = ['password', 'adminToken'];
/** These may hold a password. */
export const URL_KEYS: readonly Key[] = ['databaseUrl', 'redisUrl', 'publicUrl'];

export const DEFAULTS = {
  name: PLAIN_SERVER.name,
  port: 2567,
  trustProxy: [] as string[],
  dataDir: 'data',
  maxSavedGames: 2000,
  maxRooms: 24,
  maxLoad: 70,
  maxRoomsPerAddress: 12,
  maxConnectionsPerAddress: LIMITS.connections,
  maxAttemptsPerMinute: LIMITS.joinRequests.points,
  drainSeconds: 0,
  logLevel: 'info',
  dev: false,
} as const satisfies Given;

export function flagName(key: Key): string {
  return SETTINGS[key].flag.split(' ')[0].slice(2);
}

/** `where` begins the error, if there is one. */
export function readSetting(key: Key, raw: unknown, where: string): Given {
  const result = SETTINGS[key].value.safeParse(raw);
  if (result.success) return { [key]: result.data };
  const isShown = !SECRET_KEYS.includes(key) && !URL_KEYS.includes(key) && typeof raw === 'string';
  throw new CommandError(
    `${where} must be ${result.error.issues[0].message}${isShown ? `, not ${JSON.stringify(raw)}` : ''}.`,
  );
}

import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { destination, pino } from 'pino';
import { listensEverywhere, networkLinks } from '#server/http/links.ts';
import { bakeStages, startServer } from '#server/http/server.ts';
import { CheckpointFile } from '#server/room/editor/checkpoint-file.ts';
import { CheckpointError } from '#server/room/editor/checks.ts';
import { SOURCE_VERSION, VERSION } from '#shared/net/version.ts';
import { CommandError } from './output.ts';
import { resolveSettings, settingOptions, type Settings } from './settings.ts';

const CLIENT_DIR = resolve(import.meta.dirname, VERSION === SOURCE_VERSION ? '../../../dist/client' : '../client');
const CHECKOUT = resolve(import.meta.dirname, VERSION === SOURCE_VERSION ? '../../..' : '../..');
const LEVEL_FILE = join(CHECKOUT, 'shared/src/content/escape/checkpoints.json');

/** In dev mode the level's own file serves, if the server runs from a checkout. */
function openCheckpoints({ checkpointsFile, dev }: Settings): CheckpointFile | undefined {
  const path = checkpointsFile ?? (dev && existsSync(LEVEL_FILE) ? LEVEL_FILE : undefined);
  try {
    return path === undefined ? undefined : new CheckpointFile('escape', path);
  } catch (error) {
    throw error instanceof CheckpointError ? new CommandError(`${path}: ${error.message}`) : error;
  }
}

/** Kept in a file and never printed, as a server's output tends to end up in logs. */
function keptAdminToken(dataDir: string): { token: string; file: string } {
  const file = resolve(join(dataDir, 'admin-token'));
  try {
    const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
    if (kept) return { token: kept, file };
    const token = randomBytes(24).toString('base64url');
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(file, `${token}\n`, { mode: 0o600 });
    return { token, file };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot keep the admin token in ${file} (${code}). Choose a folder with --data-dir.`);
  }
}

function describeLinks(listening: AddressInfo): string[] {
  const { address, family, port } = listening;
  if (!listensEverywhere(listening)) {
    return [`  Play at:          http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`];
  }
  return [
    `  On this computer: http://localhost:${port}/`,
    ...networkLinks(listening).map((link) => `  On your network:  ${link}`),
  ];
}

function explainListenError(error: NodeJS.ErrnoException, { port, host }: Settings): never {
  if (error.code === 'EADDRINUSE') throw new CommandError(`Port ${port} is in use. Choose another with --port.`);
  if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
  throw new CommandError(`Cannot listen on port ${port} of ${host ?? 'this computer'} (${error.code}).`);
}

async function serve(settings: Settings): Promise<void> {
  const { adminToken, dataDir, logLevel, dev } = settings;
  const { token, file } = adminToken ? { token: adminToken, file: undefined } : keptAdminToken(dataDir);
  const log = pino({ level: logLevel, base: undefined }, destination(process.stderr.fd));
  const checkpointFile = openCheckpoints(settings);
  const levels = await bakeStages();
  const options = { ...settings, adminToken: token, log, clientDir: CLIENT_DIR, levels, checkpointFile };
  const server = await startServer(options).catch((error: Error) => explainListenError(error, settings));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // `on`, not `once`: under npm a Ctrl+C arrives twice, and the second would cut the farewell short.
    process.on(signal, () => void server.close().then(() => process.exit()));
  }
  const lines = [`Duskhold ${VERSION} is running.`, ...describeLinks(server.address)];
  if (file) lines.push(`  Admin token in:   ${file}`);
  if (dev) lines.push('  Dev mode is on: any player can start a siege, skip a wave or edit checkpoints.');
  if (!existsSync(join(CLIENT_DIR, 'index.html'))) lines.push('  The page is not built: run `npm run build`.');
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function addServeCommand(program: Command): void {
  const command = program.command('serve', { isDefault: true }).description('host games, and print the links to share');
  for (const option of settingOptions()) command.addOption(option);
  command.action(() => serve(resolveSettings(command.opts(), process.env)));
}

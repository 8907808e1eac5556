import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { destination, type Logger, pino } from 'pino';
import { type Cluster, ClusterError, standAlone } from '#server/cluster/cluster.ts';
import { connectCluster } from '#server/cluster/redis-cluster.ts';
import { bakeStages, startServer } from '#server/http/server.ts';
import { tuneGame } from '#server/sim/tuning.ts';
import { saveOptions } from '#server/store/resume.ts';
import { SOURCE_VERSION, VERSION } from '#shared/net/version.ts';
import { keptAdminToken, openBans, openCheckpoints, prepareDataFolder } from './data-folder.ts';
import { greet } from './greeting.ts';
import { CommandError } from './output.ts';
import { openSaves } from './saves-command.ts';
import { resolveSettings, settingOptions, type Settings } from './settings.ts';

const CLIENT_DIR = resolve(import.meta.dirname, VERSION === SOURCE_VERSION ? '../../../dist/client' : '../client');

function explainListenError(error: NodeJS.ErrnoException, { port, host }: Settings): never {
  if (error.code === 'EADDRINUSE') throw new CommandError(`Port ${port} is in use. Choose another with --port.`);
  if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
  throw new CommandError(`Cannot listen on port ${port} of ${host ?? 'this computer'} (${error.code}).`);
}

async function openCluster({ redisUrl }: Settings, log: Logger): Promise<Cluster> {
  if (!redisUrl) return standAlone();
  return connectCluster(redisUrl, log).catch((error: unknown) => {
    throw error instanceof ClusterError ? new CommandError(error.message) : error;
  });
}

async function serve(settings: Settings): Promise<void> {
  const { adminToken, dataDir, logLevel, processName } = settings;
  prepareDataFolder(dataDir);
  const { token, file } = adminToken ? { token: adminToken, file: undefined } : keptAdminToken(dataDir);
  const log = pino({ level: logLevel, base: { process: processName } }, destination(process.stderr.fd));
  const checkpointFile = openCheckpoints(settings);
  const bans = openBans(dataDir, log);
  tuneGame(settings.figures);
  const database = await openSaves(settings);
  const saving = saveOptions(database, log, settings.maxSavedGames);
  const levels = await bakeStages();
  const cluster = await openCluster(settings, log);
  const options = { ...settings, adminToken: token, log, clientDir: CLIENT_DIR, levels, checkpointFile, bans, cluster };
  const server = await startServer({ ...options, ...saving }).catch((error: Error) =>
    explainListenError(error, settings),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // `on`, not `once`: under npm a Ctrl+C arrives twice, and the second would cut the farewell short.
    process.on(signal, () => void server.close().then(() => process.exit()));
  }
  const lines = [greet(settings, server.address, file)];
  if (!existsSync(join(CLIENT_DIR, 'index.html'))) lines.push('  The page is not built: run `npm run build`.');
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function addServeCommand(program: Command): void {
  const command = program.command('serve', { isDefault: true }).description('host games, and print the links to share');
  for (const option of settingOptions()) command.addOption(option);
  command.action(() => serve(resolveSettings(command.opts(), process.env)));
}

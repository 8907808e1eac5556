import { closeSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { type Cluster, ClusterError, standAlone } from '#server/cluster/cluster.ts';
import { startServer } from '#server/http/server.ts';
import { bakeStages } from '#server/room/bake-stages.ts';
import { tuneGame } from '#server/sim/tuning.ts';
import { saveOptions } from '#server/store/resume.ts';
import { keptAdminToken, openBans, openSaves, prepareDataFolder } from '#server/cli/data-folder.ts';
import { CLIENT_DIR, openCheckpoints } from '#server/cli/installed-files.ts';
import { greet } from '#server/cli/greeting.ts';
import { openLog } from '#server/cli/log.ts';
import { CommandError } from '#server/cli/output.ts';
import type { Settings } from '#server/cli/settings.ts';

function explainListenError(error: NodeJS.ErrnoException, { port, host }: Settings): never {
  if (error.code === 'EADDRINUSE') throw new CommandError(`Port ${port} is in use. Choose another with --port.`);
  if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
  throw new CommandError(`Cannot listen on port ${port} of ${host ?? 'this computer'} (${error.code}).`);
}

async function openCluster({ redisUrl }: Settings, log: Logger): Promise<Cluster> {
  if (!redisUrl) return standAlone();
  const { connectCluster } = await import('#server/cluster/redis-cluster.ts');
  return connectCluster(redisUrl, log).catch((error: unknown) => {
    throw error instanceof ClusterError ? new CommandError(error.message) : error;
  });
}

export async function serve(settings: Settings): Promise<void> {
  const { adminToken, dataDir } = settings;
  prepareDataFolder(dataDir);
  const { token, file } = adminToken ? { token: adminToken, file: undefined } : keptAdminToken(dataDir);
  const { log, closeLog } = openLog(settings);
  const checkpointFile = openCheckpoints(settings);
  const bans = openBans(dataDir, log);
  tuneGame(settings.figures);
  const database = await openSaves(settings);
  const saving = saveOptions(database, log, settings.maxSavedGames);
  // The levels are baked while the first player's page loads. Other processes would not wait as long for a room.
  const levels = bakeStages();
  if (settings.redisUrl) await levels;
  const cluster = await openCluster(settings, log);
  const options = { ...settings, adminToken: token, log, clientDir: CLIENT_DIR, levels, checkpointFile, bans, cluster };
  const server = await startServer({ ...options, ...saving }).catch((error: Error) =>
    explainListenError(error, settings),
  );
  const stop = async (signal: string): Promise<void> => {
    await server.close();
    await closeLog();
    // Node would abort as it tried to restore a terminal that is gone.
    if (signal === 'SIGHUP') for (const stdio of [0, 1, 2]) closeSync(stdio);
    process.exit();
  };
  let stopping: Promise<void> | undefined;
  // `on`, not `once`: under npm a Ctrl+C arrives twice, and the second would cut the farewell short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void (stopping ??= stop(signal)));
  const lines = [greet(settings, server.address, file)];
  if (!existsSync(join(CLIENT_DIR, 'index.html'))) lines.push('  The page is not built: run `npm run build`.');
  process.stdout.write(`${lines.join('\n')}\n`);
  await levels;
  const problem = settings.checkpointsFile && checkpointFile?.findProblem();
  if (problem) log.warn({ problem }, 'bad checkpoint');
}

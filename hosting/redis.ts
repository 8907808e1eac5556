import { freePort, LOOPBACK, type Program, startProgram, temporaryFolder } from './programs.ts';

export const REDIS_PASSWORD = 'redis-password-for-tests';

export interface Redis {
  readonly url: string;
  /** SIGKILL ends it. SIGSTOP freezes it with its connections open, and SIGCONT thaws it. */
  signal(signal: NodeJS.Signals): void;
  /** After it has ended: an empty one at the same URL. */
  start(): Promise<void>;
}

/** A server of the test's own, on loopback, which ends with it. */
export async function startRedis(): Promise<Redis> {
  const port = await freePort();
  const flags = ['--bind', LOOPBACK, '--port', String(port), '--save', '', '--requirepass', REDIS_PASSWORD];
  let server: Program;
  const start = async (): Promise<void> => {
    server = await startProgram(['redis-server', ...flags], /Ready to accept connections/, { cwd: temporaryFolder() });
  };
  await start();
  return {
    url: `redis://:${REDIS_PASSWORD}@${LOOPBACK}:${port}`,
    start,
    signal: (name) => void server.child.kill(name),
  };
}

import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const DIST = process.env.DUSKHOLD_DIST ?? join(import.meta.dirname, '../dist');

export interface BuiltServer {
  readonly url: string;
  readonly port: number;
  readonly adminToken: string;
  stop(): Promise<void>;
}

/** Runs the output of `npm run build` in dev mode, on a free loopback port. */
export async function startBuiltServer(): Promise<BuiltServer> {
  const adminToken = randomUUID();
  const flags = ['--dev', '--host', '127.0.0.1', '--port', '0', '--log-level', 'warn'];
  const child = spawn(process.execPath, [join(DIST, 'server/main.js'), 'serve', ...flags], {
    env: { ...process.env, DUSKHOLD_ADMIN_TOKEN: adminToken },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, port: Number(new URL(url).port), adminToken, stop };
  }
  throw new Error('The server ended before it printed a link');
}

import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const DIST = process.env.DUSKHOLD_DIST ?? join(import.meta.dirname, '../dist');
const MAIN = join(DIST, 'server/main.js');

export interface BuiltServer {
  readonly url: string;
  readonly port: number;
  readonly adminToken: string;
  /** Runs `duskhold bots` in a room until they are stopped, for five minutes at most. */
  addBots(room: string, count: number): { stop(): Promise<void> };
  stop(): Promise<void>;
}

function stopperOf(child: ChildProcess): () => Promise<void> {
  const exited = once(child, 'exit');
  return async (): Promise<void> => {
    child.kill();
    await exited;
  };
}

function startBots(url: string, room: string, count: number): { stop(): Promise<void> } {
  const flags = ['--url', url, '--room', room, '--count', String(count), '--seconds', '300'];
  return { stop: stopperOf(spawn(process.execPath, [MAIN, 'bots', ...flags], { stdio: 'ignore' })) };
}

/** Runs the output of `npm run build` on a free loopback port, by default in dev mode. */
export async function startBuiltServer(mode: readonly string[] = ['--dev']): Promise<BuiltServer> {
  const adminToken = randomUUID();
  const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-'));
  const flags = ['--data-dir', dataDir, ...mode, '--host', '127.0.0.1', '--port', '0', '--log-level', 'warn'];
  // Tests and benchmarks fill a core on purpose.
  flags.push('--max-load', '100');
  const child = spawn(process.execPath, [MAIN, 'serve', ...flags], {
    env: { ...process.env, DUSKHOLD_ADMIN_TOKEN: adminToken },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  child.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  const stop = stopperOf(child);
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url)
      return {
        url,
        port: Number(new URL(url).port),
        adminToken,
        stop,
        addBots: (room, count) => startBots(url, room, count),
      };
  }
  throw new Error('The server ended before it printed a link');
}

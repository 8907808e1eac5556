import { type ChildProcess, execFile, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

export const LOOPBACK = '127.0.0.1';
export const CHECKOUT: string = join(import.meta.dirname, '..');

/** A program that ends with the test that started it, if not before. */
export interface Program {
  readonly child: ChildProcess;
  /** All that it has written, to either stream. */
  output(): string;
  /** Settles with its exit code, or null if the signal ended it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** This process's variables, without those that would set up a server or tell npm that it is inside a script. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const inherited = /^(DUSKHOLD_|COMPOSE_|NODE_ENV$|VITEST|npm_(?!config_)|npm_config_(local_|global_)?prefix$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
}

/** An empty folder outside the checkout, which goes with the test. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'duskhold-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs a program to its end, and gives its standard output. Rejects if it fails. */
export async function run(
  [command, ...parts]: readonly string[],
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> = {},
): Promise<string> {
  return (await promisify(execFile)(command, parts, { env: cleanEnvironment(), ...options })).stdout;
}

/** Settles once the program has written what `ready` matches. */
export function startProgram(
  [command, ...parts]: readonly string[],
  ready: RegExp,
  options: SpawnOptions & { lastSignal?: NodeJS.Signals } = {},
): Promise<Program> {
  const child = spawn(command, parts, { env: cleanEnvironment(), ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = new Promise<number | null>((resolve) => child.once('close', resolve));
  let output = '';
  const stop = (signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await stop(options.lastSignal ?? 'SIGKILL');
  });
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk: string) => {
        output += chunk;
        if (ready.test(output)) resolve({ child, output: () => output, stop });
      });
    }
    child.once('error', reject);
    void exited.then((code) => reject(new Error(`${command} ended with ${code} before it was ready:\n${output}`)));
  });
}

import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import which from 'which';
import { freePort, LOOPBACK, type Program, run, startProgram, temporaryFolder } from './programs.ts';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
/** PostgreSQL will not run as root. */
const NOBODY = 65_534;

export interface Postgres {
  /** Of an empty database. */
  readonly url: string;
  stop(): Promise<void>;
  /** After `stop`: the same data at the same URL. */
  start(): Promise<void>;
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const path = [process.env.PATH, ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin'))].join(delimiter);
  return dirname(which.sync('initdb', { path }));
}

/** A server of the test's own, on loopback, which ends with it. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPrograms();
  const cwd = temporaryFolder();
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const setup = ['-D', 'data', '-U', 'duskhold', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await run([join(programs, 'initdb'), ...setup], { cwd, ...user });
  const port = await freePort();
  const command = [join(programs, 'postgres'), '-D', 'data', '-h', LOOPBACK, '-p', String(port), '-k', '', '-F'];
  let server: Program;
  const start = async (): Promise<void> => {
    // SIGKILL would leave its helpers and its shared memory behind.
    server = await startProgram(command, /ready to accept connections/, { cwd, ...user, lastSignal: 'SIGQUIT' });
  };
  await start();
  const stop = async (): Promise<void> => {
    await server.stop('SIGINT');
  };
  return { url: `postgres://duskhold@${LOOPBACK}:${port}/postgres`, start, stop };
}

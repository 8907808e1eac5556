import type { SpawnOptions } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ADMIN_TOKEN } from '#server/http/testing.ts';
import { createRoom, type JoinRequest, joinRoom } from '#shared/session/connect.ts';
import type { LevelCache, Session } from '#shared/session/session.ts';
import { CHECKOUT, LOOPBACK, type Program, startProgram, temporaryFolder } from './programs.ts';
import { supplyWebSocket } from '#server/http/web-socket.ts';

export const BUILT: readonly string[] = [
  process.execPath,
  join(process.env.DUSKHOLD_DIST ?? join(CHECKOUT, 'dist'), 'server/main.js'),
];
const LEVELS: LevelCache = {};

export interface Game extends Program {
  readonly url: string;
  readonly port: number;
}

/** Runs any `duskhold` command that serves, on loopback, until the test ends. */
export async function startServing(command: readonly string[], options?: SpawnOptions): Promise<Game> {
  const link = /http:\/\/127\.0\.0\.1:(\d+)\//;
  const program = await startProgram([...command, '--host', LOOPBACK], link, options);
  const [url, port] = link.exec(program.output()) ?? [];
  return { ...program, url: String(url), port: Number(port) };
}

/** Runs the build. In dev mode, it takes the tests' sessions, which run from the sources. */
export function startGame(flags: readonly string[], dataDir: string = temporaryFolder()): Promise<Game> {
  return startServing([
    ...BUILT,
    '--dev',
    '--port',
    '0',
    '--data-dir',
    dataDir,
    '--max-load',
    '100',
    '--admin-token',
    ADMIN_TOKEN,
    ...flags,
  ]);
}

/** Creates a room, or joins the one that has `code`. A player's identity is their name. They leave with the test. */
export async function enter(url: string, name: string, code?: string, more?: Partial<JoinRequest>): Promise<Session> {
  supplyWebSocket();
  const request = { name, identity: name, ...more };
  const session = await (code ? joinRoom(url, code, request, LEVELS) : createRoom(url, request, LEVELS));
  onTestFinished(() => session.leave());
  await expect.poll(() => session.me.loading).toBe(false);
  return session;
}

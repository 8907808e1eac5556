import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { BanBook } from '#server/admin/ban-book.ts';
import { CheckpointFile } from '#server/room/editor/checkpoint-file.ts';
import { CheckpointError } from '#server/room/editor/checks.ts';
import { SOURCE_VERSION, VERSION } from '#shared/net/version.ts';
import { CommandError } from './output.ts';
import type { Settings } from './settings.ts';

const CHECKOUT = resolve(import.meta.dirname, VERSION === SOURCE_VERSION ? '../../..' : '../..');
const LEVEL_FILE = join(CHECKOUT, 'shared/src/content/escape/checkpoints.json');

/** In dev mode the level's own file serves, if the server runs from a checkout. */
export function openCheckpoints({ checkpointsFile, dev }: Settings): CheckpointFile | undefined {
  const path = checkpointsFile ?? (dev && existsSync(LEVEL_FILE) ? LEVEL_FILE : undefined);
  try {
    return path === undefined ? undefined : new CheckpointFile('escape', path);
  } catch (error) {
    throw error instanceof CheckpointError ? new CommandError(`${path}: ${error.message}`) : error;
  }
}

/** Makes the folder and tries writing in it, which is the only test that every file system answers truly. */
export function prepareDataFolder(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    rmdirSync(mkdtempSync(join(dataDir, '.probe-')));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(
      `Cannot write in the data folder ${resolve(dataDir)} (${code}). Choose one with --data-dir.`,
    );
  }
}

/** Kept in a file and never printed, as a server's output tends to end up in logs. */
export function keptAdminToken(dataDir: string): { token: string; file: string } {
  const file = resolve(join(dataDir, 'admin-token'));
  try {
    const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
    if (kept) return { token: kept, file };
    const token = randomBytes(24).toString('base64url');
    writeFileSync(file, `${token}\n`, { mode: 0o600 });
    return { token, file };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot keep the admin token in ${file} (${code}). Choose a folder with --data-dir.`);
  }
}

export function openBans(dataDir: string, log: Logger): BanBook {
  const file = resolve(join(dataDir, 'bans.json'));
  try {
    return new BanBook(log, file);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? 'it is damaged';
    throw new CommandError(
      `Cannot read the bans in ${file} (${reason}). Mend the file, or delete it to lift them all.`,
    );
  }
}

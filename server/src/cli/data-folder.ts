import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { BanBook } from '#server/admin/ban-book.ts';
import { type Database, DatabaseError, openDatabase } from '#server/store/database.ts';
import { readTextFile } from '#server/store/text-file.ts';
import { CommandError } from './output.ts';
import type { Settings } from './settings.ts';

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
    const kept = existsSync(file) ? readTextFile(file).trim() : '';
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

export function openSaves(settings: Settings): Promise<Database> {
  return openDatabase(settings).catch((error: unknown) => {
    throw error instanceof DatabaseError ? new CommandError(error.message) : error;
  });
}

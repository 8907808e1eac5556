import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CheckpointFile } from '#server/room/editor/checkpoint-file.ts';
import { CheckpointError } from '#server/room/editor/checks.ts';
import { SOURCE_VERSION, VERSION } from '#shared/net/version.ts';
import { CommandError } from './output.ts';
import type { Settings } from './settings.ts';

/** In a build, every file of the server lies directly in `dist/server`. */
const IS_BUILT = VERSION !== SOURCE_VERSION;
const CHECKOUT = resolve(import.meta.dirname, IS_BUILT ? '../..' : '../../..');
const LEVEL_FILE = join(CHECKOUT, 'shared/src/content/escape/checkpoints.json');

export const CLIENT_DIR: string = IS_BUILT ? resolve(import.meta.dirname, '../client') : join(CHECKOUT, 'dist/client');

/** In dev mode the level's own file serves, if the server runs from a checkout. */
export function openCheckpoints({ checkpointsFile, dev }: Settings): CheckpointFile | undefined {
  const path = checkpointsFile ?? (dev && existsSync(LEVEL_FILE) ? LEVEL_FILE : undefined);
  try {
    return path === undefined ? undefined : new CheckpointFile('escape', path);
  } catch (error) {
    throw error instanceof CheckpointError ? new CommandError(`${path}: ${error.message}`) : error;
  }
}

import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** For a file that a host may have saved by hand: UTF-8, or whatever its byte order mark says. */
export function readTextFile(file: string): string {
  return legacyHookDecode(readFileSync(file), 'utf-8');
}

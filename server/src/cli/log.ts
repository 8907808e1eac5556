import { once } from 'node:events';
import { destination, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

export interface OpenLog {
  readonly log: Logger;
  /** Writes the last lines, if they can be written soon. Nothing may be logged afterwards. */
  readonly closeLog: () => Promise<unknown>;
}

/** Of lines that could not be written yet. Any more are dropped. */
const BACKLOG_BYTES = 2 ** 24;
const CLOSING_MS = 1000;

/** JSON lines on standard error, written off the thread that runs the games. A full disk or a closed terminal stops none. */
export function openLog({ logLevel, processName }: Settings): OpenLog {
  const stream = destination({ dest: process.stderr.fd, sync: false, maxLength: BACKLOG_BYTES });
  const ignore = (): void => undefined;
  // Pino flushes as the process exits, and would try a write that fails again for ever.
  const stopFlushing = (): void => void (stream.flushSync = ignore);
  stream.on('error', stopFlushing);
  const closeLog = (): Promise<unknown> => {
    const closed = once(stream, 'close', { signal: AbortSignal.timeout(CLOSING_MS) }).catch(ignore);
    stopFlushing();
    stream.end();
    return closed;
  };
  return { log: pino({ level: logLevel, base: { process: processName } }, stream), closeLog };
}

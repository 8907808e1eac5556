import { performance } from 'node:perf_hooks';
import type { Logger } from 'pino';
import type { Directory } from '#server/room/directory.ts';

/** Running totals, in milliseconds. */
export interface Effort {
  readonly wallMs: number;
  /** For which the event loop was not idle, which grows too while other programs have the processor. */
  readonly activeMs: number;
  /** Of all the process's threads. */
  readonly cpuMs: number;
}

export const LOAD = {
  sampleMs: 2000,
  /** So many in a row must be over the limit, which a burst of baking or compiling is not. */
  samples: 5,
  /** Fewer rooms than this do not fill a core, even with the largest hordes, so one more is always let in. */
  fewestRooms: 4,
} as const;

function readEffort(): Effort {
  const { user, system } = process.cpuUsage();
  const { active } = performance.eventLoopUtilization();
  return { wallMs: performance.now(), activeMs: active, cpuMs: (user + system) / 1000 };
}

/** Watches how much of its one core the process uses, so that new rooms do not slow the games under way. */
export class Load {
  private readonly directory: Pick<Directory, 'parties'>;
  private readonly maxPercent: number;
  private readonly log: Logger;
  private last: Effort | undefined;
  private samplesOver = 0;
  private isOver = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(directory: Pick<Directory, 'parties'>, maxPercent: number, log: Logger) {
    this.directory = directory;
    this.maxPercent = maxPercent;
    this.log = log;
  }

  /** Rooms are counted now, and not at the last sample, so the last few parties to leave free the process at once. */
  get isBusy(): boolean {
    return this.isOver && this.playedRooms() >= LOAD.fewestRooms;
  }

  start(): void {
    this.timer = setInterval(() => this.sample(readEffort()), LOAD.sampleMs);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  sample(now: Effort): void {
    const { last } = this;
    this.last = now;
    if (!last) return;
    const wallMs = now.wallMs - last.wallMs;
    const percent = 100 * (Math.min(now.activeMs - last.activeMs, now.cpuMs - last.cpuMs, wallMs) / wallMs);
    const rooms = this.playedRooms();
    this.samplesOver = percent > this.maxPercent && rooms >= LOAD.fewestRooms ? this.samplesOver + 1 : 0;
    const isOver = this.samplesOver >= LOAD.samples;
    if (isOver && !this.isOver) this.log.warn({ rooms, percent: Math.round(percent) }, 'too busy for new rooms');
    if (!isOver && this.isOver) this.log.info({ rooms }, 'opening rooms again');
    this.isOver = isOver;
  }

  private playedRooms(): number {
    return this.directory.parties().filter(({ seats }) => seats.host).length;
  }
}

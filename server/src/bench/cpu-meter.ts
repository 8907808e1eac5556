import { TICK_RATE } from '#shared/core/ticks.ts';

export interface CpuCost {
  /** For each second of play. */
  readonly cpuMsPerSecond: number;
  readonly tickP99Ms: number;
}

function cpuMsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function percentile99(values: readonly number[]): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * 0.99) - 1] ?? 0;
}

const QUIET = { waitMs: 200, cpuMs: 5, tries: 150 } as const;

/** Sleeps until V8's own threads are idle, so that compiling what a warm-up made hot is charged to nobody. */
export function awaitCompiler(): void {
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  for (let tries = 0; tries < QUIET.tries; tries++) {
    const before = process.cpuUsage();
    Atomics.wait(nothing, 0, 0, QUIET.waitMs);
    if (cpuMsSince(before) < QUIET.cpuMs) return;
  }
}

/** Times ticks by the processor's clock, so that other programs on the machine do not count. */
export class CpuMeter {
  private readonly ticksMs: number[] = [];
  private totalMs = 0;
  private tickMs = 0;

  /** Counts `work` towards the current tick. */
  time<Result>(work: () => Result): Result {
    const cpuBefore = process.cpuUsage();
    const wallBefore = performance.now();
    const result = work();
    const wallMs = performance.now() - wallBefore;
    const cpuMs = cpuMsSince(cpuBefore);
    // The collector's and the compiler's threads cost CPU, but run beside a tick and do not make it late.
    this.totalMs += cpuMs;
    this.tickMs += Math.min(cpuMs, wallMs);
    return result;
  }

  endTick(): void {
    this.ticksMs.push(this.tickMs);
    this.tickMs = 0;
  }

  cost(): CpuCost {
    return { cpuMsPerSecond: (this.totalMs / this.ticksMs.length) * TICK_RATE, tickP99Ms: percentile99(this.ticksMs) };
  }
}

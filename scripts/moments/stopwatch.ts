import { setImmediate } from 'node:timers/promises';
import { awaitCompiler } from '#server/bench/cpu-meter.ts';

interface Reading {
  readonly totalMs: number;
  /** The longest turn of the event loop, for which every other room waits. */
  readonly stallMs: number;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Each turn counts as the lesser of its CPU time and its wall time, so that other programs on the machine do not count. */
async function read(work: () => unknown): Promise<Reading> {
  const reading = { totalMs: 0, stallMs: 0 };
  let last = { cpu: cpuMs(), wall: performance.now() };
  const job = { isDone: false };
  const endTurn = (): void => {
    const now = { cpu: cpuMs(), wall: performance.now() };
    const turnMs = Math.min(now.cpu - last.cpu, now.wall - last.wall);
    reading.totalMs += turnMs;
    reading.stallMs = Math.max(reading.stallMs, turnMs);
    last = now;
  };
  const working = Promise.resolve(work()).finally(() => (job.isDone = true));
  const watch = async (): Promise<void> => {
    await setImmediate();
    endTurn();
    if (!job.isDone) return watch();
  };
  await Promise.all([working, watch()]);
  return reading;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Times named moments, each as often as it is given. */
export class Stopwatch {
  private readonly readings = new Map<string, Reading[]>();

  async time(name: string, work: () => unknown): Promise<void> {
    awaitCompiler();
    this.readings.set(name, [...(this.readings.get(name) ?? []), await read(work)]);
  }

  /** A row for each moment, in milliseconds. */
  table(): Record<string, Record<string, number>> {
    const rows = Array.from(this.readings, ([name, readings]) => {
      const stalls = readings.map(({ stallMs }) => stallMs);
      const figures = {
        took: median(readings.map(({ totalMs }) => totalMs)),
        stall: median(stalls),
        'worst stall': Math.max(...stalls),
      };
      return [
        name,
        Object.fromEntries(Object.entries(figures).map(([key, ms]) => [key, Number(ms.toFixed(1))])),
      ] as const;
    });
    return Object.fromEntries(rows);
  }
}

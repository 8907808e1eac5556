import type { Meters } from '#server/http/metrics.ts';
import type { Directory } from '#server/room/directory.ts';
import { HISTORY_SECONDS, type Sample, SAMPLE_SECONDS } from '#shared/net/admin.ts';

/** The last few minutes of this process, so that the admin page opens on full charts. */
export class History {
  samples: readonly Sample[] = [];
  private readonly directory: Directory;
  private readonly meters: Meters;
  private timer: NodeJS.Timeout | undefined;
  private last = { atMs: performance.now(), sent: 0, received: 0 };

  constructor(directory: Directory, meters: Meters) {
    this.directory = directory;
    this.meters = meters;
  }

  start(): void {
    const periodMs = SAMPLE_SECONDS * 1000;
    const dueMs = (Math.round(Date.now() / periodMs) + 1) * periodMs;
    this.timer = setTimeout(() => {
      this.take(dueMs / 1000);
      this.start();
    }, dueMs - Date.now());
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private take(seconds: number): void {
    const { directory, meters, last } = this;
    const now = { atMs: performance.now(), ...meters.traffic() };
    const perSecond = (bytes: number): number => Math.round((bytes * 1000) / (now.atMs - last.atMs));
    const sample: Sample = {
      seconds,
      rooms: directory.size,
      players: directory.countPlayers(),
      ...meters.takeTickTimes(),
      sentBytesPerSecond: perSecond(now.sent - last.sent),
      receivedBytesPerSecond: perSecond(now.received - last.received),
    };
    this.last = now;
    this.samples = [...this.samples, sample].slice(-HISTORY_SECONDS / SAMPLE_SECONDS);
  }
}

function addSamples(a: Sample, b: Sample): Sample {
  const rooms = a.rooms + b.rooms;
  return {
    seconds: a.seconds,
    rooms,
    players: a.players + b.players,
    meanTickMs: rooms && (a.meanTickMs * a.rooms + b.meanTickMs * b.rooms) / rooms,
    worstTickMs: Math.max(a.worstTickMs, b.worstTickMs),
    sentBytesPerSecond: a.sentBytesPerSecond + b.sentBytesPerSecond,
    receivedBytesPerSecond: a.receivedBytesPerSecond + b.receivedBytesPerSecond,
  };
}

/** It ends where the process that is furthest behind does, or the newest point would dip for lack of its share. */
export function mergeHistories(histories: readonly (readonly Sample[])[]): Sample[] {
  const end = Math.min(...histories.map((samples) => samples.at(-1)?.seconds ?? Infinity));
  const merged = new Map<number, Sample>();
  for (const sample of histories.flat()) {
    const other = merged.get(sample.seconds);
    if (sample.seconds <= end) merged.set(sample.seconds, other ? addSamples(other, sample) : sample);
  }
  return [...merged.values()].toSorted((a, b) => a.seconds - b.seconds);
}

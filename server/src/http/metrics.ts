import type { Socket } from 'node:net';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Directory } from '#server/room/directory.ts';
import type { Party } from '#server/room/party.ts';
import type { Sample } from '#shared/net/admin.ts';

/** Around a tick's 16.7 ms, which all the rooms of a process share. */
const TICK_BUCKET_SECONDS = [0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.1];

function sumOver(count: (party: Party) => number): (directory: Directory) => number {
  return (directory) => directory.parties().reduce((sum, party) => sum + count(party), 0);
}

const GAUGES: readonly { name: string; help: string; count: (directory: Directory) => number }[] = [
  { name: 'duskhold_rooms', help: 'Open rooms', count: sumOver(() => 1) },
  { name: 'duskhold_players', help: 'Connected players', count: (directory) => directory.countPlayers() },
  { name: 'duskhold_monsters', help: 'Living monsters', count: sumOver(({ world }) => world.horde.alive) },
  { name: 'duskhold_pieces', help: 'Built pieces', count: sumOver(({ world }) => world.site.fort.size) },
];

export interface Traffic {
  sent: number;
  received: number;
}

/** Where something was refused. Reasons come from the code and never from a client, so their number is bounded. */
export type RefusalKind = 'connection' | 'request' | 'join' | 'frame' | 'command' | 'admin';

/** What this process counts, for Prometheus and for the admin page. */
export class Meters {
  readonly registry: Registry = new Registry();
  private readonly ticks: Histogram;
  private readonly refusals: Counter<'kind' | 'reason'>;
  private readonly sockets = new Set<Socket>();
  private readonly ofClosedSockets: Traffic = { sent: 0, received: 0 };
  private recent = { count: 0, sumMs: 0, worstMs: 0 };

  constructor(directory: Directory) {
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry });
    for (const { name, help, count } of GAUGES) {
      const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(count(directory)) });
    }
    for (const way of ['sent', 'received'] as const) {
      const counter: Counter = new Counter({
        name: `duskhold_${way}_bytes_total`,
        help: `Bytes ${way}, for pages and games`,
        registers,
        collect: () => {
          counter.reset();
          counter.inc(this.traffic()[way]);
        },
      });
    }
    this.ticks = new Histogram({
      name: 'duskhold_tick_seconds',
      help: 'Time that one room took for one tick, sending included',
      buckets: TICK_BUCKET_SECONDS,
      registers,
    });
    this.refusals = new Counter({
      name: 'duskhold_refusals_total',
      help: 'Connections, requests, joins, frames and commands that were refused',
      labelNames: ['kind', 'reason'],
      registers,
    });
  }

  noteTick(ms: number): void {
    const { recent } = this;
    this.ticks.observe(ms / 1000);
    recent.count++;
    recent.sumMs += ms;
    recent.worstMs = Math.max(recent.worstMs, ms);
  }

  /** Since the last call. */
  takeTickTimes(): Pick<Sample, 'meanTickMs' | 'worstTickMs'> {
    const { count, sumMs, worstMs } = this.recent;
    this.recent = { count: 0, sumMs: 0, worstMs: 0 };
    return { meanTickMs: count && sumMs / count, worstTickMs: worstMs };
  }

  refuse(kind: RefusalKind, reason: string): void {
    this.refusals.inc({ kind, reason });
  }

  /** Sockets count their own bytes, so traffic costs nothing to measure until it is asked for. */
  watch(socket: Socket): void {
    this.sockets.add(socket);
    socket.once('close', () => {
      this.sockets.delete(socket);
      addTraffic(this.ofClosedSockets, socket);
    });
  }

  traffic(): Traffic {
    const total = { ...this.ofClosedSockets };
    for (const socket of this.sockets) addTraffic(total, socket);
    return total;
  }
}

function addTraffic(total: Traffic, { bytesWritten, bytesRead }: Socket): void {
  total.sent += bytesWritten;
  total.received += bytesRead;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { playOnline } from '#server/bots/play-online.ts';
import { bakeStages } from '#server/room/bake-stages.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { startBuiltServer } from '../e2e/built-server.ts';

/** A siege of no monsters is the first day of an ordinary game. */
const LOADS = [
  { rooms: 1, players: 4, monsters: 0 },
  { rooms: 1, players: 4, monsters: 1000 },
  { rooms: 1, players: 8, monsters: 1000 },
  { rooms: 1, players: 8, monsters: 5000 },
] as const;
/** Memory is the growth from one such room to all of them, so that what a process needs once is left out. */
const CROWD = { rooms: 9, players: 1, monsters: 1000 } as const;
const SECONDS = { warmUp: 30, measured: 20, slack: 5 } as const;

interface Load {
  readonly rooms: number;
  readonly players: number;
  readonly monsters: number;
}

type Reading = (name: string) => number;

const levels = await bakeStages();
const server = await startBuiltServer();

async function read(): Promise<Reading> {
  const response = await fetch(`${server.url}metrics`, { headers: { authorization: `Bearer ${server.adminToken}` } });
  const text = await response.text();
  return (name) => Number(new RegExp(`^${name} (.+)$`, 'm').exec(text)?.[1]);
}

/** Bots play over real sockets, and the server's own metrics are read before and after the measured stretch. */
async function observe({ rooms, players, monsters }: Load): Promise<[before: Reading, after: Reading]> {
  const seconds = SECONDS.warmUp + SECONDS.measured + SECONDS.slack;
  const visit = { url: server.url, count: players, seconds, siege: monsters };
  const visits = Promise.all(Array.from({ length: rooms }, () => playOnline(levels, visit)));
  const readAfter = (wait: number): Promise<Reading> => sleep(wait * 1000).then(read);
  const { warmUp, measured } = SECONDS;
  const [results, before, after] = await Promise.all([visits, readAfter(warmUp), readAfter(warmUp + measured)]);
  if (results.some(({ joined, dropped }) => joined < players || dropped > 0)) {
    throw new Error('Some bots were turned away or dropped');
  }
  return [before, after];
}

function megabytes(reading: Reading): number {
  return Math.round(reading('process_resident_memory_bytes') / 1e6);
}

async function measure(load: Load): Promise<object> {
  const [before, after] = await observe(load);
  // By ticks and not by the clock, since a crowded machine plays more slowly.
  const played = (after('duskhold_tick_seconds_count') - before('duskhold_tick_seconds_count')) / TICK_RATE;
  const rate = (name: string): number => (after(name) - before(name)) / played;
  const perPlayer = (name: string): number => Number((rate(name) / load.players / 1000).toFixed(1));
  return {
    ...load,
    'CPU ms/s a room': Math.round(rate('process_cpu_seconds_total') * 1000),
    'sent kB/s a player': perPlayer('duskhold_sent_bytes_total'),
    'received kB/s a player': perPlayer('duskhold_received_bytes_total'),
    'process MB': megabytes(after),
    pace: Number((played / load.rooms / SECONDS.measured).toFixed(2)),
  };
}

try {
  console.log(`With no room: ${megabytes(await read())} MB`);
  const [, few] = await observe({ ...CROWD, rooms: 1 });
  const [, many] = await observe(CROWD);
  const each = (megabytes(many) - megabytes(few)) / (CROWD.rooms - 1);
  console.log(`One room: ${megabytes(few)} MB. ${CROWD.rooms} rooms: ${megabytes(many)} MB. Each more: ${each} MB`);
  for (const load of LOADS) console.log(JSON.stringify(await measure(load)));
} finally {
  await server.stop();
}

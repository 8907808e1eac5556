import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { StreetMaps } from '#server/bots/street-maps.ts';
import { bakeStages } from '#server/room/bake-stages.ts';
import { STAGE_IDS, type StageId } from '#shared/content/stages.ts';
import { createRandom } from '#shared/core/random.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import type { Holdings, Probe } from './gauged-server.ts';
import { type Grounds, type Mishap, MISHAPS, Traveller } from './traveller.ts';
import { levelCacheOf } from '#server/http/level-cache.ts';
import { supplyWebSocket } from '#server/http/web-socket.ts';

const PARTY = 3;
const SIEGE = 300;
const ROUND_SECONDS = 120;
const CALM_SECONDS = [5, 25] as const;
/** Rate limits remember an address for a minute. */
const SETTLE_SECONDS = 70;
/** By how much each may end above where it began. */
const SLACK: Required<Omit<Holdings, 'wasm'>> = {
  data: 2,
  code: 10,
  buffers: 4,
  recast: 1,
  rapier: 0.02,
  timers: 0,
  sockets: 0,
};
/** WebAssembly's memories stay at their peak, which may come late. A leak shows in `rapier` and `recast`. */
const LATE_PEAK_MEGABYTES = 0.5;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { minutes: text, seed: text, snapshots: text } });
const { minutes, seed, snapshots } = z
  .object({
    minutes: z.coerce.number().min(4).max(240).default(30),
    seed: z.coerce.number().int().default(1),
    /** A folder for a heap snapshot of the first reading and of the last. */
    snapshots: z.string().refine(existsSync, 'No such folder').optional(),
  })
  .parse(values);

const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-soak-'));
const flags = ['--dev', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir, '--log-level', 'warn'];
const server = fork(join(import.meta.dirname, 'gauged-server.ts'), [...flags, '--max-load', '100'], {
  execArgv: [...process.execArgv, '--expose-gc'],
  stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
});
server.once('exit', () => {
  throw new Error('The server ended');
});
process.once('exit', () => rmSync(dataDir, { recursive: true }));

async function readPort(): Promise<number> {
  for await (const line of createInterface(server.stdout ?? process.stdin)) {
    const port = /http:\S+:(\d+)/.exec(line)?.[1];
    if (port) return Number(port);
  }
  throw new Error('The server printed no link');
}

const readings: Record<string, Holdings> = {};
async function measure(label: string, idle?: 'start' | 'end'): Promise<Holdings> {
  const probe: Probe = {
    isIdle: Boolean(idle),
    snapshotFile: snapshots && idle && join(snapshots, `${idle}.heapsnapshot`),
  };
  server.send(probe);
  [readings[label]] = (await once(server, 'message')) as [Holdings];
  console.log(label, JSON.stringify(readings[label]));
  return readings[label];
}

// The SDK tells of every attempt to reconnect.
console.info = (): void => undefined;
supplyWebSocket();
const baked = await bakeStages();
const random = createRandom(seed);
const levels = levelCacheOf(baked);
const grounds: Grounds = { port: await readPort(), levels, streets: new StreetMaps(baked), random };
const travellers = new Set<Traveller>();
const suffered: Record<Mishap, number> = { cut: 0, stall: 0, reload: 0, rejoin: 0 };
let rooms = 0;
setInterval(() => travellers.forEach(({ bot }) => bot?.advance(performance.now())), TICK_SECONDS * 1000);

/** One mishap at a time in a room, so that it is never left with nobody. */
async function visit(stage: StageId, seconds: number, siege = 0): Promise<void> {
  const endMs = performance.now() + seconds * 1000;
  const party = Array.from({ length: PARTY }, () => new Traveller(grounds));
  for (const traveller of party) {
    await traveller.arrive(traveller === party[0] ? { stage, siege } : { code: party[0].session.room.roomId });
    travellers.add(traveller);
  }
  while (performance.now() < endMs) {
    await sleep(random.range(...CALM_SECONDS) * 1000);
    const mishap = random.pick(MISHAPS);
    await random.pick(party).suffer(mishap);
    suffered[mishap]++;
  }
  for (const traveller of party) {
    await traveller.depart();
    travellers.delete(traveller);
  }
  rooms++;
}

/** Two rooms a round, through all the stages in turn. */
async function playRounds(endMs: number): Promise<Holdings[]> {
  const after: Holdings[] = [];
  while (performance.now() < endMs) {
    const stages = [0, 1].map((turn) => STAGE_IDS[(after.length * 2 + turn) % STAGE_IDS.length]);
    await Promise.all(stages.map((stage) => visit(stage, ROUND_SECONDS, stage === 'defense' ? SIEGE : 0)));
    after.push(await measure(`after round ${after.length + 1}`));
  }
  return after;
}

// What is made once, on first use, is no leak: every stage is played before the first reading.
await Promise.all(STAGE_IDS.map((stage) => visit(stage, 30, stage === 'defense' ? SIEGE : 0)));
await sleep(SETTLE_SECONDS * 1000);
const first = await measure('at the start', 'start');
const [rounds] = await Promise.all([playRounds(performance.now() + minutes * 60_000), visit('defense', minutes * 60)]);
await sleep(SETTLE_SECONDS * 1000);
const last = await measure('at the end', 'end');

const faults = (Object.keys(SLACK) as (keyof typeof SLACK)[])
  .filter((name) => (last[name] ?? Infinity) > (first[name] ?? 0) + SLACK[name])
  .map((name) => `${name} went from ${first[name]} to ${last[name]}`);
if (last.wasm > rounds[rounds.length >> 1].wasm + LATE_PEAK_MEGABYTES)
  faults.push('WebAssembly memory still grew in the second half');
console.table(readings);
console.log(`${rooms} rooms, and no player lost to`, suffered);
console.log(faults.length > 0 ? `Failed: ${faults.join('; ')}` : 'Passed');
process.exit(Number(faults.length > 0));

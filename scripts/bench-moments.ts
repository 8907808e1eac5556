/* oxlint-disable no-await-in-loop -- moments are timed one at a time */
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { bakeStages } from '#server/room/bake-stages.ts';
import { Door } from '#server/room/door.ts';
import { LevelMaker, Turns } from '#server/room/level-maker.ts';
import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { setSiege } from '#server/sim/defense/siege.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { openDatabase } from '#server/store/database.ts';
import { Keeper } from '#server/store/keeper.ts';
import { saveOptions } from '#server/store/resume.ts';
import { planAt } from '#shared/build/grid.ts';
import { generateDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_LIMITS, DUNGEON_OPTIONS } from '#shared/content/dungeon/figures.ts';
import { generateFrontier } from '#shared/content/frontier/frontier.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import { raised, vec3 } from '#shared/core/math.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import type { Work } from '#shared/core/work.ts';
import { MAX_SEED } from '#shared/net/commands.ts';
import type { Level } from '#shared/world/level.ts';
import { startBuiltServer } from '../e2e/built-server.ts';
import { BareRoom, planDecks } from './moments/bare-room.ts';
import { Stopwatch } from './moments/stopwatch.ts';

const ROUNDS = 5;
const SIZES = [
  { monsters: 100, pieces: 200, falling: 10, crowd: 10 },
  { monsters: 5000, pieces: 2000, falling: 1000, crowd: 300 },
] as const;
/** Long enough for a siege's horde to emerge. */
const MUSTER_PATCHES = ticksOf(4) / TICKS_PER_PATCH;
/** In the town's square, clear of the Nexus. */
const BOMB = { at: vec3(0, 0, 10), crowdMetres: 4 } as const;

type Size = (typeof SIZES)[number];

const stopwatch = new Stopwatch();
const levels = await bakeStages();
const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-'));
const db = await openDatabase({ dataDir });
const { storage } = saveOptions(db, pino({ level: 'error' }));

function expectThat(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The moment did not happen: ${what}`);
}

function startedRoom(seed: number): BareRoom {
  const room = new BareRoom(levels, 'defense', seed);
  room.start();
  return room;
}

async function timeStages(seed: number): Promise<void> {
  const rooms: BareRoom[] = [];
  await stopwatch.time('Create a room', () => rooms[rooms.push(new BareRoom(levels, 'defense', seed)) - 1].play());
  const [room] = rooms;
  const { party, leader } = room;
  for (const stage of STAGE_IDS) {
    await stopwatch.time(`Change to ${stage}`, async () => {
      party.command(leader, { type: 'configure', settings: { stage } });
      await party.levelMade;
      room.play();
    });
    await stopwatch.time(`Start ${stage}`, () => {
      room.start();
      room.play();
    });
    expectThat(party.world.settings.stage === stage && party.world.phase !== 'lobby', `starting ${stage}`);
    party.command(leader, { type: 'lobby' });
  }
  party.free();
}

async function timeMaps(seed: number): Promise<void> {
  const time = (name: string, work: Work<Level>): Promise<void> =>
    stopwatch.time(`Generate ${name}`, () => new LevelMaker(new Turns()).run(work, () => undefined));
  await time('a frontier', generateFrontier(seed));
  for (const rooms of [DUNGEON_OPTIONS.rooms, DUNGEON_LIMITS.rooms.max]) {
    await time(`a dungeon of ${rooms} rooms`, generateDungeon(seed, { ...DUNGEON_OPTIONS, rooms }));
  }
}

async function timeSiege(seed: number, { monsters, pieces }: Size): Promise<void> {
  const room = startedRoom(seed);
  const { world } = room.party;
  setSiege(world, monsters);
  room.build(planDecks(pieces - world.pieces.bySlot.size));
  room.play(MUSTER_PATCHES);
  const among = `${monsters} monsters and ${pieces} pieces`;
  await stopwatch.time(`Nothing new, among ${among}`, () => room.play());
  await stopwatch.time(`Join late into ${among}`, () => {
    room.join('Late');
    room.play();
  });
  await stopwatch.time(`Place a piece among ${among}`, () => {
    addPiece(world, planAt(vec3(1, 0, 1), 'ramp'), '');
    room.play();
  });
  room.party.free();
}

async function timeCollapse(seed: number, { falling }: Size): Promise<void> {
  const room = startedRoom(seed);
  const { world } = room.party;
  const plans = planDecks(falling + 1);
  room.build(plans);
  // A tick surveys one floor.
  room.play(Math.ceil(falling / TICKS_PER_PATCH));
  await stopwatch.time(`Collapse of ${falling} pieces`, () => {
    removePieces(world, [plans[0].slot], 'broken');
    room.play();
  });
  expectThat(world.pieces.bySlot.size === 0, 'the collapse');
  room.party.free();
}

async function timeBomb(seed: number, { crowd }: Size): Promise<void> {
  const room = startedRoom(seed);
  const { world } = room.party;
  const { at, crowdMetres } = BOMB;
  const offset = (): number => world.random.range(-crowdMetres, crowdMetres);
  for (let count = 0; count < crowd; count++) {
    const place = vec3(at.x + offset(), at.y, at.z + offset());
    spawnMonster(world, { kind: 'grunt', brain: 'besieger', at: place, tier: 0, healthScale: 1, speedScale: 1 });
  }
  room.play();
  world.fight.lobbed.push({ by: world.players[0], item: 'bomb', at: raised(at, 0.2), dueTick: world.tick });
  await stopwatch.time(`A bomb among ${crowd} monsters`, () => room.play());
  expectThat(world.players[0].ledger.damage > 0, 'the bomb');
  room.party.free();
}

async function timeSaves(seed: number, { pieces }: Size, code: string): Promise<void> {
  const keeperOf = ({ party }: BareRoom): Keeper => new Keeper(code, party, new Door(party, () => undefined), storage);
  const [room, later] = [startedRoom(seed), new BareRoom(levels, 'defense', seed)];
  room.build(planDecks(pieces));
  room.play();
  await stopwatch.time(`Save ${pieces} pieces`, () => keeperOf(room).close());
  await stopwatch.time(`Load ${pieces} pieces`, async () => {
    const [name] = await storage.saves.namesOf(code);
    await keeperOf(later).resume({ save: await storage.saves.open(code, name), warning: '' });
    later.play();
  });
  expectThat(later.party.world.pieces.bySlot.size === pieces, 'loading');
  await storage.saves.remove(code);
  for (const { party } of [room, later]) party.free();
}

try {
  const startMs = performance.now();
  const server = await startBuiltServer([]);
  console.log(`Server start, to its first link: ${Math.round(performance.now() - startMs)} ms`);
  await server.stop();
  const given = process.argv.slice(2).map(Number);
  const seeds = given.length > 0 ? given : Array.from({ length: ROUNDS }, () => randomInt(MAX_SEED));
  console.log(`Seeds: ${seeds.join(' ')}`);
  for (const seed of seeds) {
    await timeStages(seed);
    await timeMaps(seed);
    for (const time of [timeSiege, timeCollapse, timeBomb]) for (const size of SIZES) await time(seed, size);
    for (const size of SIZES) await timeSaves(seed, size, 'TEST');
  }
  console.table(stopwatch.table());
} finally {
  await db.destroy();
  rmSync(dataDir, { recursive: true });
}

import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { addMapCommand } from './map-command.ts';
import { CommandError } from './output.ts';

async function map(...words) {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addMapCommand(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(['map', ...words], { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'duskhold-map-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test('the JSON and the drawing are of the level that the seed makes in play', async () => {
  const file = join(await scratchFolder(), 'frontier.svg');
  const { stage, seed, road, trees, rocks } = JSON.parse(
    await map('--stage', 'frontier', '--seed', '7', '--svg', file, '--json'),
  );
  const level = createFrontier(7);
  expect([stage, seed, road.length]).toEqual(['frontier', 7, level.road.points.length - 1]);
  expect(road.points[50][2]).toBeCloseTo(level.road.points[50].z, 1);
  expect(trees.length + rocks.length).toBe(level.structures.filter((structure) => 'hue' in structure).length);
  const svg = await readFile(file, 'utf8');
  expect(svg).toMatch(/^<svg xmlns=.*<\/svg>\n$/s);
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(svg.match(/class="outcrop"/g)).toHaveLength(rocks.length);
});

test('a seed of -1 picks one, and names it so that the map can be made again', async () => {
  const [first, second] = [await map('--seed', '-1', '--json'), await map('--seed', '-1', '--json')];
  expect(first).not.toBe(second);
  expect(await map('--seed', String(JSON.parse(first).seed), '--json')).toBe(first);
});

test('a fixed stage, a bad seed and a file that cannot be written are refused', async () => {
  await expect(map('--stage', 'defense')).rejects.toThrow(/Allowed choices are .*frontier/);
  await expect(map('--seed', '-2')).rejects.toThrow(/whole number from -1/);
  await expect(map('--svg', join(await scratchFolder(), 'missing', 'a.svg'))).rejects.toThrow(CommandError);
});

test('a dungeon’s JSON has its rooms and doors, and its drawing each room', async () => {
  const file = join(await scratchFolder(), 'dungeon.svg');
  const { rooms, doors } = JSON.parse(await map('--stage', 'dungeon', '--seed', '7', '--svg', file, '--json'));
  const { dungeon } = createDungeon(7);
  expect(rooms.map(({ kind }) => kind)).toEqual(dungeon.rooms.map(({ kind }) => kind));
  const { min, max } = dungeon.rooms[0].boxes[0];
  expect(rooms[0]).toMatchObject({ kind: 'start', boxes: [{ min: [min.x, 0, min.z], max: [max.x, max.y, max.z] }] });
  expect(doors).toEqual(dungeon.doors.map((door) => door.rooms));
  const svg = await readFile(file, 'utf8');
  expect(svg).toMatch(/^<svg xmlns=.*<\/svg>\n$/s);
  expect(svg).not.toMatch(/NaN|undefined/);
  for (const [index, { kind }] of rooms.entries()) expect(svg).toContain(`>${index} ${kind}<`);
});

test('a dungeon has the rooms and the parts that are asked for', async () => {
  const dungeon = async (...words) => JSON.parse(await map('--stage', 'dungeon', '--json', ...words));
  const kinds = ({ rooms }) => rooms.map(({ kind }) => kind);
  expect(kinds(await dungeon('--rooms', '3'))).toEqual(['start', 'laboratory', 'boss']);
  expect((await dungeon('--rooms', '500')).rooms).toHaveLength(500);
  expect([(await dungeon()).floors > 1, (await dungeon('--floors', '1')).floors]).toEqual([true, 1]);
  expect(kinds(await dungeon('--no-stairs'))).not.toContain('stairs');
  expect((await dungeon('--no-elevators')).elevators).toEqual([]);
  expect((await dungeon('--no-ceilings')).rooms.filter(({ ceiling }) => ceiling)).toEqual([]);
});

test.for(['2', '501', '0', '-3', '20.5', '1e2', 'many', ''])('--rooms "%s" is refused', async (rooms) => {
  await expect(map('--stage', 'dungeon', '--rooms', rooms)).rejects.toThrow(/whole number from 3 to 500/);
});

test('a dungeon’s options are refused for a frontier', async () => {
  await expect(map('--rooms', '20')).rejects.toThrow('--rooms is for --stage dungeon');
  await expect(map('--stage', 'frontier', '--no-stairs')).rejects.toThrow('--no-stairs is for --stage dungeon');
});

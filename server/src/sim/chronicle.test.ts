import { expect, it } from 'vitest';
import { createGameState } from '#server/room/broadcast.ts';
import { publishWorld } from '#server/room/publish.ts';
import { vec3 } from '#shared/core/math.ts';
import { openField } from '#shared/world/testing.ts';
import { MAX_STRETCHES } from './chronicle.ts';
import { hurtNexus } from './combat/damage.ts';
import { spawn, spawnBlock } from './horde/testing.ts';
import { slayAllMonsters } from './horde/wounds.ts';
import { addPuppet, advance, bakeForTests, quietWorld } from './testing.ts';

it('keeps a run of any length in a bounded chart, with its brief peaks and its fall, and shows it at the end', async () => {
  const world = quietWorld(await bakeForTests(openField()));
  const state = createGameState();
  const publish = () => publishWorld(world, { settings: state.settings, run: 1, paused: false }, state);
  addPuppet(world, vec3(-60, 0, 0)).health = 100;
  advance(world, 10);
  spawnBlock(world, vec3(60, 0, 0), 25);
  advance(world, 0.1);
  slayAllMonsters(world);
  advance(world, 4 * MAX_STRETCHES);
  hurtNexus(world, 199);
  publish();
  expect(state.chronicle).toBe('');
  spawn(world, vec3(3, 0, 0));
  advance(world, 10);
  publish();
  const { stretches, stretchTicks, ticks } = JSON.parse(state.chronicle);
  expect([stretchTicks, stretches.length]).toEqual([8 * 60, Math.ceil(ticks / (8 * 60))]);
  expect([stretches[1], stretches.at(-1)]).toEqual([
    [25, 100, 50, false],
    [1, 0, 50, false],
  ]);
});

import { expect, it } from 'vitest';
import { createGameState } from '#server/room/broadcast.ts';
import { publishWorld } from '#server/room/publish.ts';
import { packPlan, planAt } from '#shared/build/grid.ts';
import { REVIVAL } from '#shared/content/hero.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { MAX_STRETCHES } from './chronicle.ts';
import { dealDamage, hurtNexus } from './combat/damage.ts';
import { spawn, spawnBlock } from './horde/testing.ts';
import { slayAllMonsters } from './horde/wounds.ts';
import { addPuppet, advance, bakeForTests, quietWorld } from './testing.ts';

const field = await bakeForTests(openField());

it("reports each player's own kills, damage, building and revives", () => {
  const world = quietWorld(field);
  const [fighter, builder, helper] = [vec3(40, 0, 0), vec3(22, 0, 22), vec3(41, 0, 0)].map((at) =>
    addPuppet(world, at),
  );
  for (const damage of [1000, 5]) {
    dealDamage(world, { type: 'monster', slot: spawn(world, vec3(-60, 0, 0)) }, { damage, from: vec3(), by: fighter });
  }
  builder.input.place = packPlan(planAt(vec3(5, 0, 5), 'wall'));
  dealDamage(world, { type: 'player', player: fighter }, { damage: 1000, from: vec3() });
  helper.input.buttons = Button.Use;
  advance(world, REVIVAL.holdSeconds + 0.5);
  const state = createGameState();
  publishWorld(world, { settings: state.settings, run: 1, paused: false }, state);
  const rows = [...state.players.values()].map(({ kills, damage, built, revives }) => [kills, damage, built, revives]);
  expect(rows).toEqual([
    [1, MONSTERS.grunt.health + 5, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
  ]);
});

it('keeps a run of any length in a bounded chart, with its brief peaks and its fall, and shows it at the end', () => {
  const world = quietWorld(field);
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

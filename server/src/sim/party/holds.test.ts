import { beforeAll, expect, it } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { addPuppet, advance, bakeForTests, type Puppet, quietWorld } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import { planAt } from '#shared/build/grid.ts';
import { CRYSTAL } from '#shared/content/parkour.ts';
import { vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { Mode } from '#shared/player/body.ts';
import { openField } from '#shared/world/testing.ts';

let baked: BakedLevel;
beforeAll(async () => {
  baked = await bakeForTests(openField());
});

function walled() {
  const world = quietWorld(baked);
  const { slot } = addPiece(world, planAt(vec3(7, 0, 7), 'wall', 1), '', 1).plan;
  addPiece(world, planAt(vec3(7, 1, 7), 'wall', 1), '', 1);
  return { world, slot };
}

function toss(world: World, { input }: Puppet, aimPitch: number) {
  Object.assign(input, { aimYaw: Math.PI / 2, aimPitch, buttons: Button.Crystal });
  advance(world, 1 / 60);
  input.buttons = 0;
  advance(world, CRYSTAL.cooldownSeconds);
}

it('keeps six holds for each player, and takes the oldest', () => {
  const { world } = walled();
  const [first, second] = [addPuppet(world, vec3(28, 0, 30)), addPuppet(world, vec3(28, 0, 31))];
  toss(world, second, 0);
  for (let count = 0; count < 8; count++) toss(world, first, count * 0.05);
  advance(world, 1);
  expect([...world.site.holds.keys()]).toEqual([1, 4, 5, 6, 7, 8, 9]);
});

it("lets anyone hang from anyone's hold, until its wall goes", () => {
  const { world, slot } = walled();
  toss(world, addPuppet(world, vec3(28, 0, 30)), 0.45);
  const climber = addPuppet(world, vec3(31.3, 0, 30));
  advance(world, 0.1);
  climber.input.buttons = Button.Jump;
  advance(world, 1);
  expect(climber.hero.mode).toBe(Mode.Hang);
  removePieces(world, [slot], 'broken');
  advance(world, 1);
  expect([climber.hero.mode, climber.hero.y, world.site.holds.size]).toEqual([Mode.Free, 0, 0]);
});

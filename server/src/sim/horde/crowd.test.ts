import { hashWorld } from '#server/sim/hash.ts';
import { addPuppet, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { angleBetween, length2, TAU, vec3, yawOf } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { expect, test } from 'vitest';
import { build, endure, living, ringOfWalls, spawn, spawnBlock } from './testing.ts';
import { slayMonster } from './wounds.ts';

const baked = await bakeForTests(openField());

function deepestOverlap(world) {
  const { x, z, radius } = world.horde;
  const slots = living(world);
  const overlap = (a, b) => (a === b ? 0 : radius[a] + radius[b] - length2(x[a] - x[b], z[a] - z[b]));
  return Math.max(...slots.map((a) => Math.max(...slots.map((b) => overlap(a, b)))));
}

test.each([1, 2, 3])(
  'thirty monsters surround a player without overlapping, and then stand still (seed %i)',
  (seed) => {
    const world = quietWorld(baked, { seed });
    const { hero } = addPuppet(world, vec3(30, 0, 30));
    const slots = spawnBlock(world, vec3(30 + 3 * seed, 0, 10), 30, { brain: 'prowler' });
    endure(world, 45);
    const { x, z, state, vx, vz } = world.horde;
    expect(deepestOverlap(world)).toBeLessThan(0.06);
    const attackers = slots.filter((slot) => state[slot] !== MonsterState.Walk);
    const bearings = attackers.map((slot) => yawOf(x[slot] - hero.x, z[slot] - hero.z)).sort((a, b) => a - b);
    const gaps = bearings.map((bearing, index) => (bearings[index + 1] ?? bearings[0] + TAU) - bearing);
    expect(attackers.length).toBeGreaterThanOrEqual(6);
    expect(Math.max(...gaps)).toBeLessThan(TAU / 4);
    const before = [x.slice(), z.slice()];
    endure(world, 3);
    expect([x, z]).toEqual(before);
    expect(slots.filter((slot) => vx[slot] !== 0 || vz[slot] !== 0)).toEqual([]);
  },
);

test('a hundred put in one spot come apart', () => {
  const world = quietWorld(baked);
  for (let count = 0; count < 100; count++) spawn(world, vec3(10, 0, -60));
  endure(world, 10);
  expect(deepestOverlap(world)).toBeLessThan(0.2);
});

test('a crowd spreads along the wall that stops it', () => {
  const world = quietWorld(baked);
  build(world, ringOfWalls(4, 'iron'));
  const slots = spawnBlock(world, vec3(0, 0, -45), 200);
  endure(world, 25);
  expect(slots.filter((slot) => world.horde.state[slot] !== MonsterState.Walk).length).toBeGreaterThan(15);
  expect([...world.pieces.bySlot.values()].filter((piece) => piece.hits > 0).length).toBeGreaterThanOrEqual(5);
});

test.each(process.env.LONG_TESTS ? [1, 2, 3, 4, 5, 6, 7, 8] : [1])(
  'through a one-cell gap, brutes among them, none goes 10 s without moving or attacking (seed %i)',
  (seed) => {
    const world = quietWorld(baked, { seed });
    const gap = planAt(vec3(0, 0, -5), 'wall', 2);
    build(
      world,
      ringOfWalls(5, 'iron').filter(({ slot }) => slot !== gap.slot),
    );
    spawn(world, vec3(2, 0, -20.5), { kind: 'brute' });
    spawnBlock(world, vec3(2, 0, -40), 400);
    for (let count = 0; count < 6; count++) spawn(world, vec3(count * 3 - 6, 0, -28), { kind: 'brute' });
    const { x, z, state } = world.horde;
    const marks = living(world).map((slot) => ({ slot, x: x[slot], z: z[slot], tick: 0 }));
    let longest = 0;
    endure(world, 90, () => {
      for (const piece of world.pieces.bySlot.values()) piece.health = 1400;
      for (const mark of marks) {
        const { slot } = mark;
        // Those who are through make room, as they would by dying.
        if (z[slot] > -12) slayMonster(world, slot);
        const busy = state[slot] !== MonsterState.Walk || length2(x[slot] - mark.x, z[slot] - mark.z) > 0.5;
        if (busy) Object.assign(mark, { x: x[slot], z: z[slot], tick: world.tick });
        longest = Math.max(longest, (world.tick - mark.tick) / 60);
      }
    });
    expect(longest).toBeLessThan(10);
    expect(world.horde.alive).toBeLessThan(20);
  },
);

test.each([10, 25, 45, 70, 200])(
  'a lone monster walks straight and steadily from a bearing of %i degrees',
  (degrees) => {
    const world = quietWorld(baked);
    const bearing = (degrees / 360) * TAU;
    const slot = spawn(world, vec3(Math.sin(bearing) * 60, 0, Math.cos(bearing) * 60));
    const { x, z, vx, vz, speed } = world.horde;
    endure(world, 1);
    endure(world, 12, () => {
      expect(Math.abs(angleBetween(yawOf(vx[slot], vz[slot]), yawOf(-x[slot], -z[slot])))).toBeLessThan(0.12);
      expect(length2(vx[slot], vz[slot]) / speed[slot]).toBeCloseTo(1, 1);
    });
  },
);

test('the velocity columns are the motion that took place', () => {
  const world = quietWorld(baked);
  build(world, ringOfWalls(2, 'wood'));
  const slots = spawnBlock(world, vec3(0, 0, -20), 80);
  const { x, z, vx, vz } = world.horde;
  let worst = 0;
  for (let step = 0; step < 300; step++) {
    const [fromX, fromZ] = [x.slice(), z.slice()];
    endure(world, 0.05);
    for (const slot of slots) {
      worst = Math.max(worst, length2(x[slot] - fromX[slot] - vx[slot] / 20, z[slot] - fromZ[slot] - vz[slot] / 20));
    }
  }
  expect(worst).toBeLessThan(0.01);
});

test('rooms that share a baked level play the same seed alike', () => {
  const [first, second, other] = [1, 1, 2].map((seed) => {
    const world = quietWorld(baked, { seed });
    addPuppet(world, vec3(5, 0, -14));
    build(world, [...ringOfWalls(2, 'wood'), planAt(vec3(-1, 0, -3), 'ramp')]);
    spawnBlock(world, vec3(0, 0, -30), 100);
    endure(world, 15);
    return hashWorld(world);
  });
  expect(second).toBe(first);
  expect(other).not.toBe(first);
});

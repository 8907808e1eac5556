import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { Part, planAt, slotCenter, slotOf } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { vec3 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { describe, expect, test } from 'vitest';
import { build, endure, living, ringOfWalls, spawn, spawnBlock } from './testing.ts';

const baked = await bakeForTests(openField());
const NORTH = vec3(2, 0, -40);
const nexusHurt = (world) => () => world.nexusHealth < NEXUS.health;
const hitsOn = (world) => [...world.pieces.bySlot.values()].filter((piece) => piece.hits > 0).length;
const wallAt = (x, z, material = 'iron') => planAt(vec3(x, 0, z), 'wall', 2, material);
const without = (plans, ...gaps) => plans.filter((plan) => gaps.every((gap) => gap.slot !== plan.slot));
const square = (half) =>
  Array.from({ length: 4 * half * half }, (_, at) => [(at % (2 * half)) - half, Math.floor(at / (2 * half)) - half]);

/** Returns a check, to call on every tick, that nobody has crossed a standing wall since the last. */
function watchWalls(world) {
  const { x, z } = world.horde;
  const [lastX, lastZ] = [x.slice(), z.slice()];
  const cell = (metres) => Math.floor(metres / 4);
  return () => {
    for (let slot = 0; slot < world.horde.extent; slot++) {
      const [fromX, fromZ, toX, toZ] = [lastX[slot], lastZ[slot], x[slot], z[slot]].map(cell);
      const west = fromX !== toX && world.pieces.bySlot.has(slotOf(Math.max(fromX, toX), 0, fromZ, Part.West));
      const north = fromZ !== toZ && world.pieces.bySlot.has(slotOf(toX, 0, Math.max(fromZ, toZ), Part.North));
      if (west || north) expect.fail(`Monster ${slot} went through a wall at ${x[slot]}, ${z[slot]}`);
    }
    lastX.set(x);
    lastZ.set(z);
  };
}

describe('a wall is a cost', () => {
  test('a grunt walks round to a gap, and a brute goes through the wall', () => {
    for (const [kind, pieces] of [
      ['grunt', 23],
      ['brute', 22],
    ]) {
      const world = quietWorld(baked);
      build(world, without(ringOfWalls(3, 'wood'), planAt(vec3(2, 0, 0), 'wall', 1)));
      spawn(world, NORTH, { kind });
      expect(advance(world, 40, nexusHurt(world))).toBeLessThan(40);
      expect([world.pieces.bySlot.size, hitsOn(world)]).toEqual([pieces, 0]);
    }
  });

  test('grunts pick the weakest wall of a ring', () => {
    const world = quietWorld(baked);
    const weak = planAt(vec3(2, 0, 0), 'wall', 1, 'wood');
    build(world, [...without(ringOfWalls(3, 'iron'), weak), weak]);
    spawnBlock(world, NORTH, 4);
    expect(advance(world, 60, nexusHurt(world))).toBeLessThan(60);
    expect(world.pieces.bySlot.has(weak.slot)).toBe(false);
    expect(world.pieces.bySlot.size).toBe(23);
  });

  test('damage makes a wall the cheapest way in', () => {
    const world = quietWorld(baked);
    const cracked = planAt(vec3(-3, 0, 0), 'wall', 3, 'iron');
    build(world, ringOfWalls(3, 'iron'));
    spawn(world, vec3(2, 0, -65));
    advance(world, 3);
    world.pieces.bySlot.get(cracked.slot).health = 7;
    advance(world, 40, nexusHurt(world));
    expect([world.pieces.bySlot.has(cracked.slot), hitsOn(world)]).toEqual([false, 0]);
  });
});

describe('sealing in does not work', () => {
  const lid = (kind, storey) => square(2).map(([x, z]) => planAt(vec3(x, storey, z), kind));
  const outer = ([x, z]) => x === -2 || x === 1 || z === -2 || z === 1;
  const inwards = (x, z) => (x === -2 ? 1 : x === 1 ? 3 : z === -2 ? 0 : 2);
  const seals = {
    'walls and roofs': [...[0, 1, 2].flatMap((y) => ringOfWalls(2, 'wood', vec3(0, y, 0))), ...lid('roof', 2)],
    'ramps under floors': square(2)
      .filter(outer)
      .flatMap(([x, z]) => [planAt(vec3(x, 0, z), 'ramp', inwards(x, z)), planAt(vec3(x, 1, z), 'floor')]),
    'ramps that face out': square(2)
      .filter(outer)
      .map(([x, z]) => planAt(vec3(x, 0, z), 'ramp', (inwards(x, z) + 2) % 4)),
  };

  test.each(Object.keys(seals))('a Nexus behind %s is breached within 5 s of arriving', (name) => {
    const world = quietWorld(baked);
    build(world, seals[name]);
    const slots = spawnBlock(world, NORTH, 16);
    advance(world, 20, () => slots.some((slot) => world.horde.z[slot] > -10));
    expect(advance(world, 5, () => hitsOn(world) > 0 || nexusHurt(world)())).toBeLessThan(5);
    expect(advance(world, 40, nexusHurt(world))).toBeLessThan(40);
  });

  test.each(['floor', 'roof', 'ramp'])('a spawner filled with %ss, walled and roofed, is broken out of', (kind) => {
    const world = quietWorld(baked);
    const cell = (x, y, z) => vec3(x, y, z - 15);
    build(world, [
      ...ringOfWalls(2, 'wood', cell(0, 0, 0)),
      ...square(2).flatMap(([x, z]) => [
        planAt(cell(x, kind === 'roof' ? -1 : 0, z), kind),
        planAt(cell(x, 0, z), 'roof'),
      ]),
    ]);
    spawnBlock(world, vec3(0, 0, -60), 25);
    expect(advance(world, 5, () => hitsOn(world) > 0)).toBeLessThan(5);
    expect(advance(world, 90, nexusHurt(world))).toBeLessThan(90);
  });

  test('a ramp built against the wall lets them over it', () => {
    const world = quietWorld(baked);
    build(world, [...ringOfWalls(3, 'iron'), planAt(vec3(1, 0, -4), 'ramp', 0)]);
    spawn(world, NORTH);
    expect(advance(world, 25, nexusHurt(world))).toBeLessThan(25);
    expect(hitsOn(world)).toBe(0);
  });

  test.each(['floor', 'roof', 'ramp'])('monsters that a %s is built through carry on', (kind) => {
    const world = quietWorld(baked);
    const slots = spawnBlock(world, vec3(2.5, 0, -21.5), 9);
    build(world, [planAt(vec3(0, kind === 'roof' ? -1 : 0, -6), kind, 0, 'iron')]);
    endure(world, 15);
    for (const slot of slots) expect(world.horde.z[slot]).toBeGreaterThan(-8);
  });
});

test.each([1, 2, 3, 4, 5, 7])('swapping two gaps every %i s delays the horde by less than its usual time', (period) => {
  const gaps = [planAt(vec3(-3, 0, -1), 'wall', 3), planAt(vec3(2, 0, -1), 'wall', 1)];
  const firstDamage = (swapping) => {
    const world = quietWorld(baked);
    build(world, without(ringOfWalls(3, 'iron'), gaps[0]));
    spawnBlock(world, vec3(0, 0, -60), 20);
    let seconds = 0;
    for (let open = 0; !nexusHurt(world)() && seconds < 120; open = swapping ? 1 - open : 0) {
      if (!world.pieces.bySlot.has(gaps[1 - open].slot)) addPiece(world, gaps[1 - open], '');
      removePieces(world, [gaps[open].slot], 'dismantled');
      seconds += advance(world, period, nexusHurt(world));
    }
    return seconds;
  };
  expect(firstDamage(true)).toBeLessThan(2 * firstDamage(false));
});

test('a monster that is lured to one weak wall after another attacks the nearest instead', () => {
  const world = quietWorld(baked);
  const lures = [planAt(vec3(-6, 0, 0), 'wall', 3), planAt(vec3(5, 0, 0), 'wall', 1)];
  build(world, ringOfWalls(6, 'iron'));
  spawn(world, vec3(0, 0, -27));
  for (let turn = 0; turn < 6; turn++) {
    for (const [index, { slot }] of lures.entries())
      world.pieces.bySlot.get(slot).health = index === turn % 2 ? 1 : 1400;
    advance(world, 4);
  }
  expect(hitsOn(world)).toBe(1);
});

test('of 1,000 walls, 200 a tick, every one counts and none is walked through', () => {
  const world = quietWorld(baked);
  const walls = [3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    .flatMap((cells) => ringOfWalls(cells, 'wood'))
    .slice(0, 1000);
  expect(walls).toHaveLength(1000);
  spawnBlock(world, vec3(0, 0, -50), 300);
  spawnBlock(world, vec3(40, 0, 3), 9, { kind: 'brute' });
  endure(world, 2);
  const check = watchWalls(world);
  for (let batch = 0; batch < 1000; batch += 200) {
    build(world, walls.slice(batch, batch + 200));
    endure(world, 1 / 60, check);
  }
  const barred = [...world.nav.graph.passagesOut.values()].flat().flatMap((passage) => passage.blockers);
  expect(new Set(barred).size).toBe(1000);
  expect(barred).toHaveLength(1000 * 8);
  endure(world, 30, check);
  expect(world.pieces.bySlot.size).toBeLessThan(1000);
});

test('a crush of hundreds pushes nobody through a wall or into it', () => {
  const world = quietWorld(baked);
  build(world, ringOfWalls(2, 'iron'));
  for (let count = 0; count < 300; count++) spawn(world, vec3(2, 0, -8.7));
  const check = watchWalls(world);
  endure(world, 10, () => {
    check();
    for (const piece of world.pieces.bySlot.values()) piece.health = 1400;
  });
  for (const slot of living(world)) {
    const { x, z } = world.horde;
    if (Math.abs(x[slot]) < 8) expect(Math.abs(z[slot])).toBeGreaterThan(8.55);
  }
});

test('in a maze that fills the map, the whole horde arrives or attacks a wall', () => {
  const world = quietWorld(baked);
  // Rings within rings, each open on the side opposite the last: over two kilometres of corridor.
  const rings = Array.from({ length: 16 }, (_, ring) => ring + 2);
  build(
    world,
    rings.flatMap((cells) => without(ringOfWalls(cells, 'iron'), wallAt(0, cells % 2 === 0 ? cells : -cells))),
  );
  const slots = spawnBlock(world, vec3(30, 0, -70), 9);
  const attacked = new Set();
  advance(world, 700, () => {
    for (const slot of slots) if (world.horde.state[slot] === MonsterState.Strike) attacked.add(slot);
    world.nexusHealth = NEXUS.health;
    return attacked.size === slots.length;
  });
  expect(attacked.size).toBe(slots.length);
});

test('a maze is walked when it is shorter than its walls are strong', () => {
  const world = quietWorld(baked);
  const gaps = [wallAt(0, -2), wallAt(0, 3), wallAt(0, -4)];
  build(
    world,
    without(
      [2, 3, 4].flatMap((cells) => ringOfWalls(cells, 'iron')),
      ...gaps,
    ),
  );
  spawnBlock(world, vec3(slotCenter(gaps[2].slot).x, 0, -40), 9);
  const seconds = advance(world, 80, nexusHurt(world));
  expect(seconds).toBeGreaterThan(30);
  expect(seconds).toBeLessThan(50);
  expect(hitsOn(world)).toBe(0);
});

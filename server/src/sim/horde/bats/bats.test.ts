import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { feetOf } from '#server/sim/horde/footing.ts';
import { Target } from '#server/sim/horde/pool.ts';
import { build, endure, living, ringOfWalls, spawn, spawnBlock } from '#server/sim/horde/testing.ts';
import { shoulderOf } from '#server/sim/horde/victims.ts';
import { slayMonster } from '#server/sim/horde/wounds.ts';
import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { createTown } from '#shared/content/town/town.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { expect, test } from 'vitest';

const field = await bakeForTests(openField());
const town = await bakeForTests(createTown());
const BAT = { kind: 'bat' };

function walls(cells, storeys, corner = vec3()) {
  return Array.from({ length: storeys }, (_, y) => ringOfWalls(cells, 'iron', vec3(corner.x, y, corner.z))).flat();
}

function lid(cells, storey, kind, corner = vec3()) {
  const across = Array.from({ length: 2 * cells }, (_, index) => index - cells);
  const y = kind === 'roof' ? storey - 1 : storey;
  return across.flatMap((x) => across.map((z) => planAt(vec3(corner.x + x, y, corner.z + z), kind, 0, 'iron')));
}

const hits = ({ pieces }) => [...pieces.bySlot.values()].reduce((sum, piece) => sum + piece.hits, 0);
const reached = (world) => () => world.nexusHealth < NEXUS.health;

/** Fails if any bat's middle has passed through anything solid since the last call. */
function watchForGhosts(world) {
  const last = new Map();
  return () => {
    for (const slot of living(world)) {
      const [from, to] = [last.get(slot), shoulderOf(world.horde, slot)];
      const hit = from && world.site.physics.castBetween(from, to);
      if (hit) expect.fail(`Bat ${slot} flew into ${JSON.stringify([hit.body.owner, to])}`);
      last.set(slot, to);
    }
  };
}

test.each([1, 3, 7])('a bat crosses a wall %i storeys high without touching it', (storeys) => {
  const world = quietWorld(field);
  build(world, walls(2, storeys));
  spawn(world, vec3(5, 0, -30), BAT);
  const watch = watchForGhosts(world);
  expect(advance(world, 25, () => watch() ?? reached(world)())).toBeLessThan(25);
  expect(hits(world)).toBe(0);
});

test.each(['roof', 'floor'])('bats never pass a %s, and bite their way in when all is sealed', (kind) => {
  const world = quietWorld(field);
  build(world, [...walls(2, 3), ...lid(2, 3, kind)]);
  const weakest = world.pieces.bySlot.get(lid(2, 3, kind)[5].slot);
  weakest.health = 150;
  spawnBlock(world, vec3(5, 0, -30), 12, BAT);
  const watch = watchForGhosts(world);
  expect(advance(world, 60, () => watch() ?? reached(world)())).toBeLessThan(60);
  expect(world.pieces.bySlot.has(weakest.plan.slot)).toBe(false);
});

test('bats find the one hole in a roof, and another when it has moved', () => {
  const world = quietWorld(field);
  const [first, ...rest] = lid(3, 3, 'roof');
  build(world, [...walls(3, 3), ...rest]);
  const slot = spawn(world, vec3(30, 0, 30), BAT);
  expect(advance(world, 30, reached(world))).toBeLessThan(30);
  slayMonster(world, slot);
  build(world, [first]);
  removePieces(world, [rest.at(-1).slot], 'dismantled');
  world.nexusHealth = NEXUS.health;
  spawn(world, vec3(-40, 0, -40), BAT);
  expect(advance(world, 35, reached(world))).toBeLessThan(35);
  expect(hits(world)).toBe(0);
});

test('a hunting bat reaches a player behind walls, and not one under a roof', () => {
  const corner = vec3(8, 0, 8);
  const [open, roofed] = [[], lid(1, 1, 'roof', corner)].map((roof) => {
    const world = quietWorld(field);
    build(world, [...walls(1, 1, corner), ...roof]);
    const player = addPuppet(world, vec3(31, 0, 31));
    spawn(world, vec3(0, 0, 30), { kind: 'bat', brain: 'prowler' });
    advance(world, 16);
    return [player.health < HERO.health, hits(world) > 0];
  });
  expect({ open, roofed }).toEqual({ open: [true, false], roofed: [false, true] });
});

test('a swarm spreads round the Nexus, and those with no room hang still', () => {
  const world = quietWorld(field);
  const slots = spawnBlock(world, vec3(0, 0, -30), 150, BAT);
  world.nexusHealth = 10_000;
  endure(world, 25);
  const places = slots.map((slot) => feetOf(world.horde, slot));
  const crowded = places.filter((at) => places.some((other) => other !== at && distance(at, other) < 0.5));
  const { vx, vy, vz, state } = world.horde;
  expect(crowded.length).toBeLessThan(15);
  expect(slots.filter((slot) => state[slot] !== MonsterState.Walk).length).toBeGreaterThan(30);
  expect(slots.filter((slot) => vx[slot] !== 0 || vy[slot] !== 0 || vz[slot] !== 0).length).toBeLessThan(40);
});

const SEEDS = process.env.LONG_TESTS ? Array.from({ length: 40 }, (_, seed) => seed) : [4, 7, 35];

test.each(SEEDS)('bats from all over the town get through a jumble of pieces (seed %i)', (seed) => {
  const world = quietWorld(town, { seed });
  const { horde, random, site } = world;
  for (let count = 0; count < 900; count++) {
    const cell = vec3(random.int(-4, 3), random.int(0, 3), random.int(-4, 3));
    const plan = planAt(cell, random.pick(PIECE_KINDS), random.int(0, 3));
    if (!refuseSite(site, plan)) addPiece(world, plan, '', 1).health = random.int(5, 40);
  }
  for (let count = 0; count < 24; count++) {
    spawn(world, vec3(random.pick([-1, 1]) * random.range(20, 90), 0, random.range(-90, 90)), BAT);
  }
  const watch = watchForGhosts(world);
  advance(world, 90, () => {
    watch();
    for (const slot of living(world)) if (horde.victim[slot] === Target.Nexus) slayMonster(world, slot);
    return horde.alive === 0;
  });
  expect(living(world).map((slot) => feetOf(horde, slot))).toEqual([]);
});

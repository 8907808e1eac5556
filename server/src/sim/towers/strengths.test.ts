import { beforeAll, expect, test } from 'vitest';
import { endure, spawn } from '#server/sim/horde/testing.ts';
import { bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { towerWorth } from '#shared/build/tower-figures.ts';
import { vec3 } from '#shared/core/math.ts';
import { openField } from '#shared/world/testing.ts';
import { workingTower } from './testing.ts';

const ARMED = ['cannon', 'rocket', 'laser'];
const TIER = 1;
/** Each comes down the lane from the south in groups: how many to a group, and how many seconds between groups. */
const RAIDS = {
  brute: { group: 1, seconds: 2 },
  grunt: { group: 40, seconds: 4 },
  runner: { group: 1, seconds: 0.25 },
  bat: { group: 1, seconds: 0.25 },
};

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

/** The health that these towers take from a raid in half a minute, for each Solar that they cost. */
function valueOf(kinds, raiders) {
  const world = quietWorld(field);
  const towers = kinds.map((kind, place) =>
    workingTower(world, kind, TIER, { x: place % 2 ? 10 : -10, z: 6 + 4 * (place >> 1) }),
  );
  let sent = 0;
  endure(world, 30, () => {
    for (const tower of towers) tower.health = Infinity;
    for (const kind of raiders.filter((each) => world.tick % (RAIDS[each].seconds * 60) === 1)) {
      for (let count = 0; count < RAIDS[kind].group; count++) {
        const at = vec3(world.random.range(-4, 4), 0, world.random.range(36, 42));
        sent += world.horde.health[spawn(world, at, { kind, tier: TIER })];
      }
    }
  });
  const left = world.horde.health.reduce((sum, health) => sum + health, 0);
  return (sent - left) / towers.reduce((sum, tower) => sum + towerWorth(tower), 0);
}

test.each([
  ['brute', 'cannon'],
  ['grunt', 'rocket'],
  ['runner', 'laser'],
  ['bat', 'laser'],
])('for its price, the best answer to %ss is the %s', (raider, best) => {
  const values = Object.fromEntries(ARMED.map((kind) => [kind, valueOf([kind], [raider])]));
  for (const other of ARMED.filter((kind) => kind !== best)) expect(values[best]).toBeGreaterThan(values[other] * 1.2);
});

test('against all of them at once, a mix does more for its price than any one kind', () => {
  const raiders = Object.keys(RAIDS);
  const mixed = valueOf([...ARMED, ...ARMED], raiders);
  const single = ARMED.map((kind) => valueOf(Array(6).fill(kind), raiders));
  expect(mixed).toBeGreaterThan(Math.max(...single));
});

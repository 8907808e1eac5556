import { expect, test } from 'vitest';
import { spawn } from '#server/sim/horde/testing.ts';
import { addPuppet, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { openField } from '#shared/world/testing.ts';
import { stray } from './aim.ts';
import { GLANCE_STEPS } from './brain.ts';
import { playWithBots } from './play-stage.ts';

const field = await bakeForTests(openField());

test.for([0, 7, GLANCE_STEPS - 1])(
  'a bot needs a quarter of a second to hit a monster that comes at step %i',
  (late) => {
    const world = quietWorld(field);
    const playTick = playWithBots(world, { count: 1 });
    const [{ hero, ledger }] = world.players;
    addPuppet(world, vec3(-60, 0, -60));
    Object.assign(ledger, { purse: { wood: 0, stone: 0, iron: 0 }, solar: 0 });
    for (let tick = 0; tick < GLANCE_STEPS * 20 + late; tick++) playTick();
    spawn(world, vec3(hero.x * 1.4, 0, hero.z * 1.4), { speedScale: 0 });
    let ticks = 0;
    for (; ledger.damage === 0 && ticks < TICK_RATE * 3; ticks++) playTick();
    expect(ticks / TICK_RATE).toBeGreaterThanOrEqual(0.25);
    expect(ledger.damage).toBeGreaterThan(0);
  },
);

test('its aim strays enough to miss a grunt 30 m off more than a third of the time', () => {
  const random = createRandom(1);
  const misses = Array.from({ length: 2000 }, () => Math.abs(stray(random)) * 30).filter((metres) => metres > 0.7);
  expect(misses.length / 2000).toBeGreaterThan(1 / 3);
  expect(misses.length / 2000).toBeLessThan(0.6);
});

import { beforeAll, expect, it } from 'vitest';
import { WALL_JUMP } from '#shared/content/parkour.ts';
import { vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { box, EAST, type Rig, stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { openField } from '#shared/world/testing.ts';

beforeAll(loadPhysics);

const wallAt = (x: number) => box(vec3(x, 20, 30), vec3(0.5, 20, 9));

/** Taps jump every few steps, and returns the kicks and the greatest height. */
function mash({ hero, input, step }: Rig, steps: number) {
  let [kicks, highest] = [0, 0];
  for (let count = 0; count < steps; count++) {
    input.buttons = count % 4 < 2 ? Button.Jump : 0;
    kicks += step().filter((event) => event.type === 'wallJump').length;
    highest = Math.max(highest, hero.y);
  }
  return { kicks, highest };
}

it('kicks up and away from a wall in the air, keeping the speed along it', () => {
  const { hero, input, step } = stand(vec3(30, 10, 30), openField({ solids: [wallAt(31)] }));
  hero.vz = 4;
  input.buttons = Button.Jump;
  expect(step().map((event) => event.type)).toEqual(['wallJump']);
  expect([hero.vx, hero.vz]).toEqual([-WALL_JUMP.awaySpeed, 4]);
  expect(hero.vy).toBeGreaterThan(WALL_JUMP.upSpeed - 0.5);
});

it('does nothing in the open air', () => {
  expect(mash(stand(vec3(28, 10, 30), openField({ solids: [wallAt(31)] })), 20).kicks).toBe(0);
});

it('climbs a chimney, but not one wall', () => {
  const chimney = stand(vec3(30, 0, 30), openField({ solids: [wallAt(31), wallAt(27)] }));
  expect(mash(chimney, 300).highest).toBeGreaterThan(12);
  const single = stand(vec3(30, 0, 30), openField({ solids: [wallAt(31)] }));
  single.head(EAST);
  const { kicks, highest } = mash(single, 300);
  expect(kicks).toBeGreaterThan(0);
  expect(highest).toBeLessThan(3.4);
});

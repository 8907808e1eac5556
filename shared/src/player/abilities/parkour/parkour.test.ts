import { beforeAll, describe, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { HANG, PARKOUR_ACTIONS } from '#shared/content/parkour.ts';
import { createTown } from '#shared/content/town/town.ts';
import { directionOf, distance, pointAlong, TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button } from '#shared/net/input.ts';
import { Mode } from '#shared/player/body.ts';
import { bodyFits } from '#shared/player/contact.ts';
import { createHero } from '#shared/player/hero.ts';
import { box, EAST, type Rig, stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { openField } from '#shared/world/testing.ts';
import { pointOnCourse } from './play.ts';

beforeAll(loadPhysics);

const FACE = 30;

/** Presses jump, and returns the action that follows once it has finished. */
function attempt({ hero, input, step }: Rig) {
  input.buttons |= Button.Jump;
  const began = step().find((event) => event.type === 'parkour');
  while (hero.mode === Mode.Parkour) step();
  return began?.action;
}

function runUp(rig: Rig, degrees = 0) {
  const yaw = EAST + (degrees * Math.PI) / 180;
  Object.assign(rig.hero, createHero(), pointAlong(vec3(FACE, rig.hero.y, 30), directionOf(yaw, 0), -5));
  rig.head(yaw, 0);
  while (distance(rig.hero, vec3(FACE, rig.hero.y, 30)) > 1.2) rig.step();
}

describe('a sweep over height, depth, headroom and approach', () => {
  const expected = (height: number, across: number, headroom: number, degrees: number) => {
    if (degrees > 55 || height < 0.45 || height > 3.4 || headroom < 1.5) return undefined;
    if (height <= 1.1 && across <= 0.7) return 'hurdle';
    if (height <= 1.6 && across <= 1.5) return 'vault';
    if (headroom < 1.8) return undefined;
    return height <= 2.1 ? 'mantle' : 'climb';
  };

  it.each([0.3, 0.6, 1.05, 1.15, 1.55, 1.65, 2.05, 2.15, 3.35, 3.5])(
    'picks the action for %f m, and ends in the open',
    (height) => {
      for (const depth of [0.3, 0.55, 0.9, 1.25, 2, 6]) {
        for (const headroom of [1.2, 1.65, 2.2, 20]) {
          const solids = [
            box(vec3(FACE + depth / 2, height / 2, 30), vec3(depth / 2, height / 2, 12)),
            box(vec3(FACE + depth / 2, height + headroom + 5, 30), vec3(depth / 2, 5, 12)),
          ];
          const rig = stand(vec3(), openField({ solids }));
          for (const degrees of [0, -25, 45, 62]) {
            rig.hero.y = 0;
            runUp(rig, degrees);
            const action = expected(height, depth / Math.cos((degrees * Math.PI) / 180), headroom, degrees);
            const label = JSON.stringify({ depth, headroom, degrees });
            expect(attempt(rig), label).toBe(action);
            if (!action) continue;
            expect(bodyFits(rig.site, rig.hero), label).toBe(true);
            const onTop = PARKOUR_ACTIONS[action].ends === 'onTop';
            expect(rig.hero.y, label).toBeCloseTo(onTop ? height : 0, 2);
            expect(rig.hero.x, label).toBeGreaterThan(onTop ? FACE : FACE + depth);
          }
        }
      }
    },
  );
});

it('vaults a low fence that has a drop beyond it, and mantles one that has a wall there', () => {
  const fence = box(vec3(FACE + 0.2, 4.5, 30), vec3(0.2, 0.5, 9));
  const terrace = (width: number) => box(vec3(FACE - 10 + width / 2, 2, 30), vec3(width / 2, 2, 9));
  const actions = [[terrace(20)], [terrace(10.4)], [terrace(20), box(vec3(FACE + 2, 6, 30), vec3(1, 3, 9))]].map(
    (more) => {
      const rig = stand(vec3(0, 4, 0), openField({ solids: [fence, ...more] }));
      runUp(rig);
      return attempt(rig);
    },
  );
  expect(actions).toEqual(['hurdle', 'vault', 'mantle']);
});

it('keeps its speed over a hurdle', () => {
  const rig = stand(vec3(), openField({ solids: [box(vec3(FACE + 0.2, 0.4, 30), vec3(0.2, 0.4, 9))] }));
  runUp(rig);
  const { vx } = rig.hero;
  attempt(rig);
  expect(rig.hero.vx).toBeCloseTo(vx, 1);
});

it('climbs a built wall, and the floor behind it, but not two storeys', () => {
  const rig = stand(vec3(31.3, 0, 30));
  const climb = () => {
    Object.assign(rig.hero, createHero(), vec3(31.3, 0, 30));
    rig.head(EAST, 0);
    rig.step(5);
    return [attempt(rig), Number(rig.hero.y.toFixed(2))];
  };
  rig.site.fort.set(planAt(vec3(7, 0, 7), 'wall', 1));
  expect(climb()).toEqual(['climb', 3]);
  rig.site.fort.set(planAt(vec3(8, 1, 7), 'floor'));
  expect(climb()).toEqual(['climb', 3.1]);
  rig.site.fort.set(planAt(vec3(7, 1, 7), 'wall', 1));
  expect(climb()[0]).toBeUndefined();
});

it('catches a ledge from the air by pushing towards it', () => {
  const { hero, head, step } = stand(
    vec3(FACE - 0.5, 6, 30),
    openField({ solids: [box(vec3(FACE + 3, 3.5, 30), vec3(3, 3.5, 9))] }),
  );
  head(EAST, 0);
  expect(step(35)).toEqual([{ type: 'parkour', action: 'mantle' }]);
  expect(hero.y).toBeCloseTo(7);
});

it('takes a bare overhang only where a spline marks it', () => {
  const slab = box(vec3(FACE + 3, 2.9, 30), vec3(3, 0.1, 9));
  const points = [26, 29, 32, 35].map((z) => vec3(FACE, 3, z));
  const outcomes = [[], [{ points }]].map((ledges) => {
    const rig = stand(vec3(), openField({ solids: [slab], ledges }));
    runUp(rig);
    return [attempt(rig), Math.round(rig.hero.y)];
  });
  expect(outcomes).toEqual([
    [undefined, 0],
    ['climb', 3],
  ]);
});

it.each([2.3, 2.9, 3.4])('warps a climb so that the hands meet a ledge at %f m', (height) => {
  const course = { start: vec3(0, 0, 0), ledge: vec3(1.3, height, 0), end: vec3(1.8, height, 0) };
  const { climb } = PARKOUR_ACTIONS;
  const feet = pointOnCourse(climb, course, climb.keys[0].time);
  expect(distance(vec3(feet.x + HANG.gap, feet.y + HANG.height, 0), course.ledge)).toBeLessThan(1e-6);
  expect(pointOnCourse(climb, course, 1)).toEqual(course.end);
});

it('never ends inside anything in the town', () => {
  const town = createTown();
  const rig = stand(vec3(), town);
  const random = createRandom(4);
  let actions = 0;
  for (const spot of [...town.props.map((prop) => prop.at), ...town.links.map((link) => link.from)]) {
    const yaw = random.range(0, TAU);
    Object.assign(rig.hero, createHero(), pointAlong(spot, directionOf(yaw, 0.1), -2.5), { y: spot.y + 1 });
    if (!bodyFits(rig.site, rig.hero)) continue;
    for (let tries = 0; tries < 6; tries++) {
      rig.head(yaw, 0);
      rig.step(25);
      if (!attempt(rig)) continue;
      actions++;
      expect(bodyFits(rig.site, rig.hero)).toBe(true);
    }
  }
  expect(actions).toBeGreaterThan(40);
});

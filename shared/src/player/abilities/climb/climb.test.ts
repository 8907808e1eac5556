import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { HANG } from '#shared/content/parkour.ts';
import { directionOf, directionTo, distance, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button } from '#shared/net/input.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { bodyFits } from '#shared/player/contact.ts';
import { box, EAST, type Rig, stand } from '#shared/player/testing.ts';
import { FOR_EVER, holdPoint } from '#shared/world/hold.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { prism, rectangle, type Solid, toWorld } from '#shared/world/solid.ts';
import { openField } from '#shared/world/testing.ts';
import { traceCrystal } from './crystal.ts';

beforeAll(loadPhysics);

const CLIFF = box(vec3(35, 6, 30), vec3(5, 6, 12));

/** Throws from anywhere, and makes the hold as the server would. Returns its id, or 0. */
function plant({ site, hero }: Rig, from: Vec3, direction: Vec3) {
  const { lodging } = traceCrystal(site, from, direction, hero.clock);
  if (!lodging) return 0;
  const { point, out, mover } = lodging;
  const id = site.holds.size + 1;
  site.holds.set(id, { ...point, outX: out.x, outZ: out.z, mover, seat: 0, fromTick: 0, untilTick: FOR_EVER });
  return id;
}

const onCliff = (rig: Rig, y: number, z: number) => plant(rig, vec3(29.9, y, z), vec3(1, 0, 0));

function hanging(solids: Solid[] = [CLIFF], level = openField({ solids })) {
  const rig = stand(vec3(29.4, 0, 30), level);
  const first = onCliff(rig, 3, 30);
  rig.step(2);
  rig.input.buttons = Button.Jump;
  rig.step(30);
  expect([rig.hero.mode, rig.hero.hold]).toEqual([Mode.Hang, first]);
  return rig;
}

describe('a thrown crystal', () => {
  const lodges = (solids: Solid[], target: Vec3) => {
    const from = vec3(20, 3, 30);
    return traceCrystal(stand(vec3(), openField({ solids })).site, from, directionTo(from, target), 0);
  };

  it('lodges in a climbable wall, and not in an unmarked one or a floor', () => {
    expect(distance(lodges([CLIFF], vec3(30, 5, 30)).lodging!.point, vec3(30, 5, 30))).toBeLessThan(0.5);
    expect(lodges([{ ...CLIFF, traits: ['takesWire'] }], vec3(30, 5, 30)).lodging).toBeUndefined();
    expect(lodges([box(vec3(25, 0.5, 30), vec3(9, 0.5, 9))], vec3(24, 1, 30)).lodging).toBeUndefined();
  });

  it('bounces off a mushroom', () => {
    const flight = lodges([CLIFF, box(vec3(24, 0.5, 30), vec3(1, 0.5, 1), ['bouncy'])], vec3(24, 1, 30));
    expect(flight.bounces).toHaveLength(1);
    expect(flight.lodging!.point.y).toBeGreaterThan(3.4);
  });
});

describe('climbing', () => {
  it('hangs with its hands on the hold', () => {
    const { hero, site } = hanging();
    expect(distance(vec3(hero.x + HANG.gap, hero.y + HANG.height, hero.z), site.holds.get(1)!)).toBeLessThan(1e-3);
  });

  it('takes the farther hold over the nearer, the straighter over the off-line, and none out of reach', () => {
    const rig = hanging();
    const [, far] = [onCliff(rig, 4, 30), onCliff(rig, 5.5, 30), onCliff(rig, 5.8, 31.6), onCliff(rig, 6.8, 30)];
    rig.head(EAST, 0);
    rig.step();
    expect(rig.hero.hold).toBe(far);
  });

  it('goes sideways and down as it is pushed, and stays where there is no hold on that side', () => {
    const rig = hanging();
    const [south, below] = [onCliff(rig, 4.2, 32.5), onCliff(rig, 2.2, 32.6)];
    const push = (yaw: number) => (rig.head(yaw, 0), rig.step(26), rig.hero.hold);
    expect([push(Math.PI), push(0)]).toEqual([1, below]);
    expect([push(EAST), push(-EAST)]).toEqual([south, below]);
  });

  it('passes over the best hold if the body does not fit there', () => {
    const rig = hanging([CLIFF, box(vec3(29.5, 2, 33.4), vec3(0.5, 0.3, 0.3))]);
    const [, fits] = [onCliff(rig, 3, 33.2), onCliff(rig, 3, 31.5)];
    rig.head(0, 0);
    rig.step();
    expect(rig.hero.hold).toBe(fits);
  });

  it('goes up a line of holds and over the top', () => {
    const rig = hanging();
    for (const y of [5.5, 8, 10.5]) onCliff(rig, y, 30);
    rig.head(EAST, 0);
    rig.step(100);
    rig.input.buttons = Button.Jump;
    rig.step(70);
    expect([rig.hero.y, rig.hero.grounded]).toEqual([12, true]);
  });

  it('takes a hold beside the one in hand when that one goes', () => {
    const rig = hanging();
    const spare = onCliff(rig, 3, 30.6);
    rig.site.holds.get(1)!.untilTick = 0;
    rig.step(30);
    expect([rig.hero.mode, rig.hero.hold]).toEqual([Mode.Hang, spare]);
  });

  it('knows a hold only between the ticks at which its player sees it come and go', () => {
    const { site, hero, input, step } = hanging();
    site.holds.get(1)!.untilTick = 100;
    input.seenTick = 99;
    step();
    expect(hero.mode).toBe(Mode.Hang);
    input.seenTick = 100;
    step(60);
    expect([hero.mode, hero.y]).toEqual([Mode.Free, 0]);
  });

  it('rides a hold on a moving wall, and a moving floor, through many trips', () => {
    const movers = [{ solids: [CLIFF], travel: vec3(0, 3, 6), seconds: 8 }];
    const { site, hero, step } = hanging([], openField({ movers }));
    const heights = Array.from({ length: 1000 }, () => {
      step();
      const hands = vec3(hero.x + HANG.gap, hero.y + HANG.height, hero.z);
      expect(distance(hands, holdPoint(site, site.holds.get(1)!, hero.clock))).toBeLessThan(1e-3);
      return hero.y;
    });
    expect(Math.max(...heights) - Math.min(...heights)).toBeCloseTo(3, 1);
    Object.assign(hero, { mode: Mode.Free, ride: -1, x: 35, y: 16, z: 33 });
    step(120);
    const before = { ...hero };
    expect(step(480 * 20)).toEqual([]);
    expect(distance(hero, before)).toBeLessThan(0.01);
  });

  it('never enters a place where the body does not fit, whatever the crystals hit', () => {
    let grabs = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = createRandom(seed);
        const rock = (): Solid => {
          const at = vec3(random.range(26, 34), random.range(0, 5), random.range(26, 34));
          const [yaw, wide, deep] = [random.range(0, TAU), random.range(0.3, 2.5), random.range(0.3, 2.5)];
          const ring = (y: number, scale: number) =>
            rectangle(wide * scale, y, deep * scale).map((corner) => toWorld(at, yaw, corner));
          return {
            shape: 'hull',
            mesh: prism(ring(0, 1), ring(random.range(0.3, 8), random.range(0.4, 1.8))),
            surface: 'stone',
          };
        };
        const rig = stand(vec3(), openField({ solids: Array.from({ length: 6 }, rock) }));
        const { hero, site } = rig;
        const anywhere = () => vec3(random.range(22, 38), random.range(0, 9), random.range(22, 38));
        for (let throws = 0; throws < 150; throws++)
          plant(rig, anywhere(), directionOf(random.range(0, TAU), random.range(-0.5, 0.8)));
        for (const hold of [...site.holds.values()].slice(0, 8)) {
          const start = vec3(hold.x + hold.outX * 0.9, hold.y - 1.4, hold.z + hold.outZ * 0.9);
          if (!bodyFits(site, start)) continue;
          Object.assign(hero, start, { mode: Mode.Free, grounded: false, vx: 0, vy: 0, vz: 0 });
          for (let count = 0; count < 120; count++) {
            if (count % 20 === 0) rig.head(random.range(0, TAU), 0);
            grabs += rig.step().filter((event) => event.type === 'grab').length;
            if (hero.mode === Mode.Hang && !bodyFits(site, hero)) expect.fail(JSON.stringify(chestOf(hero)));
          }
        }
      }),
      { seed: 2, numRuns: process.env.LONG_TESTS ? 600 : 50 },
    );
    expect(grabs).toBeGreaterThan(200);
  });
});

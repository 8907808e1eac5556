import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { planAt, type Rotation } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { type AbilityId } from '#shared/content/stages.ts';
import { createTown } from '#shared/content/town/town.ts';
import { angleBetween, directionOf, flatDistance, TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button } from '#shared/net/input.ts';
import type { Level } from '#shared/world/level.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { prism, rectangle, type Solid } from '#shared/world/solid.ts';
import { createTerrain, terrainHeight } from '#shared/world/terrain.ts';
import { openField } from '#shared/world/testing.ts';
import { Mode } from './body.ts';
import { createHero } from './hero.ts';
import { box, EAST, stand } from './testing.ts';

beforeAll(loadPhysics);

const STRIDE = HERO.sprintSpeed / 60;

describe('seams', () => {
  it.each([0, 5, 20, 45])('sprints along 30 joined walls, leaning %i degrees into them, without a snag', (lean) => {
    const { site, hero, step, head, strides } = stand(vec3(-59, 0, 20.5));
    for (let x = -15; x < 15; x++) site.fort.set(planAt(vec3(x, 0, 5), 'wall', 2));
    head(EAST + (lean * Math.PI) / 180);
    step(40);
    const all = [];
    while (hero.x < 58 && all.length < 3000) all.push(...strides(1));
    expect(hero.x).toBeGreaterThan(57);
    expect(Math.min(...all)).toBeGreaterThan(Math.max(...all) * 0.95);
    expect(Math.min(...all)).toBeGreaterThan(STRIDE * Math.cos((lean * Math.PI) / 180) * 0.95);
    expect(hero.z).toBeGreaterThan(20.49);
  });

  it.each([22, 24])('sprints over joined floors at z = %i without losing speed or the ground', (z) => {
    const { site, hero, step, head, strides } = stand(vec3(-59, 3.1, z));
    for (let x = -15; x < 15; x++) for (const row of [5, 6]) site.fort.set(planAt(vec3(x, 1, row), 'floor'));
    head(EAST);
    step(30);
    for (let count = 0; count < 740; count++) {
      expect(strides(1)[0]).toBeGreaterThan(STRIDE * 0.95);
      expect(hero.grounded && Math.abs(hero.y - 3.1) < 0.01).toBe(true);
    }
  });

  it.each([
    ['terrain', 0, []],
    ['one box', 1, [box(vec3(35, 0.5, 35), vec3(30, 0.5, 30))]],
  ])('stays grounded, level and at speed for 10,000 steps on %s', (_, height, solids) => {
    const { hero, step, head, strides } = stand(vec3(20, height, 35), openField({ solids }));
    head(0);
    step(20);
    for (let count = 0; count < 10_000; count++) {
      head(count / 100);
      const ok = strides(1)[0] > STRIDE * 0.95 && hero.grounded && Math.abs(hero.y - height) < 0.01;
      if (!ok) expect.fail(`step ${count}: ${JSON.stringify(hero)}`);
    }
  });
});

describe('slopes and steps', () => {
  const degrees = [20, 30, 40, 45, 49, 52, 55, 60, 70, 80];
  const climb = (level: Level) => {
    const { hero, step, head } = stand(vec3(16, 0, 30), level);
    head(EAST);
    let highest = 0;
    for (let count = 0; count < 200; count++) highest = (step(), Math.max(highest, hero.y));
    return highest;
  };

  it.each(degrees)('climbs a %i degree bank or wedge only if it is within the limit', (angle) => {
    const rise = Math.tan((angle * Math.PI) / 180);
    const terrain = createTerrain(76, 2, (x) => Math.min(Math.max(x - 20, 0), 10) * rise);
    const foot = rectangle(5, -0.01, 5).map((corner) => vec3(corner.x + 25, corner.y, corner.z + 30));
    const top = foot.map((corner) => vec3(corner.x, (corner.x - 20) * rise, corner.z));
    const wedge: Solid = { shape: 'hull', mesh: prism(foot, top), surface: 'stone' };
    for (const highest of [climb(openField({ terrain })), climb(openField({ solids: [wedge] }))]) {
      if (angle <= HERO.maxSlopeDegrees) expect(highest).toBeGreaterThan(rise * 9.5);
      else expect(highest).toBeLessThan(HERO.stepHeight);
    }
  });

  it.each([0.1, 0.2, 0.3, 0.4, 0.44, 0.5, 0.6, 0.7, 0.8])(
    'walks up a %f m step only if it is within the limit',
    (h) => {
      const highest = climb(openField({ solids: [box(vec3(25, h / 2, 30), vec3(5, h / 2, 5))] }));
      expect(highest).toBeCloseTo(h <= HERO.stepHeight ? h : 0, 2);
    },
  );

  it.each([0, 1, 2, 3] as Rotation[])(
    'runs up three built ramps of rotation %i onto a floor, and down again',
    (turn) => {
      const way = directionOf(turn * EAST, 0);
      const cell = (ahead: number, y: number) => vec3(8 + Math.round(way.x) * ahead, y, 8 + Math.round(way.z) * ahead);
      const { site, hero, step, head, strides } = stand(vec3(34 - way.x * 6, 0, 34 - way.z * 6));
      for (const level of [0, 1, 2]) site.fort.set(planAt(cell(level, level), 'ramp', turn));
      site.fort.set(planAt(cell(3, 3), 'floor'));
      head(turn * EAST);
      step(15);
      expect(Math.min(...strides(108))).toBeGreaterThan(STRIDE * 0.95);
      expect(hero.y).toBeCloseTo(9.1, 2);
      head(turn * EAST + Math.PI);
      expect(step(140)).toEqual([]);
      expect(hero.y).toBe(0);
    },
  );

  it('walks over a built roof', () => {
    const { site, hero, step, head } = stand(vec3(18, 0, 22));
    site.fort.set(planAt(vec3(5, -1, 5), 'roof'));
    head(EAST);
    step(32);
    expect(hero.y).toBeGreaterThan(1);
    expect(step(30)).toEqual([]);
    expect(hero.x).toBeGreaterThan(25);
  });
});

describe('running and jumping', () => {
  const jumps = (events: { type: string }[]) => events.filter((event) => event.type === 'jump').length;

  it('accelerates to a run, is faster sprinting, and faces the way it runs', () => {
    const { hero, step, head, strides } = stand(vec3(20, 0, 20));
    step(2);
    head(-2, 0);
    const run = strides(30);
    expect(run[0]).toBeLessThan(run[29] / 3);
    expect(run[29] * 60).toBeCloseTo(HERO.runSpeed, 1);
    head(-2);
    expect(strides(30)[29] * 60).toBeCloseTo(HERO.sprintSpeed, 1);
    expect(angleBetween(hero.yaw, -2)).toBeCloseTo(0, 1);
  });

  it('is no faster for an over-long move', () => {
    const { input, strides } = stand(vec3(20, 0, 20));
    Object.assign(input, { moveX: -128, moveZ: 127, buttons: Button.Sprint });
    expect(Math.max(...strides(60)) / STRIDE).toBeCloseTo(1, 3);
  });

  it('jumps once for one press, and steers in the air', () => {
    const { hero, input, step, head } = stand(vec3(20, 0, 20));
    step(2);
    input.buttons = Button.Jump;
    expect(jumps(step(5))).toBe(1);
    head(EAST, Button.Jump);
    step(15);
    expect(hero.y).toBeGreaterThan(1.3);
    expect(hero.vx).toBeGreaterThan(2);
    expect(step(100).map((event) => event.type)).toEqual(['land']);
  });

  it.each([
    [4, 1],
    [12, 0],
  ])('%i steps after leaving a ledge, a press gives %i jump', (late, expected) => {
    const { hero, input, step, head } = stand(
      vec3(20, 6, 20),
      openField({ solids: [box(vec3(20, 3, 20), vec3(2, 3, 2))] }),
    );
    step(2);
    head(EAST);
    while (hero.grounded) step();
    step(late);
    input.buttons |= Button.Jump;
    expect(jumps(step(3))).toBe(expected);
  });

  it.each([
    [0.6, 1],
    [3, 0],
  ])('a press %f m above the ground gives %i jump on landing', (height, expected) => {
    const { hero, input, step } = stand(vec3(20, 5, 20));
    while (hero.y > height) step();
    input.buttons = Button.Jump;
    expect(jumps(step(60))).toBe(expected);
  });

  it('lands on a thin floor at any speed, and bumps its head on one', () => {
    const { site, hero, input, step } = stand(vec3(22, 90, 22));
    site.fort.set(planAt(vec3(5, 1, 5), 'floor'));
    step(300);
    expect(hero.y).toBeCloseTo(3.1, 3);
    Object.assign(hero, { y: 0 });
    input.buttons = Button.Jump;
    for (let count = 0; count < 60; count++) expect((step(), hero.y)).toBeLessThan(2.9 - HERO.height + 0.01);
  });

  it('is stopped by a floor over the top of a ramp, and can walk back', () => {
    const { site, hero, step, head } = stand(vec3(18, 0, 22));
    site.fort.set(planAt(vec3(5, 0, 5), 'ramp', 1));
    site.fort.set(planAt(vec3(5, 1, 5), 'floor'));
    head(EAST);
    step(120);
    expect(hero.y).toBeLessThan(1.2);
    head(-EAST);
    step(60);
    expect(hero.x).toBeLessThan(18);
  });
});

describe('abilities', () => {
  const all = { buttons: Button.Attack | Button.Use, place: 1, aimYaw: EAST };
  const used = (abilities: AbilityId[], down = false) => {
    const { site, hero, input, step } = stand(vec3(23.2, 0, 22), openField(), abilities);
    site.fort.set(planAt(vec3(5, 0, 5), 'wall', 1));
    step(2);
    hero.down = down;
    Object.assign(input, all);
    return [...new Set(step(60).map((event) => event.type))].toSorted();
  };

  it('acts only on the abilities that the stage names', () => {
    expect(used([])).toEqual([]);
    expect(used(['shuriken'])).toEqual(['throw']);
    expect(used(['build', 'slip'])).toEqual(['place', 'slip']);
    expect(used(['shuriken', 'build', 'slip'], true)).toEqual([]);
  });

  it.each([0, 1, 2, 3] as Rotation[])(
    'slips out of a box of walls on side %i by holding use, not by tapping',
    (side) => {
      const { site, hero, input, step, head, overlap } = stand(vec3(22, 0, 22));
      for (const turn of [0, 1, 2, 3] as const) site.fort.set(planAt(vec3(5, 0, 5), 'wall', turn, 'iron'));
      const away = () => flatDistance(hero, vec3(22, 0, 22));
      for (let taps = 0; taps < 20; taps++) {
        head(side * EAST, taps % 2 === 0 ? Button.Use : 0);
        step(10);
      }
      expect(away()).toBeLessThan(1.6);
      Object.assign(input, { moveX: 0, moveZ: 0, buttons: Button.Use });
      step(60);
      expect(away()).toBeGreaterThan(2.45);
      expect(overlap()).toBe(0);
    },
  );

  it('does not slip through the walls of the level', () => {
    const { hero, step, head } = stand(
      vec3(22, 0, 22),
      openField({ solids: [box(vec3(24, 2, 22), vec3(0.15, 2, 9))] }),
    );
    head(EAST, Button.Use);
    step(120);
    expect(hero.x).toBeLessThan(23.6);
  });
});

describe('properties', () => {
  it('leaves nobody inside a piece that is built through them', () => {
    const within = fc.double({ min: 19.6, max: 24.4, noNaN: true });
    const { site, hero, step, overlap } = stand(vec3());
    const turns = fc.constantFrom<Rotation>(0, 1, 2, 3);
    fc.assert(
      fc.property(within, within, fc.constantFrom(...PIECE_KINDS), turns, fc.nat(20), (x, z, kind, turn, rise) => {
        const plan = planAt(vec3(5, kind === 'floor' ? 1 : kind === 'roof' ? -1 : 0, 5), kind, turn);
        Object.assign(hero, createHero(), { x, y: rise * 0.14, z });
        site.fort.set(plan);
        step(60);
        const result = { overlap: overlap(), grounded: hero.grounded, moved: flatDistance(hero, { x, z }) };
        site.fort.remove(plan.slot);
        return result.overlap < 0.02 && result.grounded && result.moved < 1.5;
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  it('roams the town without entering a solid or sinking into the ground', () => {
    const town = createTown();
    const random = createRandom(3);
    const { hero, input, step, head, overlap } = stand(vec3(), town);
    input.aimPitch = 0.3;
    for (const link of town.links.filter((_, index) => index % 3 === 0)) {
      Object.assign(hero, createHero(), random.pick([link.from, link.to]));
      hero.y += 0.5;
      for (let count = 0; count < 400; count++) {
        if (count % 40 === 0) head(random.range(0, TAU), Button.Sprint | random.pick([0, Button.Jump, Button.Wire]));
        step();
        // A parkour action brushes its ledge on purpose; where it ends is checked on the step after.
        if (hero.mode === Mode.Parkour) continue;
        const sunk = terrainHeight(town.terrain, hero.x, hero.z) - hero.y;
        if (sunk > 0.01 || overlap() > 0.03) expect.fail(JSON.stringify({ sunk, overlap: overlap(), hero }));
      }
    }
  });
});

import { beforeAll, describe, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { WIRE } from '#shared/content/parkour.ts';
import { directionTo, distance, dot, length2, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { chestOf, Mode, velocityOf } from '#shared/player/body.ts';
import { box, stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import type { Solid } from '#shared/world/solid.ts';
import { openField } from '#shared/world/testing.ts';
import { findAnchor } from './anchor.ts';
import { swing } from './rope.ts';
import { anchorOf } from './wire.ts';

beforeAll(loadPhysics);

const post = (x: number, y: number, z: number) => box(vec3(x, y, z), vec3(0.3, 0.3, 0.3));
const GRAVITY_STEP = HERO.gravity / 60;

describe('aiming', () => {
  const EYE = vec3(10, 8, 30);
  const pick = (solids: Solid[], target: Vec3 = vec3(30, 8, 30)) =>
    findAnchor(stand(vec3(), openField({ solids })).site.physics, EYE, directionTo(EYE, target));

  it('takes what the crosshair is on, or else what is just beside it', () => {
    expect(distance(pick([post(30, 8, 30), post(20, 8, 31.2)])!, vec3(29.7, 8, 30))).toBeLessThan(1e-3);
    expect(distance(pick([post(30, 9.5, 31)])!, vec3(30, 9.5, 31))).toBeLessThan(0.55);
    expect(pick([post(30, 8, 34)])).toBeUndefined();
    expect(pick([post(10 + WIRE.range + 3, 8, 30)])).toBeUndefined();
  });

  it('prefers the smaller angle, and at the same angle the nearer', () => {
    expect(pick([post(30, 8, 31), post(30, 8, 28)])!.z).toBeGreaterThan(30);
    expect(pick([post(20, 8, 31), post(35, 8, 28)])!.x).toBeLessThan(21);
  });

  it('drops what is hidden, what is floor, and what the level has not marked', () => {
    expect(pick([post(30, 8, 31), box(vec3(20, 8, 30), vec3(0.2, 6, 6), [])])).toBeUndefined();
    expect(pick([box(vec3(20, 1, 30), vec3(15, 1, 15))], vec3(22, 2, 30))).toBeUndefined();
    expect(pick([], vec3(22, 0, 30))).toBeUndefined();
    expect(pick([box(vec3(30, 8, 30), vec3(1, 1, 1), ['climbable'])])).toBeUndefined();
  });
});

describe('swinging', () => {
  function attached(feet: Vec3, anchor: Vec3) {
    const rig = stand(feet, openField({ solids: [post(anchor.x, anchor.y, anchor.z)] }));
    rig.aimAt(anchor);
    rig.input.buttons = Button.Wire;
    return rig;
  }

  it('cancels outward motion and leaves tangential motion alone', () => {
    const grip = vec3(3, 10, 0);
    const anchor = vec3(0, 20, 2);
    const inward = directionTo(grip, anchor);
    const across = (velocity: Vec3) => pointAlong(velocity, inward, -dot(velocity, inward));
    const before = vec3(7, -9, 4);
    const after = swing({ grip, anchor, length: distance(grip, anchor) }, before, undefined);
    expect(dot(before, inward)).toBeLessThan(-5);
    expect(dot(after, inward)).toBeCloseTo(0);
    expect(distance(across(after), across({ ...before, y: before.y - GRAVITY_STEP }))).toBeLessThan(1e-9);
  });

  it('does not brake a fast swing on a short rope', () => {
    const after = swing({ grip: vec3(0, 0, 0), anchor: vec3(0, 4, 0), length: 4 }, vec3(18, 0, 0), undefined);
    expect(after.x).toBeGreaterThan(17.9);
  });

  it('keeps its sideways speed while the rope shortens steadily', () => {
    const { hero, step } = attached(vec3(30, 10, 30), vec3(30, 40, 30));
    hero.vz = 8;
    step();
    const length = distance(chestOf(hero), anchorOf(hero));
    step(30);
    const inward = directionTo(chestOf(hero), anchorOf(hero));
    const tangential = distance(vec3(), pointAlong(velocityOf(hero), inward, -dot(velocityOf(hero), inward)));
    // Gravity takes a little, for the height that the arc has gained.
    expect(tangential).toBeGreaterThan(6.9);
    expect(length - distance(chestOf(hero), anchorOf(hero))).toBeCloseTo(WIRE.reelSpeed / 2, 0);
  });

  it('does not whirl a player who holds on as the rope grows short', () => {
    const { hero, step } = attached(vec3(10, 20, 30), vec3(22, 29, 30));
    hero.vx = HERO.sprintSpeed;
    const speeds = Array.from({ length: 150 }, () => {
      step();
      return hero.mode === Mode.Wire ? distance(vec3(), velocityOf(hero)) : 0;
    });
    expect(Math.max(...speeds)).toBeGreaterThan(15);
    expect(Math.max(...speeds)).toBeLessThan(23);
    expect(speeds.findLast((speed) => speed > 0)).toBeLessThan(13);
  });

  it('changes no velocity on letting go, and steering does not brake what follows', () => {
    const { hero, input, step, head } = attached(vec3(10, 15, 30), vec3(30, 30, 30));
    step(45);
    const { vx, vy, vz } = hero;
    expect(vx).toBeGreaterThan(HERO.sprintSpeed * 1.3);
    input.buttons = 0;
    expect(step()).toEqual([{ type: 'wireRelease' }]);
    expect(distance(velocityOf(hero), vec3(vx, vy - GRAVITY_STEP, vz))).toBeLessThan(1e-5);
    head(Math.PI / 2, 0);
    step(10);
    expect(length2(hero.vx, hero.vz)).toBeCloseTo(length2(vx, vz), 1);
  });

  it.each([8, 18, 30])('carries a standing player to an anchor %i m off and 10 degrees above level', (reach) => {
    const anchor = vec3(10 + reach, HERO.chestHeight + reach * Math.tan(Math.PI / 18), 30);
    const { hero, input, step } = attached(vec3(10, 0, 30), anchor);
    input.buttons = 0;
    step(3);
    input.buttons = Button.Wire;
    step();
    for (let count = 0; hero.mode === Mode.Wire && count < 180; count++) {
      expect(hero.grounded).toBe(false);
      step();
    }
    expect(hero.mode).toBe(Mode.Free);
    expect(distance(chestOf(hero), anchorOf(hero))).toBeLessThan(WIRE.arrival);
  });

  it('pulls hardest when level, and not at all when upright', () => {
    const pulls = [0, 30, 60, 90].map((degrees) => {
      const anchor = vec3(Math.cos((degrees * Math.PI) / 180) * 20, -Math.sin((degrees * Math.PI) / 180) * 20, 0);
      const next = swing({ grip: vec3(), anchor, length: 99 }, vec3(0, GRAVITY_STEP, 0), undefined);
      return distance(vec3(), next);
    });
    expect(pulls).toEqual(pulls.toSorted((a, b) => b - a));
    expect([pulls[0] * 60, pulls[3]]).toEqual([expect.closeTo(WIRE.pull), expect.closeTo(0)]);
  });

  it('skips off the ground under an anchor that is below it, and is never dragged', () => {
    const { hero, step } = attached(vec3(10, 0.5, 30), vec3(40, 0.8, 30));
    const heights = Array.from({ length: 70 }, () => (step(), expect(hero.grounded).toBe(false), hero.y));
    expect(heights.filter((y) => y === 0).length).toBeGreaterThan(0);
    expect(heights.filter((y) => y === 0).length).toBeLessThan(8);
  });

  it('lets go when its anchor is destroyed', () => {
    const { site, hero, input, step, aimAt } = stand(vec3(10, 0, 30));
    const wall = planAt(vec3(8, 2, 7), 'wall', 1);
    site.fort.set(wall);
    aimAt(vec3(36, 7.5, 30));
    input.buttons = Button.Wire;
    step(10);
    expect(hero.mode).toBe(Mode.Wire);
    site.fort.remove(wall.slot);
    expect(step()).toEqual([{ type: 'wireRelease' }]);
  });
});

it('faces the way of the swing all through a pass under the anchor', () => {
  const ring = vec3(1, 15, 44);
  const { hero, input, step, aimAt } = stand(vec3(0, 0, 22), openField({ solids: [box(ring, vec3(0.5, 0.5, 0.5))] }));
  aimAt(ring);
  input.buttons = Button.Wire;
  for (let tick = 0; tick < 200 && hero.z < ring.z + 1.5; tick++) {
    step();
    expect(Math.abs(hero.yaw)).toBeLessThan(0.5);
  }
  expect(hero.z).toBeGreaterThan(ring.z + 1.5);
  expect(hero.mode).toBe(Mode.Wire);
});

it.each([
  ['a wire that misses', Button.Wire],
  ['a crystal', Button.Crystal],
])('turns a standing hero to face %s', (_, buttons) => {
  const { hero, input, step } = stand(vec3(0, 0, 22));
  Object.assign(input, { aimYaw: -2, aimPitch: 0.5, buttons });
  step(15);
  expect(hero.yaw).toBeCloseTo(-2);
});

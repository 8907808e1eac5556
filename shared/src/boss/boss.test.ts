import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { BOSS, BOSS_PHASES, GIANT } from '#shared/content/boss.ts';
import { HANG } from '#shared/content/parkour.ts';
import { directionOf, directionTo, distance, flatDistance, pointAlong, raised, TAU, vec3 } from '#shared/core/math.ts';
import { traceCrystal } from '#shared/player/abilities/climb/crystal.ts';
import { findAnchor } from '#shared/player/abilities/wire/anchor.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { stand } from '#shared/player/testing.ts';
import { fromFrame } from '#shared/world/frame.ts';
import { FOR_EVER, holdPoint } from '#shared/world/hold.ts';
import { BOSS_RIDE, moverOf, moverOffset } from '#shared/world/mover.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { openField } from '#shared/world/testing.ts';
import { blowsBetween, endTick, isSealOpen } from './act.ts';
import { fistArm, reachOf, withinReach } from './arm.ts';
import { ACT_IDS } from './clips.ts';
import { poseAt, trunkFrame } from './pose.ts';
import { LAIR_AT, lairField } from './testing.ts';

beforeAll(loadPhysics);

const LAIR = { at: raised(LAIR_AT, 8), yaw: 0 };
const RUNS = { seed: 7, numRuns: process.env.LONG_TESTS ? 20_000 : 400 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const { x: X, z: Z } = LAIR_AT;

function act(id, fromTick, fields = {}) {
  return { id, fromTick, pace: 1, fromX: X, fromZ: Z, fromYaw: 0, x: X, z: Z, yaw: 0, aimX: X, aimZ: Z + 6, ...fields };
}

/** Every act, one after another, with a step and a turn in those that have one. */
function everyAct() {
  const acts = [];
  let stance = { x: X, z: Z, yaw: 0 };
  for (const id of ACT_IDS) {
    const from = { fromX: stance.x, fromZ: stance.z, fromYaw: stance.yaw };
    if (id === 'stride' || id === 'smash') stance = { x: stance.x + 3, z: Z, yaw: stance.yaw + BOSS.turnRadians };
    acts.push(act(id, acts.length > 0 ? endTick(acts.at(-1)) : 0, { ...from, ...stance }));
  }
  return acts;
}

describe('the fist', () => {
  it('lands within 0.5 m of its aim anywhere in reach, on bones that keep their length', () => {
    const wishes = fc.tuple(between(-TAU, TAU), between(0, TAU), between(0, 14), fc.constantFrom(...BOSS_PHASES));
    fc.assert(
      fc.property(wishes, ([yaw, bearing, metres, { pace }]) => {
        const stance = { x: X + 2, z: Z - 3, yaw };
        const aim = withinReach(stance, pointAlong(reachOf(stance).center, directionOf(bearing, 0), metres));
        const acts = [act('stride', 0), act('smash', 60, { ...stance, pace, aimX: aim.x, aimZ: aim.z })];
        const { root, joint, end } = fistArm(poseAt(LAIR, acts, blowsBetween(acts, 0, Infinity)[0].tick));
        expect(distance(end, vec3(aim.x, LAIR.at.y + GIANT.fistRadius, aim.z))).toBeLessThan(0.05);
        expect(distance(root, joint)).toBeCloseTo(GIANT.upperArm);
        expect(distance(joint, end)).toBeCloseTo(GIANT.forearm);
      }),
      RUNS,
    );
  });

  it('is aimed at the very place of anyone who is in reach and clear of its legs', () => {
    const stance = { x: 0, z: 0, yaw: 0 };
    for (const wish of [vec3(0, 0, 5), vec3(3, 0, 7), vec3(7, 0, 2), vec3(-1.5, 0, 4)]) {
      expect(flatDistance(withinReach(stance, wish), wish)).toBeLessThan(1e-9);
    }
  });

  it('is one animation, whose guidance fades in and out', () => {
    const [left, right] = [6, 0].map((aside) => [act('smash', 0, { aimX: X + aside, aimZ: Z + 5 })]);
    const gaps = Array.from({ length: endTick(left[0]) + 1 }, (_, tick) =>
      distance(fistArm(poseAt(LAIR, left, tick)).end, fistArm(poseAt(LAIR, right, tick)).end),
    );
    const blow = blowsBetween(left, 0, Infinity)[0].tick;
    expect([gaps[0], gaps[blow - 30], gaps.at(-1)]).toEqual([0, 0, 0]);
    expect(gaps[blow]).toBeCloseTo(6);
    expect(Math.max(...gaps.slice(1).map((gap, tick) => Math.abs(gap - gaps[tick])))).toBeLessThan(1);
  });
});

describe('acts', () => {
  it('never jump, even when one is cut short, and change nothing before they begin', () => {
    const neck = (acts, tick) => fromFrame(trunkFrame(poseAt(LAIR, acts, tick)), vec3(0, 10, -1.6));
    const cuts = fc.tuple(fc.constantFrom(...ACT_IDS), fc.integer({ min: 1, max: 300 }));
    fc.assert(
      fc.property(cuts, ([id, tick]) => {
        const first = [act(id, 0, { x: X + 3, yaw: id === 'stride' || id === 'smash' ? 1.7 : 0 })];
        const { x, z, yaw } = poseAt(LAIR, first, tick);
        const both = [...first, act('roar', tick, { fromX: x, fromZ: z, fromYaw: yaw, x, z, yaw })];
        expect(neck(both, tick - 1)).toEqual(neck(first, tick - 1));
        for (let at = tick - 1; at < tick + 30; at++) {
          expect(distance(neck(both, at), neck(both, at + 1))).toBeLessThan(0.35);
        }
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 4 },
    );
  });

  it('land no blow if they are cut short before it, and shut the seal until a roar is over', () => {
    const acts = [act('smash', 0), act('roar', 100)];
    const blows = blowsBetween(acts, 0, Infinity);
    expect(blows.map(({ id }) => id)).toEqual(['roar']);
    expect([0, blows[0].tick].map((tick) => isSealOpen(acts, tick))).toEqual([false, true]);
    expect(isSealOpen([], 0)).toBe(false);
  });
});

describe('the body', () => {
  it('has each seal on its surface', () => {
    const { site } = stand(vec3(), lairField());
    site.boss.acts = [act('stride', 0)];
    site.setClock(200);
    for (const { seal } of BOSS_PHASES) {
      const [at, outside] = [seal, { ...seal, z: seal.z * 2 }].map((point) => fromFrame(site.boss.frameAt(200), point));
      expect(distance(site.physics.castRay(outside, directionTo(outside, at), 5).point, at)).toBeLessThan(0.03);
    }
  });

  it('takes no wire, from any side', () => {
    const { site } = stand(vec3(), openField({ lair: { at: LAIR_AT, yaw: 0 } }));
    for (let side = 0; side < 8; side++) {
      const from = chestOf(pointAlong(LAIR_AT, directionOf((side * TAU) / 8, 0), 10));
      const way = directionTo(from, raised(LAIR_AT, 5));
      expect(moverOf(site.physics.castRay(from, way, 20).body)).toBe(BOSS_RIDE);
      expect(findAnchor(site.physics, from, way)).toBeUndefined();
    }
  });

  it.each([1, -1])('carries a hero who hangs on side %i through every act, without loss of hold', (side) => {
    const { site, hero, step } = stand(vec3(X, 4.2, Z + 0.3 + side * 2.3), lairField());
    const acts = (site.boss.acts = everyAct());
    const from = vec3(X, 5.6, Z + side * 6);
    const { point, out, mover } = traceCrystal(site, from, vec3(0, 0, -side), 0).lodging;
    const hold = { ...point, outX: out.x, outZ: out.z, mover, seat: 0, fromTick: 0, untilTick: FOR_EVER };
    site.holds.set(1, hold);
    step(20);
    const start = { ...hero };
    while (hero.clock < endTick(acts.at(-1))) {
      step();
      expect([hero.mode, hero.ride]).toEqual([Mode.Hang, BOSS_RIDE]);
      expect(distance(raised(hero, HANG.height), holdPoint(site, hold, hero.clock))).toBeLessThan(1.2);
    }
    expect(flatDistance(start, hero)).toBeGreaterThan(3);
  });

  it('pushes aside a hero who stands in its way, and never traps them', () => {
    const { site, hero, step, overlap } = stand(vec3(X + 3.5, 0, Z + 0.3), lairField());
    const acts = (site.boss.acts = everyAct());
    let deepest = 0;
    while (hero.clock < endTick(acts.at(-1))) {
      step();
      deepest = Math.max(deepest, overlap());
    }
    expect(deepest).toBeLessThan(0.3);
    expect(overlap()).toBeLessThan(0.02);
    expect(flatDistance(hero, site.boss.poseAt(hero.clock))).toBeGreaterThan(GIANT.legs.halfDepth);
  });
});

it('a mover stands at each end for its pause', () => {
  const lift = { structures: [], solids: [], travel: vec3(0, 8, 0), seconds: 10, pauseSeconds: 2 };
  const heights = [0, 1, 2.5, 4, 6, 7.5, 9].map((seconds) => moverOffset(lift, seconds * 60).y);
  for (const [index, height] of [0, 0, 4, 8, 8, 4, 0].entries()) expect(heights[index]).toBeCloseTo(height);
});

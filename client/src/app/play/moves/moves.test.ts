import { Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { PARKOUR_CLIPS } from '#client/art/ninja/parkour-clips.ts';
import { BONE_COUNT, LEFT, RIGHT } from '#client/art/rig/biped.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { HeroesView } from '#client/view/heroes/heroes-view.ts';
import { directionTo, distance, dot, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { Button } from '#shared/net/input.ts';
import { Mode } from '#shared/player/body.ts';
import { createHero } from '#shared/player/hero.ts';
import { box, stand } from '#shared/player/testing.ts';
import { FOR_EVER } from '#shared/world/hold.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { openField } from '#shared/world/testing.ts';
import { CrystalTracker } from './crystal-tracker.ts';
import { moveOf, movesBetween } from './hero-move.ts';
import { SpeedSense } from './speed-sense.ts';
import { WireLine } from './wire-line.ts';

beforeAll(loadPhysics);

const FACE = 5;
const block = (height, depth) => box(vec3(0, height / 2, FACE + depth / 2), vec3(3, height / 2, depth / 2));
const field = (solid) => stand(vec3(), openField({ solids: [solid], nexus: undefined }));
const holdAt = (x, y, fromTick = 0) => ({
  x,
  y,
  z: FACE,
  outX: 0,
  outZ: -1,
  mover: -1,
  seat: 0,
  fromTick,
  untilTick: FOR_EVER,
});
const runAndJump = ({ hero, head }) => head(0, hero.z > 3.6 && hero.z < 4.6 ? Button.Jump : 0);

const SCENES = {
  hurdle: { solid: block(0.9, 0.4), drive: runAndJump },
  vault: { solid: block(1.4, 1), drive: runAndJump },
  mantle: { solid: block(1.9, 20), drive: runAndJump },
  climb: { solid: block(3, 20), drive: runAndJump },
  wallJump: { solid: block(9, 1), drive: ({ head }, tick) => head(0, tick === 48 || tick === 62 ? Button.Jump : 0) },
  wire: {
    solid: box(vec3(2, 12, 20), vec3(0.5, 0.5, 0.5)),
    drive: (rig, tick) => {
      rig.head(0, tick > 10 && tick < 70 ? Button.Wire : 0);
      rig.aimAt(vec3(2, 12, 20));
    },
  },
  crystals: {
    solid: block(12, 1),
    drive: (rig, tick) => {
      rig.site.holds.set(1, holdAt(0, 3)).set(2, holdAt(1, 5.5));
      rig.head(0, tick === 48 || tick === 125 ? Button.Jump : 0);
    },
  },
};

const view = new HeroesView(createAtmosphere());
const [{ posed }] = view.figures;
const ONE_SHOTS = { wallJump: 'wallKick', wireRelease: 'letFly', leap: 'leap' };

/** Plays a scene through the real step, with the figure drawn after each tick. */
function perform(name) {
  const { solid, drive } = SCENES[name];
  const rig = field(solid);
  view.remove(0);
  view.add(0);
  return Array.from({ length: 150 }, (_, tick) => {
    drive(rig, tick);
    const events = rig.step();
    const hero = { ...rig.hero };
    const move = moveOf(hero, rig.site, 0);
    for (const { type } of events) if (type in ONE_SHOTS) view.play(0, ONE_SHOTS[type]);
    view.update(0, { ...hero, move, reviving: false, building: false, aimPitch: 0, opacity: 1 }, TICK_SECONDS);
    const joints = posed.slice(0, BONE_COUNT).map((bone) => new Vector3().setFromMatrixPosition(bone));
    return { hero, move, events, joints };
  });
}

describe('a hero’s figure', () => {
  it.each(['vault', 'mantle', 'climb'])('has its hands on the ledge in a %s', (action) => {
    const frames = perform(action).filter(({ move }) => move?.action === action);
    for (const { hand, from, until } of PARKOUR_CLIPS[action].grasps) {
      const held = frames.filter(({ move }) => move.progress >= from && move.progress <= until);
      expect(held.length).toBeGreaterThan(5);
      for (const { joints, move } of held) {
        const { y, z } = joints[hand === 'leftHand' ? LEFT.hand : RIGHT.hand];
        expect(Math.abs(y - move.ledge.y)).toBeLessThan(0.1);
        expect(Math.abs(z - FACE)).toBeLessThan(0.2);
      }
    }
  });

  it('hangs with both hands at the hold', () => {
    const frames = perform('crystals').filter(({ move }) => move?.progress === 1);
    expect(new Set(frames.map(({ move }) => move.id)).size).toBe(2);
    for (const { joints, move } of frames) {
      for (const { hand } of [LEFT, RIGHT]) expect(distance(joints[hand], move.hold)).toBeLessThan(0.25);
    }
  });

  it('stretches an arm along the wire', () => {
    const frames = perform('wire').filter(({ move }) => move?.kind === 'wire');
    expect(frames.length).toBeGreaterThan(40);
    for (const { joints, move } of frames.slice(8)) {
      const shoulder = joints[RIGHT.upperArm];
      expect(dot(directionTo(shoulder, joints[RIGHT.hand]), directionTo(shoulder, move.anchor))).toBeGreaterThan(0.99);
    }
  });

  it.each(Object.keys(SCENES))('moves no joint abruptly into, through or out of %s', (name) => {
    const places = perform(name).map(({ joints, hero }) => joints.map((joint) => joint.sub(hero)));
    const strides = places
      .slice(1)
      .flatMap((joints, tick) => joints.map((at, joint) => at.distanceTo(places[tick][joint])));
    expect(Math.max(...strides)).toBeLessThan(0.4);
  });
});

it.each(Object.keys(SCENES))('tells from patches alone what someone else did in %s', (name) => {
  const frames = perform(name);
  const patches = frames.filter((_, tick) => tick % TICKS_PER_PATCH === 0).map(({ hero }) => hero);
  const seen = patches.slice(1).flatMap((hero, patch) => movesBetween(patches[patch], hero));
  const done = frames.slice(1, 1 - TICKS_PER_PATCH).flatMap(({ events }) => events);
  const names = (events) => events.map(({ type, action }) => action ?? type);
  expect(names(done)).toContain(name === 'crystals' ? 'leap' : name);
  expect(names(seen)).toEqual(names(done));
});

describe('a wire', () => {
  const reaches = (line, anchor, frames) =>
    Array.from({ length: frames }, () => line.update(vec3(), anchor, TICK_SECONDS)?.tip.z);

  it('shoots out, stays on its anchor, and is reeled in', () => {
    const line = new WireLine();
    const out = reaches(line, vec3(0, 0, 20), 40);
    expect(out[0]).toBeLessThan(5);
    expect(new Set(out.slice(6))).toEqual(new Set([20]));
    const back = reaches(line, undefined, 20);
    expect(back[5]).toBeCloseTo(10);
    expect(back.at(-1)).toBeUndefined();
  });

  it('flies out and comes back by itself after a miss', () => {
    const line = new WireLine();
    line.miss(vec3(0, 0, 20));
    const flown = reaches(line, undefined, 30);
    expect(Math.max(...flown.filter(Boolean))).toBeCloseTo(20);
    expect(flown.at(-1)).toBeUndefined();
  });
});

describe('a thrown crystal', () => {
  function launch(traits) {
    const { site } = field({ ...block(12, 1), traits });
    const moments = [];
    const tracker = new CrystalTracker(site, (moment) => !['trail', 'glow'].includes(moment) && moments.push(moment));
    tracker.launch({ seat: 0, from: vec3(0, 3, 0), direction: vec3(0, 0, 1), clock: 0 });
    const shown = (ticks) => Array.from({ length: ticks }, (_, tick) => tracker.update(TICK_SECONDS, tick, 0).length);
    return { site, tracker, moments, shown };
  }

  it.each([4, 40])('is drawn once on every frame when its hold is there from tick %i', (fromTick) => {
    const { site, tracker, moments, shown } = launch(['climbable']);
    site.holds.set(1, holdAt(0, 2.9, fromTick));
    expect(new Set(shown(200))).toEqual(new Set([1]));
    expect([moments, tracker.countOf(0), tracker.countOf(1)]).toEqual([['lodge'], 1, 0]);
  });

  it('goes if the server makes no hold of it', () => {
    expect(launch(['climbable']).shown(200).at(-1)).toBe(0);
  });

  it.each([
    [[], ['shatter']],
    [['bouncy'], ['bounce', 'shatter']],
  ])('ends against a wall that is %j with %j', (traits, expected) => {
    const { moments, shown } = launch(traits);
    expect([shown(120).at(-1), moments]).toEqual([0, expected]);
  });
});

it('gives a fast swing a wider view and wind, and neither under reduced motion', () => {
  const swinging = { ...createHero(), mode: Mode.Wire, vz: 20 };
  const [usual, reduced] = [false, true].map((reducedMotion) => {
    const sense = new SpeedSense();
    sense.update(swinging, reducedMotion, 2);
    return [sense.widening, sense.rush];
  });
  expect(usual[0]).toBeGreaterThan(10);
  expect(usual[1]).toBeGreaterThan(0.8);
  expect(reduced).toEqual([0, 0]);
});

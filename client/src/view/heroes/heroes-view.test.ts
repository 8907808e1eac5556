import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { Action } from '#shared/combat/action.ts';
import { HERO } from '#shared/content/hero.ts';
import { LOB_IDS } from '#shared/content/items.ts';
import { SKILL_IDS } from '#shared/content/skills.ts';
import { Cut, DODGE, KATANA_CHAIN, Weapon } from '#shared/content/weapons.ts';
import { KATANA_BONES, TAILS } from '#client/art/ninja/ninja-body.ts';
import { Bone, LEFT, RIGHT } from '#client/art/rig/biped.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { HeroesView } from './heroes-view.ts';

const view = new HeroesView(createAtmosphere());
const { geometry } = view.root;
const [{ posed }] = view.figures;
const boneAt = (bone) => new Vector3().setFromMatrixPosition(posed[bone]);

/** A fresh hero, and a function that moves it on by some seconds, calling `watch` after each frame. */
function enter() {
  const frame = {
    x: 0,
    y: 0,
    z: 0,
    yaw: 0,
    vx: 0,
    vy: 0,
    vz: 0,
    grounded: true,
    down: false,
    reviving: false,
    building: false,
    aimPitch: 0,
    opacity: 1,
  };
  const markers = [];
  view.remove(0);
  view.add(0);
  view.onMarker = (_, name, at) => markers.push({ name, at });
  const live = (seconds, changes = {}, watch = () => {}, dt = 1 / 60) => {
    Object.assign(frame, changes);
    for (let step = 0; step < Math.round(seconds / dt); step++) {
      frame.x += frame.vx * dt;
      frame.z += frame.vz * dt;
      view.update(0, frame, dt);
      watch();
    }
  };
  return { live, markers, frame };
}

describe('a hero', () => {
  it.each([
    ['forwards', 0, HERO.runSpeed],
    ['at a sprint', 0, HERO.sprintSpeed],
    ['sideways', HERO.runSpeed, 0],
    ['backwards', 0, -HERO.runSpeed],
    ['slowly', 0, HERO.runSpeed / 2],
  ])('plants its feet when running %s', (_, vx, vz) => {
    const { live } = enter();
    const [dt, speeds] = [1 / 120, []];
    live(1, { vx, vz });
    let before = boneAt(LEFT.foot);
    const watch = () => {
      const foot = boneAt(LEFT.foot);
      if (foot.y < 0.09) speeds.push(Math.hypot(foot.x - before.x, foot.z - before.z) / dt);
      before = foot;
    };
    live(2, {}, watch, dt);
    expect(speeds.length).toBeGreaterThan(15);
    expect(speeds.toSorted((a, b) => a - b)[speeds.length >> 1]).toBeLessThan(Math.hypot(vx, vz) * 0.25);
  });

  it('reports footfalls on the ground, left and right in turn, and none when still or in the air', () => {
    const { live, markers } = enter();
    live(2);
    live(1, { vz: HERO.runSpeed, grounded: false });
    expect(markers).toEqual([]);
    live(0.5, { grounded: true });
    markers.length = 0;
    live(3);
    expect(markers.map(({ name }) => name)).toEqual(Array(10).fill('footfall'));
    for (const [index, { at }] of markers.entries()) {
      expect(at.y).toBeLessThan(0.15);
      if (index > 0) expect(Math.sign(at.x)).toBe(-Math.sign(markers[index - 1].at.x));
    }
  });

  it('throws with each hand in turn, and its legs run on undisturbed', () => {
    const runWhile = (act) => {
      const { live, markers } = enter();
      for (let beat = 0; beat < 4; beat++) {
        act();
        live(0.25, { vz: HERO.runSpeed });
      }
      return {
        foot: boneAt(RIGHT.foot),
        sides: markers.filter(({ name }) => name === 'release').map(({ at }) => Math.sign(at.x)),
      };
    };
    const [plain, throwing] = [runWhile(() => {}), runWhile(() => view.play(0, 'throw'))];
    expect(throwing.sides).toEqual([-1, 1, -1, 1]);
    expect(throwing.foot).toEqual(plain.foot);
  });

  it('falls when down, kneels to revive, and stands again, with no jump between frames', () => {
    const { live } = enter();
    live(0.5);
    let before = boneAt(Bone.Head);
    const heightAfter = (changes) => {
      live(1.5, changes, () => {
        expect(boneAt(Bone.Head).distanceTo(before)).toBeLessThan(0.13);
        before = boneAt(Bone.Head);
      });
      return before.y;
    };
    expect(heightAfter({ down: true })).toBeLessThan(0.5);
    expect(heightAfter({ down: false })).toBeGreaterThan(1.4);
    expect(heightAfter({ reviving: true })).toBeCloseTo(1, 0);
    expect(heightAfter({ reviving: false })).toBeGreaterThan(1.4);
  });

  it.each([0.001, 1 / 60, 2])('trails its scarf at full length after a teleport, with frames of %f s', (dt) => {
    const { live, frame } = enter();
    const [{ firstBone, nodes, link }] = TAILS;
    live(0.5);
    live(Math.max(1, dt), { x: 80, vz: HERO.sprintSpeed }, undefined, dt);
    const [knot, tip] = [boneAt(firstBone), boneAt(firstBone + nodes - 1)];
    expect(knot.distanceTo(new Vector3(frame.x, 1.3, frame.z))).toBeLessThan(0.6);
    expect(knot.z - tip.z).toBeGreaterThan(0.5);
    expect(knot.distanceTo(tip)).toBeLessThanOrEqual((nodes - 1) * link);
  });

  it('is drawn only between its first update and its removal, whoever else comes and goes', () => {
    const { live, frame } = enter();
    const seatsDrawn = () =>
      Array.from({ length: geometry.instanceCount }, (_, at) => geometry.attributes.wearing.getW(at));
    expect(seatsDrawn()).toEqual([]);
    live(0.1);
    view.add(5);
    view.update(5, frame, 0.1);
    expect(seatsDrawn()).toEqual([0, 5]);
    view.remove(0);
    view.update(0, frame, 0.1);
    expect(seatsDrawn()).toEqual([5]);
    view.remove(5);
    expect(seatsDrawn()).toEqual([]);
  });

  it('keeps to its triangle budget', () => {
    expect(geometry.attributes.position.count / 3).toBeLessThanOrEqual(2800);
  });
});

describe('a hero in a fight', () => {
  const bladeOf = () => posed[KATANA_BONES.blade];
  const tip = () => new Vector3(0, 1, 0).applyMatrix4(bladeOf());
  const isShown = (bone) => posed[bone].getMaxScaleOnAxis() > 0.5;
  const act = (action, key = 0, yaw = 0) => ({ act: { action, key, seconds: 0, yaw } });

  function enterArmed() {
    const hero = enter();
    hero.live(0.5, { weapon: Weapon.Katana });
    return hero;
  }

  it('has no katana until armed, wears it on the back, and draws it into the hand', () => {
    const { live } = enter();
    const shownWith = (weapon) => {
      live(0.4, { weapon });
      return [KATANA_BONES.scabbard, KATANA_BONES.hilt, KATANA_BONES.blade].map(isShown);
    };
    expect(shownWith(Weapon.None)).toEqual([false, false, false]);
    expect(shownWith(Weapon.Shuriken)).toEqual([true, true, false]);
    expect(shownWith(Weapon.Katana)).toEqual([true, true, true]);
    expect(boneAt(KATANA_BONES.hilt).distanceTo(boneAt(RIGHT.hand))).toBeLessThan(0.1);
  });

  it.each(KATANA_CHAIN.strikes.map(({ name, hitSeconds }, key) => [name, key, hitSeconds]))(
    'has its blade out in front as the %s lands',
    (_, key, hitSeconds) => {
      const { live } = enterArmed();
      let furthest = 0;
      live(hitSeconds - 0.02, act(Action.Strike, key));
      live(0.09, {}, () => (furthest = Math.max(furthest, tip().z)));
      expect(furthest).toBeGreaterThan(1.1);
    },
  );

  it('holds still for a hit-stop, and then catches up', () => {
    const tipsOf = (stopSeconds) => {
      const { live } = enterArmed();
      live(0.1, act(Action.Strike, Cut.Slash));
      view.hitStop(0, stopSeconds);
      return [0.08, 0.4].map((seconds) => {
        live(seconds);
        return tip();
      });
    };
    const [free, stopped] = [tipsOf(0), tipsOf(0.08)];
    expect(stopped[0].distanceTo(free[0])).toBeGreaterThan(1);
    expect(stopped[1].distanceTo(free[1])).toBeLessThan(0.05);
  });

  it('dodges the way that it goes, and ends upright', () => {
    const [ahead, left, back, right] = [0, 0.5, 1, -0.5].map((turn) => {
      const { live } = enterArmed();
      live(0.1, act(Action.Dodge, 0, turn * Math.PI));
      const lean = boneAt(Bone.Head).sub(boneAt(Bone.Hips));
      live(DODGE.seconds - 0.1);
      live(0.3, { act: undefined });
      expect(boneAt(Bone.Head).y).toBeGreaterThan(1.3);
      return lean;
    });
    expect([ahead.z, left.x, -back.z, -right.x].map(Math.sign)).toEqual([1, 1, 1, 1]);
  });

  it('carries what it aims, the claw while it casts, and Curse Armour only while that lasts', () => {
    const { live } = enterArmed();
    const carriedWith = (changes) => {
      const things = new Set();
      live(1, changes);
      view.onCarried = (thing) => things.add(thing);
      live(1 / 60);
      view.onCarried = undefined;
      return [...things];
    };
    expect(carriedWith(act(Action.Aim, LOB_IDS.indexOf('bomb')))).toEqual(['bomb']);
    expect(carriedWith(act(Action.Cast, SKILL_IDS.indexOf('rupture')))).toEqual(['claw']);
    expect(carriedWith({ act: undefined, armoured: true })).toEqual(['shard']);
    expect(carriedWith({ armoured: false })).toEqual([]);
  });
});

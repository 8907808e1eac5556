import fc from 'fast-check';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { NINJA_BODY, NINJA_STANCE } from '#client/art/ninja/ninja-body.ts';
import { BONE_COUNT, LEFT, RIGHT, solveBones } from './biped.ts';
import { Clip, withOtherSide } from './clip.ts';
import { createPose } from './pose.ts';

function posed(data, progress, weight) {
  const pose = createPose(NINJA_STANCE);
  new Clip({ seconds: 1, ...data }).apply(pose, progress, weight);
  return pose;
}

const BOB = [
  { at: 0.1, hips: [0, 1, 0] },
  { at: 0.4, hips: [0, 2, 0] },
  { at: 0.7, hips: [0, 0, 0] },
];

describe('a clip', () => {
  it('blends the channels that it names by its weight, and leaves the rest', () => {
    const pose = posed({ keys: BOB }, 0.4, 0.5);
    expect(pose.hips.y).toBeCloseTo((NINJA_STANCE.hips[1] + 2) / 2);
    expect(pose.leftFoot.toArray()).toEqual(NINJA_STANCE.leftFoot);
  });

  it('can add to the pose beneath', () => {
    expect(posed({ keys: BOB, adds: true }, 0.4, 0.5).hips.y).toBeCloseTo(NINJA_STANCE.hips[1] + 1);
  });

  it('holds its last pose, or loops without a seam', () => {
    expect(posed({ keys: BOB }, 7.4).hips.y).toBe(0);
    const heightAt = (progress) => posed({ keys: BOB, loops: true }, progress).hips.y;
    expect(heightAt(7.4)).toBeCloseTo(2);
    expect(heightAt(0.9999)).toBeCloseTo(heightAt(0));
  });

  it('gives the other leg the same stride half a cycle later', () => {
    const keys = withOtherSide([
      { at: 0, leftFoot: [1, 0, 1] },
      { at: 0.75, leftFoot: [1, 1, -1] },
    ]);
    expect(posed({ keys, loops: true }, 0.25).rightFoot.toArray()).toEqual([-1, 1, -1]);
  });

  it('reports a marker once a loop, however the frames fall', () => {
    const clip = new Clip({ seconds: 1, loops: true, keys: [], markers: [{ at: 0.25, name: 'step', bone: 0 }] });
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 64 })), (steps) => {
        let [progress, reports] = [0, 0];
        for (const step of steps) clip.passMarkers(progress, (progress += step / 64), () => reports++);
        expect(reports).toBe(Math.max(0, Math.ceil(progress - 0.25)));
      }),
      { seed: 1 },
    );
  });
});

describe('a limb', () => {
  it('reaches what it can, and never stretches', () => {
    const offset = fc.double({ min: -1, max: 1, noNaN: true });
    const bones = Array.from({ length: BONE_COUNT }, () => new Matrix4());
    const joint = (bone) => new Vector3().setFromMatrixPosition(bones[bone]);
    fc.assert(
      fc.property(offset, offset, offset, (x, y, z) => {
        const pose = createPose({ ...NINJA_STANCE, leftFoot: [x, y * 0.5, z], rightHand: [x - 0.01, y, z] });
        solveBones(pose, NINJA_BODY, bones);
        expect(joint(LEFT.thigh).distanceTo(joint(LEFT.shin))).toBeCloseTo(NINJA_BODY.thigh);
        expect(joint(LEFT.shin).distanceTo(joint(LEFT.foot))).toBeCloseTo(NINJA_BODY.shin);
        expect(joint(RIGHT.forearm).distanceTo(joint(RIGHT.hand))).toBeCloseTo(NINJA_BODY.forearm);
        const short = Math.max(0, joint(LEFT.thigh).distanceTo(pose.leftFoot) - NINJA_BODY.thigh - NINJA_BODY.shin);
        expect(joint(LEFT.foot).distanceTo(pose.leftFoot)).toBeCloseTo(short, 2);
      }),
      { seed: 2 },
    );
  });
});

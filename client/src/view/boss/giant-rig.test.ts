import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { BONES } from '#client/art/boss/giant-builder.ts';
import { buildGiant } from '#client/art/boss/giant-model.ts';
import { blowsBetween, endTick } from '#shared/boss/act.ts';
import { blowPoint } from '#shared/boss/arm.ts';
import { ACT_IDS } from '#shared/boss/clips.ts';
import { poseAt } from '#shared/boss/pose.ts';
import { GIANT } from '#shared/content/boss.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { footOf, placeBones } from './giant-rig.ts';

const LAIR = { at: vec3(5, 8, 5), yaw: 0 };
const STILL = { fromTick: 0, pace: 1, fromX: 5, fromZ: 5, fromYaw: 0, x: 5, z: 5, yaw: 0, aimX: 6, aimZ: 11 };
const geometry = buildGiant();

function bonesAt(acts, clock) {
  const pose = poseAt(LAIR, acts, clock);
  return placeBones(pose, [footOf(pose, acts, clock, 1), footOf(pose, acts, clock, -1)], 0);
}

it.each([
  [6, 11],
  [12, 7],
  [4, 9.5],
])('draws the fist on the floor where its damage is, aimed at %d, %d', (aimX, aimZ) => {
  const acts = [{ ...STILL, id: 'smash', aimX, aimZ }];
  const [{ tick }] = blowsBetween(acts, 0, Infinity);
  const { position, skinIndex } = geometry.attributes;
  const bone = bonesAt(acts, tick).leftFist;
  const fist = Array.from({ length: position.count }, (_, vertex) => vertex)
    .filter((vertex) => BONES[skinIndex.getX(vertex)] === 'leftFist' && position.getY(vertex) > GIANT.forearm - 0.85)
    .map((vertex) => new Vector3().fromBufferAttribute(position, vertex).applyMatrix4(bone));
  const middle = fist.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(fist.length);
  expect(flatDistance(middle, blowPoint('fist', poseAt(LAIR, acts, tick)))).toBeLessThan(0.5);
  expect(Math.abs(Math.min(...fist.map(({ y }) => y)) - LAIR.at.y)).toBeLessThan(0.5);
});

it.each(ACT_IDS)('keeps a foot on the floor, and no bone flips, through %s', (id) => {
  const step = id === 'stride' || id === 'smash' ? { x: 7, z: 8.4, yaw: 1.7, aimX: 12, aimZ: 7 } : {};
  const acts = [{ ...STILL, id, ...step }];
  let before = bonesAt(acts, 0);
  let [highest, sharpest] = [0, 1];
  for (let tick = 1; tick <= endTick(acts[0]); tick++) {
    const bones = bonesAt(acts, tick);
    highest = Math.max(highest, Math.min(bones.leftFoot.elements[13], bones.rightFoot.elements[13]) - LAIR.at.y);
    for (const bone of BONES) {
      const [was, is] = [before, bones].map((placed) => new Vector3().setFromMatrixColumn(placed[bone], 0));
      sharpest = Math.min(sharpest, was.dot(is));
    }
    before = bones;
  }
  expect(highest).toBeLessThan(0.35);
  expect(sharpest).toBeGreaterThan(0.8);
});

it('has under 7,000 triangles', () => {
  expect(geometry.attributes.position.count / 3).toBeLessThan(7000);
});

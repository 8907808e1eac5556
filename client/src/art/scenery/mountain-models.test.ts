import { Box3, Color, Mesh, Raycaster, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { layCourse } from '#shared/content/escape/lay-course.ts';
import { vec3 } from '#shared/core/math.ts';
import { bridgeJoints, rockRings } from '#shared/world/mountain-structures.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { structureSolids } from '#shared/world/structures.ts';
import { modelOf } from './catalogue.ts';
import { SceneryBuilder } from './scenery-builder.ts';
import { SIGNALS } from './signals.ts';

const { trail, landmarks } = layCourse();
const structures = [
  ...[...trail.structures.values()].flat(),
  ...trail.movers.flatMap((mover) => mover.structures),
  ...landmarks,
];
const DOWN = new Vector3(0, -1, 0);
/** Near and far. */
const BUDGETS = {
  crag: [9000, 2000],
  veinedRock: [7500, 2000],
  caveRoof: [4000, 800],
  bridge: [3500, 1400],
  stair: [4800, 1400],
  log: [400, 200],
  wall: [1600, 200],
  wirePost: [900, 700],
  mushroom: [600, 600],
  shelf: [800, 400],
  shrine: [3000, 1400],
};

/** Every one of a rare kind, and an even sample of a common one. */
function sampleOf(kind) {
  const all = structures.filter((structure) => structure.kind === kind);
  const each = process.env.LONG_TESTS ? 1 : Math.ceil(all.length / (kind === 'crag' ? 14 : 3));
  return all.filter((_, index) => index % each === 0);
}

function build(structure, detail) {
  const builder = new SceneryBuilder(detail, 1);
  modelOf(structure, 0).draw(builder);
  return new Mesh(builder.toGeometry());
}

const models = Object.keys(BUDGETS).flatMap((kind) =>
  sampleOf(kind).map((structure) => ({ structure, near: build(structure, 'near'), far: build(structure, 'far') })),
);
const modelsOf = (...kinds) => models.filter(({ structure }) => kinds.includes(structure.kind));
const trianglesOf = ({ geometry }) => geometry.getAttribute('position').count / 3;
const heightAt = (mesh, x, z) => new Raycaster(new Vector3(x, 200, z), DOWN).intersectObject(mesh)[0].point.y;

function glowsIn({ geometry }, paint) {
  const wanted = new Vector3(...new Color(paint)).normalize();
  const { color, glow } = geometry.attributes;
  const seen = new Vector3();
  for (let vertex = 0; vertex < glow.count; vertex++) {
    if (glow.getX(vertex) > 0.5 && seen.fromBufferAttribute(color, vertex).angleTo(wanted) < 0.01) return true;
  }
  return false;
}

describe.each(Object.entries(BUDGETS))('a %s', (kind, [nearBudget, farBudget]) => {
  it('keeps to its budget of triangles', () => {
    expect(modelsOf(kind)).not.toEqual([]);
    for (const { near, far } of modelsOf(kind)) {
      expect(trianglesOf(near)).toBeLessThanOrEqual(nearBudget);
      expect(trianglesOf(far)).toBeLessThanOrEqual(Math.min(farBudget, trianglesOf(near)));
    }
  });

  it('covers its solids, near and far', () => {
    for (const { structure, near, far } of modelsOf(kind)) {
      for (const { geometry } of [near, far]) {
        const drawn = new Box3().setFromBufferAttribute(geometry.getAttribute('position')).expandByScalar(0.25);
        // A rock's root is in the mountain, so only its top is asked for.
        const corners = structure.outline
          ? rockRings(structure)[1]
          : structureSolids({ ...structure, at: vec3(), yaw: 0, scale: 1 }).flatMap((solid) =>
              Object.values(solidBounds(solid)),
            );
        expect(corners.filter((corner) => !drawn.containsPoint(corner))).toEqual([]);
      }
    }
  });
});

it('draws the top of a rock where feet stand, right out to its edge', () => {
  for (const { structure, near, far } of modelsOf('crag', 'veinedRock')) {
    const { outline, height } = structure;
    for (const [index, from] of outline.entries()) {
      const edge = new Vector3().copy({ ...from, y: 0 }).lerp({ ...outline[(index + 1) % outline.length], y: 0 }, 0.37);
      for (const mesh of [near, far]) {
        const hits = new Raycaster(new Vector3(edge.x * 0.98, height + 0.01, edge.z * 0.98), DOWN).intersectObject(
          mesh,
        );
        expect(hits[0].point.y).toBeCloseTo(height, 1);
      }
    }
  }
});

it('draws the sides of a rock within a hand of where hands take them', () => {
  for (const { structure, near } of modelsOf('crag', 'veinedRock')) {
    const [bottom, top] = rockRings(structure).map((ring) => ring.map((corner) => new Vector3().copy(corner)));
    const reached = Math.min(structure.spread === 1 ? 12 : 3.4, structure.height * 0.7);
    for (const [index, from] of top.entries()) {
      const next = (index + 1) % top.length;
      const out = Triangle.getNormal(from, bottom[index], top[next], new Vector3());
      for (const share of [0.3, 0.6, 1]) {
        const [high, low] = [top, bottom].map((ring) => ring[index].clone().lerp(ring[next], 0.45));
        const face = high.lerp(low, (reached * share) / structure.height);
        const [hit] = new Raycaster(face.clone().addScaledVector(out, 0.6), out.clone().negate()).intersectObject(near);
        expect(hit.point.distanceTo(face)).toBeLessThan(0.35);
      }
    }
  }
});

it('lays planks and steps where feet stand', () => {
  for (const { structure, near } of modelsOf('bridge', 'stair')) {
    const { kind, length, rise } = structure;
    const line =
      kind === 'bridge'
        ? bridgeJoints(structure).slice(1, -1)
        : [0.1, 0.43, 0.8].map((share) => vec3(0, rise * share, length * share));
    for (const { y, z } of line) {
      // Either side of a gap between planks.
      const hits = [-0.06, 0.06].flatMap((step) =>
        new Raycaster(new Vector3(0.3, y + 1, z + step), DOWN).intersectObject(near),
      );
      expect(Math.abs(Math.max(...hits.map(({ point }) => point.y)) - y)).toBeLessThan(0.15);
    }
  }
});

it('draws a barrier as high as it is', () => {
  for (const { structure, near } of modelsOf('log', 'wall')) {
    const { max } = solidBounds(structureSolids({ ...structure, at: vec3() })[0]);
    expect(Math.abs(heightAt(near, 0.33, 0.02) - max.y)).toBeLessThan(0.12);
  }
});

it('gives each signal colour to one kind alone, near and far', () => {
  const promises = { wirePost: ['wire'], veinedRock: ['hold'], mushroom: ['bounce'], shelf: ['ledge'] };
  for (const { structure, near, far } of models) {
    for (const mesh of [near, far]) {
      const shown = Object.keys(SIGNALS).filter((signal) => glowsIn(mesh, SIGNALS[signal]));
      expect(shown, structure.kind).toEqual(promises[structure.kind] ?? []);
    }
  }
});

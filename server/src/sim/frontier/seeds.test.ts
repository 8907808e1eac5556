import { expect, test } from 'vitest';
import { nodeUnder, NONE } from '#server/nav/graph.ts';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { ROAD, STREWINGS } from '#shared/content/frontier/plan.ts';
import { targetCount } from '#shared/content/frontier/scatter.ts';
import { angleBetween, flatDistance, vec3, yawOf } from '#shared/core/math.ts';
import { isWild, WILD } from '#shared/world/frontier-structures.ts';
import { distanceToRoad, roadLength, roadPoint } from '#shared/world/road.ts';
import { propSolid } from '#shared/world/fixtures.ts';
import { solidBounds, toWorld } from '#shared/world/solid.ts';
import { structureSolids } from '#shared/world/structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { costAt } from '#server/nav/flow-field.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const SEEDS = seeds(process.env.LONG_TESTS ? 500 : 24);
const BAKED_SEEDS = seeds(process.env.LONG_TESTS ? 500 : 3);
/** What is higher than this over the road is over every monster's head. */
const HEADROOM = 5;

const radiusOf = ({ kind, scale }) => WILD[kind].reach * scale;

function slopeDegrees(terrain, { x, z }) {
  const normal = vec3();
  terrainHeight(terrain, x, z, normal);
  return (Math.acos(normal.y) * 180) / Math.PI;
}

function distanceToBox({ center, half, yaw }, { x, z }) {
  const local = toWorld(vec3(), -yaw, vec3(x - center.x, 0, z - center.z));
  return Math.hypot(Math.max(Math.abs(local.x) - half.x, 0), Math.max(Math.abs(local.z) - half.z, 0));
}

test.for(SEEDS)('seed %i has a smooth, clear road, and trees and rocks that keep their rules', (seed) => {
  const { road, terrain, structures, solids, props, signs, halfSize } = createFrontier(seed);
  const { points, halfWidth } = road;
  const headings = points.slice(1).map((to, index) => yawOf(to.x - points[index].x, to.z - points[index].z));
  const sharpest = Math.max(...headings.slice(1).map((yaw, index) => Math.abs(angleBetween(headings[index], yaw))));
  expect(1 / sharpest).toBeGreaterThan(halfWidth + 2);
  expect(points.slice(1).every((to, at) => to.x > points[at].x && flatDistance(to, points[at]) > 0.99)).toBe(true);
  expect(roadLength(road)).toBeGreaterThan(ROAD.totalSwing[0] + 30);
  const lanes = points.flatMap((_, along) => [-halfWidth, 0, halfWidth].map((aside) => roadPoint(road, along, aside)));
  expect(Math.max(...lanes.map((point) => slopeDegrees(terrain, point)))).toBeLessThan(15);

  const boxes = [...solids, ...props.map(propSolid)].filter(
    (solid) => solid.shape === 'box' && solidBounds(solid).min.y < HEADROOM,
  );
  expect(boxes.filter((box) => points.some((point) => distanceToBox(box, point) < halfWidth))).toEqual([]);
  expect(signs.filter(({ at }) => distanceToRoad(road, at.x, at.z) < halfWidth)).toEqual([]);

  const wild = structures.filter(isWild);
  const others = structures.flatMap((one) => (isWild(one) ? [] : structureSolids(one)));
  const breaksARule = (thing) => {
    const { at } = thing;
    const radius = radiusOf(thing);
    return (
      at.y !== terrainHeight(terrain, at.x, at.z) ||
      slopeDegrees(terrain, at) > 15 ||
      Math.max(Math.abs(at.x), Math.abs(at.z)) + radius > halfSize ||
      points.some((point) => flatDistance(point, at) < halfWidth + radius) ||
      wild.some((other) => other !== thing && flatDistance(other.at, at) < radius + radiusOf(other)) ||
      others.some((solid) => solid.shape === 'box' && distanceToBox(solid, at) < radius)
    );
  };
  expect(wild.filter(breaksARule)).toEqual([]);
  for (const strewing of STREWINGS) {
    expect(wild.filter(({ kind }) => kind === strewing.kind).length).toBeGreaterThan(0.95 * targetCount(strewing));
  }
});

test.for(BAKED_SEEDS)('on seed %i every metre of road is on the navmesh, with a way on to the base', async (seed) => {
  const { level, graph, bareField } = await bakeForTests(createFrontier(seed));
  const { road, terrain, starts } = level;
  const lanes = road.points.flatMap((_, along) => [-2, 0, 2].map((aside) => roadPoint(road, along, aside)));
  const isCutOff = ({ x, z }) => {
    const node = nodeUnder(graph, x, terrainHeight(terrain, x, z) + 0.5, z);
    return node === NONE || costAt(bareField, node) === Infinity;
  };
  expect([...lanes, ...starts].filter(isCutOff)).toEqual([]);
});

test('there are slopes to refuse, growth thickens away from the road, and no two things are alike', () => {
  const { road, terrain, structures, halfSize } = createFrontier(1);
  const wild = structures.filter(isWild);
  const spots = seeds(halfSize ** 2).map((at) =>
    vec3(((at % halfSize) + 0.3) * 2 - halfSize, 0, (Math.floor(at / halfSize) + 0.3) * 2 - halfSize),
  );
  expect(spots.filter((spot) => slopeDegrees(terrain, spot) > 15).length).toBeGreaterThan(spots.length / 20);
  const densityBetween = (near, far) => {
    const isThere = ({ x, z }) => distanceToRoad(road, x, z) > near && distanceToRoad(road, x, z) < far;
    return wild.filter(({ at }) => isThere(at)).length / spots.filter(isThere).length;
  };
  expect(densityBetween(24, Infinity)).toBeGreaterThan(2 * densityBetween(7, 13));
  for (const key of ['scale', 'yaw', 'hue']) expect(new Set(wild.map((thing) => thing[key])).size).toBe(wild.length);
});

test('a seed repeats its level, and another seed makes another', () => {
  const digest = (seed) => JSON.stringify(createFrontier(seed));
  expect(digest(5)).toBe(digest(5));
  expect(createFrontier(5).road.points).not.toEqual(createFrontier(6).road.points);
});

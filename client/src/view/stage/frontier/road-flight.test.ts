import { expect, test } from 'vitest';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { distance, flatDistance } from '#shared/core/math.ts';
import { GATEWAY, isWild, WILD } from '#shared/world/frontier-structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { introFlight } from '#client/view/stage/flights.ts';

/** Of the tallest tree at scale 1. */
const TREE_HEIGHT = 7.8;
const EAVES = 2;

test.for([1, 2, 3, 4, 5, 6])('over seed %i the intro clears the ground, the trees and the gate', (seed) => {
  const level = createFrontier(seed);
  const path = Array.from({ length: 241 }, (_, step) => introFlight(level, step / 240).position);
  const gate = level.structures.find(({ kind }) => kind === 'gateway');
  const wild = level.structures.filter(isWild);
  const isBlocked = (point) =>
    point.y < terrainHeight(level.terrain, point.x, point.z) + 1.5 ||
    (point.x > gate.at.x - GATEWAY.halfDepth - EAVES && point.y > GATEWAY.clearance) ||
    wild.some(
      ({ kind, at, scale }) =>
        flatDistance(at, point) < WILD[kind].reach * scale && point.y < at.y + TREE_HEIGHT * scale,
    );
  expect(path.filter(isBlocked)).toEqual([]);
  expect(distance(path.at(-1), level.starts[0])).toBeLessThan(5);
});

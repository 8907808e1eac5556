import { describe, expect, it } from 'vitest';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { PROPS } from '#shared/content/props.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { surfaceAt } from '#shared/world/paving.ts';
import { rectangle, solidBounds, solidMesh, toWorld } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { FORT_HALF } from './plan.ts';
import { createTown } from './town.ts';

const town = createTown();
const houses = town.structures.filter((structure) => structure.kind === 'house');
const slopeDegrees = (normal) => (Math.acos(normal.y) * 180) / Math.PI;

function facesOf(solid) {
  const { positions, indices } = solidMesh(solid);
  const corner = (at) => vec3(...positions.subarray(indices[at] * 3, indices[at] * 3 + 3));
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    const [a, b, c] = [corner(face * 3), corner(face * 3 + 1), corner(face * 3 + 2)];
    const [u, v] = [b, c].map((point) => vec3(point.x - a.x, point.y - a.y, point.z - a.z));
    const cross = [u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x];
    return { point: a, normal: vec3(...cross.map((part) => part / Math.hypot(...cross))) };
  });
}

const volumes = town.solids.map((solid) => ({ ...solidBounds(solid), faces: facesOf(solid) }));

/** The faces of the solid that holds a point, each with the point's depth behind it. */
function solidAt({ x, y, z }, margin = 0) {
  return volumes
    .filter(({ min, max }) => x > min.x - 1 && x < max.x + 1 && z > min.z - 1 && z < max.z + 1)
    .map(({ faces }) =>
      faces.map(({ point, normal }) => ({
        normal,
        depth: normal.x * (point.x - x) + normal.y * (point.y - y) + normal.z * (point.z - z),
      })),
    )
    .find((faces) => faces.every(({ depth }) => depth > -margin));
}

function isOpen(x, z, margin) {
  return !solidAt(vec3(x, terrainHeight(town.terrain, x, z) + 1, z), margin);
}

function squareOf(halfX, halfZ, step = 1) {
  const places = [];
  for (let x = -halfX; x <= halfX; x += step) for (let z = -halfZ; z <= halfZ; z += step) places.push({ x, z });
  return places;
}

describe('the town', () => {
  it('is the same every time', () => {
    expect(JSON.stringify(createTown())).toBe(JSON.stringify(town));
  });

  it('leaves the ground for the fort level and empty', () => {
    const reachesIn = ({ min, max }) =>
      min.x < FORT_HALF && max.x > -FORT_HALF && min.z < FORT_HALF && max.z > -FORT_HALF;
    expect(squareOf(FORT_HALF, FORT_HALF).filter(({ x, z }) => terrainHeight(town.terrain, x, z) !== 0)).toEqual([]);
    expect(volumes.filter(reachesIn)).toEqual([]);
    expect(town.props.filter(({ at }) => Math.max(Math.abs(at.x), Math.abs(at.z)) < FORT_HALF + 1.5)).toEqual([]);
  });

  it('has gentle rises, with the starts on one of them', () => {
    const slopes = squareOf(100, 100).map(({ x, z }) => {
      const normal = vec3();
      terrainHeight(town.terrain, x + 0.3, z + 0.3, normal);
      return slopeDegrees(normal);
    });
    expect(slopes.filter((slope) => slope >= 25)).toEqual([]);
    expect(Math.min(...town.terrain.heights)).toBe(0);
    expect(town.starts).toHaveLength(MAX_PLAYERS);
    expect(town.starts.filter(({ x, y, z }) => y < 1.8 || !isOpen(x, z, 0.9))).toEqual([]);
  });

  it('keeps each spawner, and the paved street from it to the Nexus, open', () => {
    expect(town.spawners).toHaveLength(4);
    for (const { center, half } of town.spawners) {
      expect(squareOf(half.x, half.z).filter(({ x, z }) => !isOpen(center.x + x, center.z + z, 0.3))).toEqual([]);
      const street = squareOf(4.5, 44).map(({ x, z }) =>
        toWorld(vec3(center.x / 2, 0, center.z / 2), Math.atan2(center.x, center.z), vec3(x, 0, z)),
      );
      expect(street.filter(({ x, z }) => !isOpen(x, z, 0) || surfaceAt(town, x, z) !== 'stone')).toEqual([]);
    }
    expect(surfaceAt(town, 18, 18)).toBe('grass');
  });

  it('has a leap from open ground onto a walkable roof of every house', () => {
    expect(houses.length).toBeGreaterThanOrEqual(50);
    expect(town.links.filter(({ from }) => !isOpen(from.x, from.z, 0.5))).toEqual([]);
    for (const house of houses) {
      const landings = town.links
        .map(({ to }) => to)
        .filter((to) => flatDistance(to, house.at) < house.depth / 2 + 0.5);
      expect(landings.length).toBeGreaterThanOrEqual(house.storeys);
      for (const landing of landings) {
        const underfoot = solidAt({ ...landing, y: landing.y - 0.05 }).toSorted((a, b) => a.depth - b.depth)[0];
        expect(slopeDegrees(underfoot.normal)).toBeLessThan(35);
        expect([0.05, 1.8].filter((rise) => solidAt({ ...landing, y: landing.y + rise }))).toEqual([]);
      }
    }
  });

  it('has no closed pocket of ground', () => {
    const unreached = new Set(
      squareOf(99, 99)
        .filter(({ x, z }) => isOpen(x, z, 0.5))
        .map(({ x, z }) => x * 1000 + z),
    );
    const queue = [0];
    for (const place of queue)
      queue.push(...[1, -1, 1000, -1000].map((step) => place + step).filter((next) => unreached.delete(next)));
    expect([...unreached]).toEqual([]);
  });

  it('strews props that touch nothing, with several of each kind near the Nexus', () => {
    for (const prop of town.props) {
      const { half } = PROPS[prop.kind];
      const corners = rectangle(half.x, 0, half.z).map((corner) => toWorld(prop.at, prop.yaw, corner));
      expect(corners.filter(({ x, z }) => !isOpen(x, z, 0.2))).toEqual([]);
      expect(town.props.filter((other) => flatDistance(other.at, prop.at) < 2.9)).toEqual([prop]);
    }
    for (const kind of Object.keys(PROPS)) {
      const near = town.props.filter((prop) => prop.kind === kind && flatDistance(prop.at, town.nexus) < 45);
      expect(near.length).toBeGreaterThanOrEqual(4);
    }
  });
});

import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createEscape } from '#shared/content/escape/escape.ts';
import { createTown } from '#shared/content/town/town.ts';
import { distance, flatDistance } from '#shared/core/math.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { volumeContains } from '#shared/world/trigger.ts';
import { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { introFlight, titleFlight } from './flights.ts';
import { placeModels } from './placements.ts';

const town = createTown();
const sample = (count, pose) => Array.from({ length: count + 1 }, (_, step) => pose(step / count).position);
const intro = sample(240, (share) => introFlight(town, share));
const title = sample(240, (share) => titleFlight(town, share * 240));

const boundsByKey = new Map();
const obstacles = placeModels(town).map(({ model, matrix }) => {
  if (!boundsByKey.has(model.key)) {
    const builder = new SceneryBuilder('far', 1);
    model.draw(builder);
    boundsByKey.set(model.key, new Box3().setFromBufferAttribute(builder.toGeometry().getAttribute('position')));
  }
  return { key: model.key, bounds: boundsByKey.get(model.key), toModel: matrix.clone().invert() };
});

describe.each([
  ['intro', intro],
  ['title', title],
])('the %s flight', (_, path) => {
  it('stays above the ground and passes through no model', () => {
    expect(path.filter(({ x, y, z }) => y < terrainHeight(town.terrain, x, z) + 1.5)).toEqual([]);
    const struck = obstacles.filter(({ bounds, toModel }) =>
      path.some((point) => bounds.distanceToPoint(new Vector3().copy(point).applyMatrix4(toModel)) < 0.3),
    );
    expect(struck.map(({ key }) => key)).toEqual([]);
  });

  it('never jumps', () => {
    expect(Math.max(...path.slice(1).map((point, step) => distance(point, path[step])))).toBeLessThan(1.5);
  });
});

it('ends the intro just behind the first start, facing the Nexus', () => {
  const { position, target } = introFlight(town, 1);
  expect(flatDistance(position, town.nexus) - flatDistance(town.starts[0], town.nexus)).toBeCloseTo(5);
  expect(flatDistance(position, town.starts[0])).toBeCloseTo(5);
  expect(flatDistance(target, town.nexus)).toBe(0);
});

it('flies down to the start of a route clear of the mountain and its spires', () => {
  const { terrain, solids, route } = createEscape();
  const level = { starts: [], route };
  const path = sample(240, (share) => introFlight(level, share));
  const bounds = [...solids, ...route.sections.flatMap((section) => section.solids)].map(solidBounds);
  const isBlocked = (point) =>
    point.y < terrainHeight(terrain, point.x, point.z) + 1.5 || bounds.some((box) => volumeContains(box, point));
  expect(path.filter(isBlocked)).toEqual([]);
  expect(distance(path.at(-1), route.checkpoints[0].at)).toBeLessThan(8);
});

import { describe, expect, it } from 'vitest';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { PROPS } from '#shared/content/props.ts';
import { SKILLS } from '#shared/content/skills.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { propSolid } from '#shared/world/fixtures.ts';
import { EDGE, isEdge } from '#shared/world/forest-structures.ts';
import { surfaceAt } from '#shared/world/paving.ts';
import { loadPhysics, Physics } from '#shared/world/physics.ts';
import { toWorld } from '#shared/world/solid.ts';
import { structureSolids } from '#shared/world/structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { createHunt } from './hunt.ts';
import { pathTo, PLACES, STREAM } from './plan.ts';
import { Vale } from './vale.ts';

await loadPhysics();
const forest = createHunt();
const vale = new Vale();
const edge = forest.structures.filter(isEdge);
const furniture = forest.structures.filter((structure) => !isEdge(structure));
const groundAt = ({ x, z }) => terrainHeight(forest.terrain, x, z);
const label = ({ kind, id, at }) => `${kind ?? id ?? 'place'} at ${at.x.toFixed(1)}, ${at.z.toFixed(1)}`;

/** Which of the things' solids each solid touches, by name. */
function physicsOf(things) {
  const physics = new Physics(forest.terrain);
  const owners = new Map(
    things.flatMap(({ thing, solids }) => solids.map((solid) => [physics.add(solid, { type: 'level' }), thing])),
  );
  return (solid) => physics.touching(solid, 0).flatMap((body) => owners.get(body) ?? []);
}

const things = [
  ...furniture.map((thing) => ({ thing, solids: structureSolids(thing) })),
  ...forest.props.map((thing) => ({ thing, solids: [propSolid(thing)] })),
];
const touches = physicsOf(things);

function openPlaces() {
  const places = [];
  for (let x = -forest.halfSize; x < forest.halfSize; x += 1) {
    for (let z = -forest.halfSize; z < forest.halfSize; z += 1) if (vale.depthAt({ x, z }) < 0) places.push({ x, z });
  }
  return places;
}

describe('the forest', () => {
  it('is the same every time', () => {
    expect(JSON.stringify(createHunt())).toBe(JSON.stringify(forest));
  });

  it('is sculpted from moss, earth and stone round a stream, with no open ground too steep to run on', () => {
    const places = openPlaces();
    const heights = places.map(groundAt);
    const steep = places.filter(({ x, z }) => {
      const normal = vec3();
      terrainHeight(forest.terrain, x + 0.3, z + 0.3, normal);
      return normal.y < Math.cos((35 * Math.PI) / 180);
    });
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(4);
    expect(steep).toEqual([]);
    expect(new Set(places.map(({ x, z }) => surfaceAt(forest, x, z)))).toEqual(
      new Set(['grass', 'earth', 'stone', 'water']),
    );
    expect(places.filter((place) => groundAt(place) < STREAM.surface && vale.distanceToStream(place) > 1.5)).toEqual(
      [],
    );
  });

  it('has an edge with no gap in it, inside the level', () => {
    const endOf = ({ at, yaw }, hand) => toWorld(at, yaw, vec3((hand * EDGE.length) / 2, 0, 0));
    for (const [index, length] of edge.entries()) {
      const next = edge[(index + 1) % edge.length];
      expect(flatDistance(length.at, next.at)).toBeLessThan(EDGE.length - 0.4);
      expect(flatDistance(endOf(length, -1), next.at)).toBeLessThan(EDGE.length / 2 + 0.2);
      expect(Math.max(Math.abs(length.at.x), Math.abs(length.at.z))).toBeLessThan(forest.halfSize - EDGE.depth);
    }
    expect(new Set(edge.map(({ kind }) => kind))).toEqual(new Set(['thicket', 'weir', 'cascade']));
  });

  it('has nothing that floats, or that stands out among the bamboo', () => {
    const standing = [...furniture, ...forest.props, ...forest.signs, ...forest.pickups];
    const probe = (at) => ({ shape: 'box', center: { ...at, y: at.y - 0.1 }, half: vec3(0.01, 0.05, 0.01), yaw: 0 });
    const floats = (thing) =>
      thing.at.y > groundAt(thing.at) + 0.01 && !touches(probe(thing.at)).some(({ kind }) => kind === 'terrace');
    expect(standing.filter((thing) => thing.kind !== 'footbridge' && floats(thing)).map(label)).toEqual([]);
    expect(standing.filter(({ at }) => vale.depthAt(at) > -0.4).map(label)).toEqual([]);
    const [{ at }] = furniture.filter(({ kind }) => kind === 'footbridge');
    for (const x of [-5.5, 5.5]) expect(groundAt({ x: at.x + x, z: at.z })).toBeCloseTo(at.y, 0);
  });

  it('has no two things in one place', () => {
    const standsOn = (a, b) => a.kind === 'terrace' && b.at.y > a.at.y + 1;
    const overlaps = things.flatMap(({ thing, solids }) =>
      solids
        .flatMap(touches)
        .filter((other) => other !== thing && !standsOn(thing, other) && !standsOn(other, thing))
        .map((other) => `${label(thing)} and ${label(other)}`),
    );
    expect(overlaps).toEqual([]);
  });

  it('has room wherever someone must stand', () => {
    const places = [
      ...forest.starts,
      ...forest.glades.flatMap(({ threshold, patrol }) => [threshold, ...(patrol?.points ?? [])]),
      ...forest.links.flatMap(({ from, to }) => [from, to]),
      ...[...forest.signs, ...forest.pickups].map(({ at }) => at),
    ];
    const body = (at) => ({ shape: 'box', center: { ...at, y: at.y + 1 }, half: vec3(0.4, 0.8, 0.4), yaw: 0 });
    expect(places.flatMap((at) => touches(body(at)).map((thing) => `${label({ at })} in ${label(thing)}`))).toEqual([]);
    expect(forest.starts).toHaveLength(MAX_PLAYERS);
  });

  it('has one weapon, things to throw before their lessons, and each thing that shatters', () => {
    const count = (things, kind) => things.filter((thing) => thing.kind === kind).length;
    expect(count(forest.pickups, 'weapon')).toBe(1);
    for (const item of ['bomb', 'caltrops']) {
      const { threshold } = forest.glades.find(({ lesson }) => lesson.action === item);
      const near = forest.pickups.filter(({ kind, at }) => kind === item && flatDistance(at, threshold) < 12);
      expect(near.length).toBeGreaterThanOrEqual(4);
    }
    for (const kind of Object.keys(PROPS).filter((id) => PROPS[id].drops))
      expect(count(forest.props, kind)).toBeGreaterThan(5);
    expect(count(furniture, 'torch')).toBeGreaterThan(30);
  });

  it('teaches every fighting action, on signs that nobody on the path can miss or read two of at once', () => {
    const text = forest.signs.map((sign) => sign.text).join(' ');
    for (const action of [
      'use',
      'attack',
      'swap',
      'guard',
      'caltrops',
      'bomb',
      'focus',
      'nextTarget',
      'dodge',
      'skills',
      'inventory',
      'slot1',
    ]) {
      expect(text).toContain(`{${action}}`);
    }
    for (const { name } of Object.values(SKILLS)) expect(text).toContain(name);
    const way = PLACES.slice(1).flatMap(pathTo);
    for (const sign of forest.signs) {
      expect(Math.min(...way.map((point) => flatDistance(point, sign.at)))).toBeLessThan(sign.radius + 3);
      expect(forest.signs.filter(({ at, radius }) => flatDistance(at, sign.at) < radius + 3).map(label)).toEqual([
        label(sign),
      ]);
    }
  });
});

import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { distance, flatDistance, vec3 } from '#shared/core/math.ts';
import { finish, inSlices } from '#shared/core/work.ts';
import { openField } from '#shared/world/testing.ts';
import fc from 'fast-check';
import { Raw } from 'recast-navigation';
import { expect, test } from 'vitest';
import { costAt } from './flow-field.ts';
import { nodePoint, nodeUnder, NONE } from './graph.ts';
import { Nav } from './nav.ts';

const baked = await bakeForTests(openField({ props: [{ kind: 'logs', at: vec3(30, 0, 0), yaw: 0 }] }));

/** The graph in terms of places, which do not depend on the order in which nodes were handed out. */
function describeGraph({ graph }) {
  const name = (node) => (node === NONE ? '' : JSON.stringify(nodePoint(graph, node)));
  const lines = [];
  for (let z = 4; z < 24; z++) {
    for (let x = 4; x < 24; x++) {
      for (let node = nodeUnder(graph, x, Infinity, z); node !== NONE; node = graph.below[node]) {
        const steps = Array.from(graph.step.subarray(node * 4, node * 4 + 4), name);
        const passages = (graph.passagesOut.get(node) ?? []).map((way) => `${name(way.to)}${way.blockers.length}`);
        lines.push([name(node), graph.flags[node], ...steps, ...passages].join());
      }
    }
  }
  return lines;
}

test('the Nexus is cut out of the graph and of the navmesh', () => {
  const { nav } = quietWorld(baked);
  expect(flatDistance(nav.standingPoint(vec3()), vec3())).toBeGreaterThan(NEXUS.radius);
  const path = nav.findPath(vec3(-10, 0, 0), vec3(10, 0, 0));
  expect(path.length).toBeGreaterThan(2);
  for (const corner of path) expect(flatDistance(corner, vec3())).toBeGreaterThan(NEXUS.radius);
  expect(nav.findPath(vec3(500, 0, 0), vec3(10, 0, 0))).toEqual([]);
});

test('a field gives true distances at every angle', () => {
  const { graph, bareField } = baked;
  for (let x = -60; x <= 60; x += 7) {
    const node = nodeUnder(graph, x, 1, -50);
    const metres = flatDistance(nodePoint(graph, node), vec3()) - NEXUS.radius;
    expect(Math.abs(costAt(bareField, node) - metres)).toBeLessThan(1.5);
  }
});

test('paths follow what is built and broken', () => {
  const world = quietWorld(baked);
  const landing = vec3(10, 3.1, 14);
  const shortfall = () => distance(world.nav.findPath(vec3(10, 0, -10), landing).at(-1) ?? vec3(), landing);
  const ramp = planAt(vec3(2, 0, 2), 'ramp', 0);
  addPiece(world, planAt(vec3(2, 1, 3), 'floor'), '', 1);
  expect(shortfall()).toBeGreaterThan(1);
  addPiece(world, ramp, '', 1);
  expect(shortfall()).toBeLessThan(0.3);
  removePieces(world, [ramp.slot], 'broken');
  expect(shortfall()).toBeGreaterThan(1);

  const pastProp = () => world.nav.findPath(vec3(30, 0, -6), vec3(30, 0, 6)).length;
  expect(pastProp()).toBeGreaterThan(2);
  world.nav.propChanged(0, false);
  expect(pastProp()).toBe(2);
});

test('after any run of building and breaking, the graph is that of the pieces left', () => {
  const cell = fc.record({ x: fc.integer({ min: 2, max: 4 }), y: fc.nat(1), z: fc.integer({ min: 2, max: 4 }) });
  const plan = fc.tuple(cell, fc.constantFrom(...PIECE_KINDS), fc.nat(3)).map((parts) => planAt(...parts));
  const changes = fc.array(fc.record({ plan, waits: fc.boolean() }), { minLength: 20, maxLength: 60 });
  const settle = (nav) => {
    for (let tick = 0; tick < 70; tick++) nav.step();
    return describeGraph(nav);
  };
  const agrees = (list) => {
    const [churned, direct] = [new Nav(baked, new Map()), new Nav(baked, new Map())];
    const standing = new Map();
    for (const change of list) {
      const old = standing.get(change.plan.slot);
      if (standing.delete(change.plan.slot)) churned.pieceRemoved(old);
      else churned.pieceAdded(standing.set(change.plan.slot, change.plan).get(change.plan.slot));
      if (change.waits) churned.step();
    }
    for (const left of standing.values()) direct.pieceAdded(left);
    expect(settle(churned)).toEqual(settle(direct));
  };
  fc.assert(fc.property(changes, agrees), { seed: 1, numRuns: 15 });
});

test('pieces that go together leave the very graph that they would one at a time', () => {
  const cell = fc.record({ x: fc.integer({ min: 2, max: 4 }), y: fc.nat(2), z: fc.integer({ min: 2, max: 4 }) });
  const plan = fc.tuple(cell, fc.constantFrom(...PIECE_KINDS), fc.nat(3)).map((parts) => planAt(...parts));
  const agrees = (plans) => {
    const [apart, together] = [new Nav(baked, new Map()), new Nav(baked, new Map())];
    for (const nav of [apart, together]) {
      for (const each of plans) nav.pieceAdded(each);
      for (let tick = 0; tick < 50; tick++) nav.step();
    }
    const takeDown = (nav) => plans.slice(15).forEach((each) => nav.pieceRemoved(each));
    takeDown(apart);
    together.together(() => takeDown(together));
    expect(describeGraph(together)).toEqual(describeGraph(apart));
    expect(together.graph.passagesIn).toEqual(apart.graph.passagesIn);
  };
  const forts = fc.uniqueArray(plan, { minLength: 30, maxLength: 45, selector: ({ slot }) => slot });
  fc.assert(fc.property(forts, agrees), { seed: 1, numRuns: 6 });
});

test('a fort that is rebuilt at once has the graph of one that went up tick by tick', () => {
  const cell = fc.record({ x: fc.integer({ min: 2, max: 4 }), y: fc.nat(2), z: fc.integer({ min: 2, max: 4 }) });
  const plan = fc.tuple(cell, fc.constantFrom(...PIECE_KINDS), fc.nat(3)).map((parts) => planAt(...parts));
  const agrees = (plans) => {
    const [ticked, rebuilt] = [new Nav(baked, new Map()), new Nav(baked, new Map())];
    for (const each of plans) ticked.pieceAdded(each);
    for (let tick = 0; tick < 50; tick++) ticked.step();
    finish(rebuilt.rebuild(inSlices(plans.length, 8, (index) => rebuilt.pieceAdded(plans[index]))));
    expect(describeGraph(rebuilt)).toEqual(describeGraph(ticked));
  };
  const forts = fc.uniqueArray(plan, { minLength: 30, maxLength: 45, selector: ({ slot }) => slot });
  fc.assert(fc.property(forts, agrees), { seed: 1, numRuns: 6 });
});

test('a field is solved again only after a change', () => {
  const world = quietWorld(baked);
  const versionAfter = (seconds) => {
    advance(world, seconds, () => !world.nav.toNexus.follow(0));
    return world.nav.toNexus.follow(0).version;
  };
  const first = versionAfter(5);
  expect(first).toBe(baked.bareField.version);
  addPiece(world, planAt(vec3(2, 0, 2), 'wall'), '', 1);
  const second = versionAfter(5);
  expect(second).not.toBe(first);
  expect(versionAfter(10)).toBe(second);
});

test("freeing gives back all of Recast's memory", () => {
  const use = () => {
    const nav = new Nav(baked, new Map());
    nav.findPath(vec3(-10, 0, 0), vec3(10, 0, 0));
    nav.pieceAdded(planAt(vec3(2, 0, 2), 'ramp'));
    nav.step();
    for (const x of [20, 500]) nav.findPath(vec3(-10, 0, 0), vec3(x, 0, 9));
    nav.free();
  };
  // The allocator hands out small blocks from the holes first, so a leak shows as these creeping upwards.
  const topOfHeap = () => {
    const blocks = Array.from({ length: 4000 }, () => Raw.Module._malloc(1000));
    for (const block of blocks) Raw.Module._free(block);
    return Math.max(...blocks);
  };
  for (let round = 0; round < 5; round++) use();
  const before = topOfHeap();
  for (let round = 0; round < 40; round++) use();
  expect(topOfHeap() - before).toBeLessThan(4000);
});

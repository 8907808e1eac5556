import { NEXUS } from '#shared/content/defense.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { finish, inSlices, portion, type Work } from '#shared/core/work.ts';
import { type Level, patrolsOf } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { type Ground, groundOf, seedPoint } from './beats.ts';
import { type FieldOrder, FieldSolver } from './field-solver.ts';
import { type FlowField, trimField } from './flow-field.ts';
import { geometryOf, grown, type LevelGeometry, meshAround, type Patch, patchBetween } from './geometry.ts';
import {
  appendTo,
  columnAt,
  createGraph,
  insertNode,
  type NavGraph,
  nearestNode,
  nodePoint,
  nodesIn,
  NONE,
  Side,
} from './graph.ts';
import { linkNode, linkPatch } from './linking.ts';
import { type BakedTile, bakeTile, type Tile, tilesOver } from './nav-mesh.ts';
import { Obstacles } from './obstacles.ts';
import { type PropSite, SAME_SURFACE, surveyPropSite } from './surfaces.ts';
import { survey } from './voxels.ts';

/** Nodes this close to the Nexus's surface are at the goal. */
const NEXUS_RING = 1.4;
const LINK_END_COLUMNS = 2;
const START_COLUMNS = 2;
/** The most that is done between two pauses: a few milliseconds' worth of each. */
const SLICE = { tiles: 1, linkedNodes: 1500, solvedNodes: 6000, props: 1 } as const;
/** How far along a bake is as each part of it ends. The navmesh's tiles come last. */
const DONE = { survey: 0.35, links: 0.42, openField: 0.44, props: 0.48, field: 0.5, beats: 0.52 } as const;

/** All that navigation works out from a level alone. Rooms share it, and never write to it. */
export interface BakedLevel {
  readonly level: Level;
  readonly geometry: LevelGeometry;
  readonly tiles: readonly BakedTile[];
  readonly graph: NavGraph;
  /** In the level's order. */
  readonly propSites: readonly PropSite[];
  /** Where each leap starts, and the columns that it passes over. */
  readonly leapSites: readonly { readonly node: number; readonly patch: Patch }[];
  readonly nexusSeeds: FieldOrder['seeds'];
  /** The way to the Nexus as if nothing were built, or with no Nexus, to the nearest patrol's point or else start. */
  readonly bareField: FlowField;
  /** For each patrol of the route, the way to each of its points. */
  readonly beats: readonly (readonly FlowField[])[];
}

function* surveyLevel(level: Level, geometry: LevelGeometry, tiles: readonly Tile[], ground: Ground): Work<Vec3[]> {
  const points: Vec3[] = [];
  yield* inSlices(tiles.length, SLICE.tiles, (index) => {
    const { patch } = tiles[index];
    survey(patch, meshAround(geometry, patch, []), (x, y, z) => {
      const terrain = terrainHeight(level.terrain, x, z);
      if (Math.max(Math.abs(x), Math.abs(z)) > level.halfSize || y < terrain - SAME_SURFACE) return;
      // Voxels round heights up, and feet would hover by that much.
      const point = vec3(x, y < terrain + SAME_SURFACE ? terrain : y, z);
      if (ground.holds(point)) points.push(point);
    });
  });
  return points;
}

function* linkLevel(half: number, points: readonly Vec3[], nothingBuilt: Obstacles): Work<NavGraph> {
  const graph = createGraph(half, points.length);
  for (const [node, { x, y, z }] of points.entries()) {
    graph.y[node] = y;
    insertNode(graph, node, columnAt(graph, x, z));
  }
  yield 0;
  yield* inSlices(graph.levelNodes, SLICE.linkedNodes, (node) => linkNode(graph, nothingBuilt, node));
  measureSlopes(graph);
  return graph;
}

function* addProps(graph: NavGraph, geometry: LevelGeometry, nothingBuilt: Obstacles): Work<PropSite[]> {
  const sites = geometry.props.map((prop): PropSite => {
    const patch = grown(prop.patch, 1);
    return { patch, nodes: nodesIn(graph, patch).map((node) => ({ node, column: graph.column[node] })) };
  });
  yield* inSlices(sites.length, SLICE.props, (index) => {
    surveyPropSite(graph, geometry, sites[index], geometry.props);
    linkPatch(graph, nothingBuilt, sites[index].patch);
  });
  return sites;
}

function measureSlopes({ levelNodes, step, y, slopeX, slopeZ }: NavGraph): void {
  const slope = (node: number, side: number): number => {
    const before = step[node * 4 + side];
    const after = step[node * 4 + side + 1];
    const rise = y[after === NONE ? node : after] - y[before === NONE ? node : before];
    return before === NONE || after === NONE ? rise : rise / 2;
  };
  for (let node = 0; node < levelNodes; node++) {
    slopeX[node] = slope(node, Side.West);
    slopeZ[node] = slope(node, Side.North);
  }
}

function addLeaps(graph: NavGraph, level: Level, obstacles: Obstacles): BakedLevel['leapSites'] {
  return level.links.flatMap(({ from, to }) => {
    const ends = [from, to].map((end) =>
      nearestNode(graph, end, LINK_END_COLUMNS, (node) => Math.abs(graph.y[node] - end.y) < LINK_END_COLUMNS),
    );
    if (ends.includes(NONE)) return [];
    const [first, second] = ends.map((node) => nodePoint(graph, node));
    return ends.map((node, end) => {
      appendTo(graph.leaps, node, ends[1 - end]);
      linkNode(graph, obstacles, node);
      return { node, patch: patchBetween(first.x, first.z, second.x, second.z) };
    });
  });
}

function seedNexus(graph: NavGraph, { nexus }: Level): FieldOrder['seeds'] {
  if (!nexus) return [];
  const around = grown(patchBetween(nexus.x, nexus.z, nexus.x, nexus.z), Math.ceil(NEXUS.radius + NEXUS_RING));
  return nodesIn(graph, around)
    .map((node) => ({ node, metres: distance(nodePoint(graph, node), nexus) - NEXUS.radius }))
    .filter(({ metres }) => metres > 0 && metres <= NEXUS_RING);
}

function seedStarts(graph: NavGraph, { starts }: Level): FieldOrder['seeds'] {
  return starts
    .map((start) => ({ node: nearestNode(graph, start, START_COLUMNS, () => true), metres: 0 }))
    .filter(({ node }) => node !== NONE);
}

function* solveBare(graph: NavGraph, seeds: FieldOrder['seeds']): Work<FlowField> {
  const solver = new FieldSolver(graph, new Map());
  solver.begin({ seeds, limit: Infinity, within: undefined, metresPerHealth: 0, discounted: undefined });
  for (let solved = 0; solver.advance(SLICE.solvedNodes) === 0; solved += SLICE.solvedNodes) {
    yield solved / graph.y.length;
  }
  return solver.exchange();
}

function* solveBeats(graph: NavGraph, patrols: readonly FieldOrder['seeds'][]): Work<FlowField[][]> {
  const beats: FlowField[][] = [];
  for (const seeds of patrols) {
    const progress = beats.length / patrols.length;
    const fields: FlowField[] = [];
    for (const seed of seeds) {
      fields.push(trimField(yield* portion(solveBare(graph, [seed]), progress, progress), graph.levelNodes));
      yield progress;
    }
    beats.push(fields);
  }
  return beats;
}

/** Gives a field another's answers for the nodes that it lacks. */
function fillIn(field: FlowField, other: FlowField): FlowField {
  for (let node = 0; node < field.stamp.length; node++) {
    if (field.stamp[node] === field.version || other.stamp[node] !== other.version) continue;
    field.stamp[node] = field.version;
    for (const key of ['cost', 'headingX', 'headingZ', 'exit'] as const) field[key][node] = other[key][node];
  }
  return field;
}

/** `loadNav` must have finished. It holds no WebAssembly memory while it pauses, so it can be dropped at any point. */
export function* bakeInSlices(level: Level): Work<BakedLevel> {
  const half = Math.ceil(level.halfSize / BUILDING.cellSize) * BUILDING.cellSize;
  const geometry = yield* portion(geometryOf(level), 0, 0);
  const patrols = patrolsOf(level);
  const ground = groundOf(level);
  const wanted = tilesOver(half).filter(({ patch }) => ground.touches(patch));
  const nothingBuilt = new Obstacles();
  yield 0;
  const points = yield* portion(surveyLevel(level, geometry, wanted, ground), 0, DONE.survey);
  const graph = yield* portion(linkLevel(half, points, nothingBuilt), DONE.survey, DONE.links);
  const nexusSeeds = seedNexus(graph, level);
  const pointSeeds = patrols.map((patrol) => patrol.points.map((point) => seedPoint(graph, point)));
  const bareSeeds = level.nexus ? nexusSeeds : patrols.length > 0 ? pointSeeds.flat() : seedStarts(graph, level);
  const withoutProps = yield* portion(solveBare(graph, bareSeeds), DONE.links, DONE.openField);
  const propSites = yield* portion(addProps(graph, geometry, nothingBuilt), DONE.openField, DONE.props);
  const leapSites = addLeaps(graph, level, nothingBuilt);

  // The ground under a prop needs a heading too, for when the prop is broken.
  const bareField = fillIn(yield* portion(solveBare(graph, bareSeeds), DONE.props, DONE.field), withoutProps);
  const beats = yield* portion(solveBeats(graph, pointSeeds), DONE.field, DONE.beats);
  const tiles: BakedTile[] = [];
  const baking = inSlices(wanted.length, SLICE.tiles, (index) => {
    tiles.push(bakeTile(geometry, wanted[index], geometry.props));
  });
  yield* portion(baking, DONE.beats, 1);
  return { level, geometry, tiles, graph, propSites, leapSites, nexusSeeds, bareField, beats };
}

/** The same, all at once. */
export function bakeLevel(level: Level): BakedLevel {
  return finish(bakeInSlices(level));
}

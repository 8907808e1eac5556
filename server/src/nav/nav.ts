import { init } from 'recast-navigation';
import type { Plan, Slot } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { inSlices, portion, type Work } from '#shared/core/work.ts';
import type { Physics } from '#shared/world/physics.ts';
import { AirFields } from './air-fields.ts';
import type { BakedLevel } from './bake.ts';
import type { PieceHealths } from './field-solver.ts';
import { costAt, type FlowField } from './flow-field.ts';
import { grown, overlap, type Patch, type Shape } from './geometry.ts';
import {
  copyGraph,
  type NavGraph,
  nearestNode,
  nodePoint,
  nodesIn,
  NODES_PER_PIECE,
  NONE,
  removeNode,
} from './graph.ts';
import { coverNode, linkNode } from './linking.ts';
import { tilesOver } from './nav-mesh.ts';
import { NexusFields } from './nexus-fields.ts';
import { Obstacles, type StandingTower } from './obstacles.ts';
import { Pathfinder } from './pathfinder.ts';
import { QuarryFields } from './quarry-fields.ts';
import { surveyPropSite, surveySlab } from './surfaces.ts';

export { type BakedLevel, bakeLevel } from './bake.ts';
export { createNavMesh } from './nav-mesh.ts';

const STANDING_POINT_COLUMNS = 6;
const APPRAISAL_TICKS = ticksOf(1);
/** Prices are out of date once a piece's health has crossed a multiple of this. */
const APPRAISAL_HEALTH = 100;
const SURVEYS_A_SLICE = 4;

type StandingPieces = ReadonlyMap<Slot, { readonly health: number }>;

/** Scratch for `lastOfEach`, by node. */
let lastAt = new Int32Array();

/** The same nodes, each only in the last place that it had. */
function lastOfEach(nodes: readonly number[], nodeCount: number): number[] {
  if (lastAt.length < nodeCount) lastAt = new Int32Array(nodeCount);
  for (let at = 0; at < nodes.length; at++) lastAt[nodes[at]] = at;
  return nodes.filter((node, at) => lastAt[node] === at);
}

/** Loads Recast. It must have finished before a level is baked. */
export async function loadNav(): Promise<void> {
  await init();
}

/** One room's navigation: the baked level, kept in step with what is built and broken. */
export class Nav {
  readonly graph: NavGraph;
  readonly obstacles: Obstacles = new Obstacles();
  readonly bareField: FlowField;
  readonly beats: BakedLevel['beats'];
  readonly toNexus: NexusFields;
  readonly toPlayers: QuarryFields;
  private readonly baked: BakedLevel;
  private readonly pieces: StandingPieces;
  private readonly pathfinder: Pathfinder;
  private readonly standingProps: Set<Shape>;
  /** The first node of each surveyed floor, ramp and roof, and of each block of nodes that is free. */
  private readonly blocks = new Map<Slot, number>();
  private readonly freeBlocks: number[];
  private readonly slabsToSurvey = new Set<Slot>();
  private readonly propsToSurvey = new Set<number>();
  /** Only within `together` and `rebuild`: the patches that wait to be linked. */
  private unlinked: Patch[] | undefined;
  private airFields: AirFields | undefined;
  private appraisal = 0;
  /** The latest ticks on which a piece came or went, and on which the work was put off for that. */
  private changedTick = -1;
  private restedTick = -1;
  private tick = 0;

  constructor(baked: BakedLevel, pieces: StandingPieces) {
    this.baked = baked;
    this.pieces = pieces;
    this.graph = copyGraph(baked.graph);
    this.bareField = baked.bareField;
    this.beats = baked.beats;
    const healths: PieceHealths = { get: (slot) => pieces.get(slot) ?? this.obstacles.towers.get(slot) };
    this.toNexus = new NexusFields(baked, this.graph, healths);
    this.toPlayers = new QuarryFields(this.graph, this.obstacles, healths, baked);
    this.pathfinder = new Pathfinder(baked.geometry, baked.tiles);
    this.standingProps = new Set(baked.geometry.props);
    const nodes = this.graph.y.length;
    this.freeBlocks = Array.from({ length: BUILDING.maxPieces }, (_, block) => nodes - (block + 1) * NODES_PER_PIECE);
  }

  /** The piece blocks at once. Its top can be walked on once its turn to be surveyed has come. */
  pieceAdded(plan: Plan): void {
    this.takeOut(plan.slot);
    this.changedTick = this.tick;
    const patch = this.obstacles.add(plan);
    this.toNexus.pieceAdded(plan.slot, patch);
    this.relink(patch);
    if (plan.kind === 'wall') return;
    this.slabsToSurvey.add(plan.slot);
    this.pathfinder.changed(patch);
  }

  pieceRemoved({ slot }: Plan): void {
    this.takeOut(slot);
    this.changedTick = this.tick;
    this.toNexus.pieceRemoved(slot);
  }

  /** Monsters go round it, and one that comes up against it attacks its slot as it would a piece's. */
  towerAdded(tower: StandingTower): void {
    const patch = this.obstacles.addTower(tower);
    this.toNexus.pieceAdded(tower.slot, patch);
    this.relink(patch);
  }

  towerRemoved(tower: StandingTower): void {
    const patch = this.obstacles.removeTower(tower);
    if (!patch) return;
    this.toNexus.pieceRemoved(tower.slot);
    this.relink(patch);
  }

  propChanged(index: number, standing: boolean): void {
    const prop = this.baked.geometry.props[index];
    if (standing) this.standingProps.add(prop);
    else this.standingProps.delete(prop);
    this.propsToSurvey.add(index);
    for (const slab of this.obstacles.slabs.values()) {
      if (overlap(slab.patch, this.baked.propSites[index].patch)) this.slabsToSurvey.add(slab.slot);
    }
    this.pathfinder.changed(prop.patch);
  }

  /** Makes many changes, and links each node that they touch once, at the end. `change` must not read the graph. */
  together(change: () => void): void {
    const patches: Patch[] = (this.unlinked = []);
    change();
    this.unlinked = undefined;
    if (patches.length > 0) this.link(patches);
  }

  /** For a world that is not yet ticking: runs `building`, surveys all that it changed, and links each tile once. */
  *rebuild(building: Work): Work {
    const patches: Patch[] = (this.unlinked = []);
    yield* portion(building, 0, 0.4);
    const surveys = this.slabsToSurvey.size + this.propsToSurvey.size;
    const survey = (): void => this.surveyNext();
    yield* portion(inSlices(surveys, SURVEYS_A_SLICE, survey), 0.4, 0.8);
    this.unlinked = undefined;
    const tiles = tilesOver(this.graph.half).filter((tile) => patches.some((patch) => overlap(patch, tile.patch)));
    const linkTile = (index: number): void => this.link([tiles[index].patch]);
    yield* portion(inSlices(tiles.length, 1, linkTile), 0.8, 1);
  }

  /** One tick's share of the work: one survey, and some nodes of the fields. */
  step(): void {
    // A tick in which the fort changed is long enough already, but constant building must not stop the work.
    const rests = this.changedTick === this.tick && this.restedTick !== this.tick;
    this.tick++;
    if (this.tick % APPRAISAL_TICKS === 0) this.appraise();
    if (rests) {
      this.restedTick = this.tick;
      return;
    }
    this.surveyNext();
    this.toNexus.step(this.tick);
    this.toPlayers.step(this.tick);
    this.airFields?.step(this.tick);
  }

  /** Made when a bat first asks, so that a room with none pays nothing for the air. */
  air(physics: Physics): AirFields {
    return (this.airFields ??= new AirFields(this.baked, physics, () => [...this.pieces, ...this.obstacles.towers]));
  }

  /** The nearest node with room to stand from which the level has a way to the Nexus, or to a patrol's point. */
  openNode(near: Vec3, reachColumns: number): number {
    const { graph, bareField } = this;
    const isOpen = (node: number): boolean =>
      graph.cover[node] === NONE && (node >= graph.levelNodes || costAt(bareField, node) < Infinity);
    return nearestNode(graph, near, reachColumns, isOpen);
  }

  standingPoint(near: Vec3): Vec3 | undefined {
    const node = this.openNode(near, STANDING_POINT_COLUMNS);
    return node === NONE ? undefined : nodePoint(this.graph, node);
  }

  /** The corners of a walk, which takes no notice of built walls. It ends as near `to` as it can, or is empty. */
  findPath(from: Vec3, to: Vec3): Vec3[] {
    return this.pathfinder.findPath(from, to, () => [...this.standingProps, ...this.obstacles.slabs.values()]);
  }

  free(): void {
    this.pathfinder.free();
  }

  private takeOut(slot: Slot): void {
    const wasSlab = this.obstacles.slabs.has(slot);
    const patch = this.obstacles.remove(slot);
    if (!patch) return;
    this.slabsToSurvey.delete(slot);
    this.releaseBlock(slot);
    this.relink(patch);
    if (wasSlab) this.pathfinder.changed(patch);
  }

  private surveyNext(): void {
    if (this.slabsToSurvey.size > 0) this.surveyNextSlab();
    else if (this.propsToSurvey.size > 0) this.surveyNextProp();
  }

  private surveyNextSlab(): void {
    const [slot] = this.slabsToSurvey;
    this.slabsToSurvey.delete(slot);
    this.releaseBlock(slot);
    const slab = this.obstacles.slabs.get(slot);
    const firstNode = slab && this.freeBlocks.pop();
    if (!slab || firstNode === undefined) return;
    this.blocks.set(slot, firstNode);
    surveySlab(this.graph, this.baked.geometry, slab, firstNode, [...this.standingProps]);
    this.relink(slab.patch);
  }

  private surveyNextProp(): void {
    const [index] = this.propsToSurvey;
    this.propsToSurvey.delete(index);
    const site = this.baked.propSites[index];
    surveyPropSite(this.graph, this.baked.geometry, site, [...this.standingProps]);
    this.relink(site.patch);
  }

  private releaseBlock(slot: Slot): void {
    const firstNode = this.blocks.get(slot);
    if (firstNode === undefined) return;
    this.blocks.delete(slot);
    this.freeBlocks.push(firstNode);
    for (let node = firstNode; node < firstNode + NODES_PER_PIECE; node++) removeNode(this.graph, node);
    this.toNexus.forget(firstNode, firstNode + NODES_PER_PIECE);
    this.toPlayers.forget(firstNode, firstNode + NODES_PER_PIECE);
  }

  private relink(patch: Patch): void {
    if (this.unlinked) this.unlinked.push(patch);
    else this.link([patch]);
  }

  /** Each node is linked in the place of its last patch, which orders its passages as one patch after another would. */
  private link(patches: readonly Patch[]): void {
    const { graph, obstacles } = this;
    const covered: number[] = [];
    const linked: number[] = [];
    for (const patch of patches) {
      covered.push(...nodesIn(graph, patch));
      linked.push(...nodesIn(graph, grown(patch, 1)));
      for (const leap of this.baked.leapSites) {
        if (overlap(leap.patch, patch) && graph.column[leap.node] !== NONE) linked.push(leap.node);
      }
    }
    const once = (nodes: number[]): number[] => (patches.length > 1 ? lastOfEach(nodes, graph.y.length) : nodes);
    for (const node of once(covered)) coverNode(graph, obstacles, node);
    for (const node of once(linked)) linkNode(graph, obstacles, node);
    this.toNexus.changed();
    this.toPlayers.changed();
    this.airFields?.changed();
  }

  /** Notices damage, repairs and pieces going up, which change prices and nothing else. */
  private appraise(): void {
    let appraisal = 0;
    for (const { health } of this.pieces.values()) {
      appraisal = (Math.imul(appraisal, 31) + Math.floor(health / APPRAISAL_HEALTH)) | 0;
    }
    if (appraisal === this.appraisal) return;
    this.appraisal = appraisal;
    this.toNexus.changed();
    this.airFields?.changed();
  }
}

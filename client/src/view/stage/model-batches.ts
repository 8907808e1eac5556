import { BatchedMesh, Box3, Group, type Material, Matrix4, Vector3 } from 'three';
import { moverOffset } from '#shared/world/mover.ts';
import type { Bulk } from '#client/art/scenery/scenery-model.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import type { BuiltModel, ModelStore } from './model-store.ts';
import type { PlacedModel } from './placements.ts';
import type { StageUniforms } from './stage-uniforms.ts';
import { portion, type Work } from './work.ts';

export type BulkMaterials = Readonly<Record<Bulk, Material>>;

/** What decides how each thing is drawn in one frame. */
export interface Sight {
  readonly eye: Vector3;
  readonly detailDistance: number;
  readonly sets: StageUniforms['sets']['value'];
  readonly clock: number;
  /** What lies wholly below this is hidden by ground or by mist. */
  readonly floorY: number;
}

interface Instance {
  readonly placed: PlacedModel;
  readonly batch: BatchedMesh;
  readonly id: number;
  readonly nearId: number;
  readonly farId: number;
  /** What its distance is measured to: its bounds if it is vast, or else its origin. */
  readonly heart: Box3;
  readonly topY: number;
  /** What is drawn larger keeps its detail further off. */
  readonly scale: number;
  readonly setIndex: number;
  /** In world space. */
  readonly lamps: readonly Lamp[];
}

const BULKS: readonly Bulk[] = ['solid', 'airy', 'slight'];
/** The share of the detail distance that is left to vast models, which are measured from their nearest part. */
const VAST_DETAIL = 0.8;

/** Placed models, in one batch for each bulk. Each thing is culled and given its detail by itself. */
export class ModelBatches {
  readonly group = new Group();
  private readonly batches: BatchedMesh[] = [];
  private readonly instances: Instance[] = [];
  private readonly moved = new Matrix4();

  /** Of the things that are shown. */
  get lamps(): Lamp[] {
    return this.instances.flatMap(({ placed, lamps }) => (placed.isShown?.() === false ? [] : lamps));
  }

  static *build(placements: readonly PlacedModel[], store: ModelStore, materials: BulkMaterials): Work<ModelBatches> {
    const built = new ModelBatches();
    for (const [index, bulk] of BULKS.entries()) {
      const share = placements.filter(({ model }) => model.bulk === bulk);
      if (share.length === 0) continue;
      const work = built.addBatch(share, store, materials[bulk]);
      const batch = yield* portion(work, index / BULKS.length, (index + 1) / BULKS.length);
      batch.castShadow = bulk !== 'slight';
    }
    return built;
  }

  prepare({ eye, detailDistance, sets, clock, floorY }: Sight): void {
    for (const { placed, batch, id, nearId, farId, heart, topY, scale, setIndex } of this.instances) {
      batch.setGeometryIdAt(
        id,
        heart.distanceToPoint(eye) < detailDistance * scale * (placed.model.isVast ? VAST_DETAIL : 1) ? nearId : farId,
      );
      batch.setVisibleAt(id, sets[setIndex].y > 0 && topY > floorY && placed.isShown?.() !== false);
      if (!placed.mover) continue;
      const { x, y, z } = moverOffset(placed.mover, clock);
      batch.setMatrixAt(id, this.moved.makeTranslation(x, y, z).multiply(placed.matrix));
    }
  }

  /** The materials are not its own, and stay. */
  dispose(): void {
    this.group.removeFromParent();
    for (const batch of this.batches) batch.dispose();
  }

  private *addBatch(placements: readonly PlacedModel[], store: ModelStore, material: Material): Work<BatchedMesh> {
    const distinct = [...new Map(placements.map(({ model }) => [model.key, model])).values()];
    const models = new Map<string, BuiltModel>();
    for (const [seed, model] of distinct.entries()) {
      const work = portion(store.build(model, seed), seed / distinct.length, (seed + 1) / distinct.length);
      models.set(model.key, yield* work);
    }
    const geometries = [...models.values()].flatMap(({ near, far }) => [near, far]);
    const vertexCount = geometries.reduce((sum, geometry) => sum + geometry.getAttribute('position').count, 0);
    const batch = new BatchedMesh(placements.length, vertexCount, 0, material);
    batch.receiveShadow = true;
    batch.frustumCulled = false;
    for (const [key, model] of models) {
      this.addCopies(
        batch,
        model,
        placements.filter((placed) => placed.model.key === key),
      );
      yield 1;
    }
    this.batches.push(batch);
    this.group.add(batch);
    return batch;
  }

  private addCopies(batch: BatchedMesh, { near, far, lamps }: BuiltModel, copies: readonly PlacedModel[]): void {
    const [nearId, farId] = [batch.addGeometry(near), batch.addGeometry(far)];
    for (const placed of copies) {
      const { matrix, set } = placed;
      const bounds = batch.getBoundingBoxAt(farId, new Box3())?.applyMatrix4(matrix) ?? new Box3();
      const id = batch.addInstance(farId);
      batch.setMatrixAt(id, matrix);
      if (placed.tint) batch.setColorAt(id, placed.tint);
      this.instances.push({
        placed,
        batch,
        id,
        nearId,
        farId,
        heart: placed.model.isVast ? bounds : new Box3().expandByPoint(new Vector3().setFromMatrixPosition(matrix)),
        topY: placed.mover ? Infinity : bounds.max.y,
        scale: Math.sqrt(matrix.getMaxScaleOnAxis()),
        setIndex: SET_NAMES.indexOf(set),
        lamps: lamps.map((lamp) => ({ ...lamp, at: new Vector3(...lamp.at).applyMatrix4(matrix).toArray() })),
      });
    }
  }
}

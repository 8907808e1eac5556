import { BatchedMesh, type BufferGeometry, Group, type Material, Vector3 } from 'three';
import type { Level } from '#shared/world/level.ts';
import type { Bulk, SceneryModel } from '#client/art/scenery/catalogue.ts';
import { type Lamp, SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { type PlacedModel, placeModels } from './placements.ts';
import { createSceneryMaterial } from './scenery-material.ts';
import type { StageUniforms } from './stage-uniforms.ts';

interface BuiltModel {
  readonly near: BufferGeometry;
  readonly far: BufferGeometry;
  readonly lamps: readonly Lamp[];
}

interface Instance {
  readonly batch: BatchedMesh;
  readonly id: number;
  readonly nearId: number;
  readonly farId: number;
  readonly position: Vector3;
  /** What is drawn larger keeps its detail further off. */
  readonly scale: number;
  readonly setIndex: number;
}

const BULKS: readonly Bulk[] = ['solid', 'airy', 'slight'];

function buildModel({ draw }: SceneryModel, seed: number): BuiltModel {
  const [near, far] = [new SceneryBuilder('near', seed), new SceneryBuilder('far', seed)];
  draw(near);
  draw(far);
  return { near: near.toGeometry(), far: far.toGeometry(), lamps: near.lamps };
}

/** Everything that stands in the town, in three batches. Each thing is culled and given its detail by itself. */
export class TownMeshes {
  readonly group = new Group();
  /** In world space. */
  readonly lamps: Lamp[] = [];
  private readonly instances: Instance[] = [];
  private readonly uniforms: StageUniforms;

  constructor(level: Level, atmosphere: Atmosphere, uniforms: StageUniforms) {
    this.uniforms = uniforms;
    const placements = placeModels(level);
    for (const bulk of BULKS) {
      const material = createSceneryMaterial(atmosphere, uniforms, bulk !== 'solid');
      const batch = this.createBatch(
        placements.filter(({ model }) => model.bulk === bulk),
        material,
      );
      batch.castShadow = bulk !== 'slight';
      this.group.add(batch);
    }
  }

  chooseDetail(eye: Vector3, detailDistance: number): void {
    for (const { batch, id, nearId, farId, position, scale, setIndex } of this.instances) {
      batch.setGeometryIdAt(id, position.distanceToSquared(eye) < (detailDistance * scale) ** 2 ? nearId : farId);
      batch.setVisibleAt(id, this.uniforms.sets.value[setIndex].y > 0);
    }
  }

  dispose(): void {
    for (const batch of new Set(this.instances.map((instance) => instance.batch))) batch.dispose();
  }

  private createBatch(placements: readonly PlacedModel[], material: Material): BatchedMesh {
    const distinct = new Map(placements.map(({ model }) => [model.key, model]));
    const models = [...distinct.values()].map((model, seed) => ({ key: model.key, ...buildModel(model, seed) }));
    const geometries = models.flatMap(({ near, far }) => [near, far]);
    const vertexCount = geometries.reduce((sum, geometry) => sum + geometry.getAttribute('position').count, 0);
    const batch = new BatchedMesh(placements.length, vertexCount, 0, material);
    batch.receiveShadow = true;
    batch.frustumCulled = false;
    for (const { key, near, far, lamps } of models) {
      const [nearId, farId] = [batch.addGeometry(near), batch.addGeometry(far)];
      for (const { matrix, set } of placements.filter(({ model }) => model.key === key)) {
        const id = batch.addInstance(farId);
        batch.setMatrixAt(id, matrix);
        const position = new Vector3().setFromMatrixPosition(matrix);
        const scale = Math.sqrt(matrix.getMaxScaleOnAxis());
        this.instances.push({ batch, id, nearId, farId, position, scale, setIndex: SET_NAMES.indexOf(set) });
        for (const lamp of lamps)
          this.lamps.push({ ...lamp, at: new Vector3(...lamp.at).applyMatrix4(matrix).toArray() });
      }
    }
    return batch;
  }
}

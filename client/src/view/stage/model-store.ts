import type { BufferGeometry } from 'three';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { type Detail, type Lamp, SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { portion, type Work } from './work.ts';

export interface BuiltModel {
  readonly near: BufferGeometry;
  readonly far: BufferGeometry;
  readonly lamps: readonly Lamp[];
}

function* buildDetail({ draw }: SceneryModel, detail: Detail, seed: number): Work<[BufferGeometry, Lamp[]]> {
  const builder = new SceneryBuilder(detail, seed);
  draw(builder);
  yield 0.5;
  const geometry = builder.toGeometry();
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  yield 1;
  return [geometry, builder.lamps];
}

/** Builds models, and holds on to those that it is told will be wanted again. Nothing here is on the GPU. */
export class ModelStore {
  private readonly kept = new Map<string, BuiltModel>();

  *build(model: SceneryModel, seed: number): Work<BuiltModel> {
    const kept = this.kept.get(model.key);
    if (kept) return kept;
    const [near, lamps] = yield* portion(buildDetail(model, 'near', seed), 0, 0.8);
    const [far] = yield* portion(buildDetail(model, 'far', seed), 0.8, 1);
    return { near, far, lamps };
  }

  *keep(models: readonly SceneryModel[]): Work {
    for (const [seed, model] of models.entries())
      this.kept.set(
        model.key,
        yield* portion(this.build(model, seed), seed / models.length, (seed + 1) / models.length),
      );
  }
}

import { Group, type Mesh } from 'three';
import type { Level } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import type { SceneryModel } from '#client/art/scenery/catalogue.ts';
import { createDriftingLeaves, createMotes } from './drift.ts';
import { createHalos, setHalos } from './halos.ts';
import { type BulkMaterials, ModelBatches, type Sight } from './model-batches.ts';
import { ModelStore } from './model-store.ts';
import { placeModels, placeSection } from './placements.ts';
import type { QualityPreset } from './quality.ts';
import { createSceneryMaterial } from './scenery-material.ts';
import { SectionStream } from './section-stream.ts';
import type { Setting, StageContext } from './setting.ts';
import { createSky } from './sky.ts';
import type { StageLook } from './stage-looks.ts';
import { portion, type Work } from './work.ts';

/** The models that stand more than once along a route. */
function repeatedModels(level: Level): SceneryModel[] {
  const placed = level.route?.sections.flatMap((section) => placeSection(level, section)) ?? [];
  const [seen, repeated] = [new Set<string>(), new Map<string, SceneryModel>()];
  for (const { model } of placed) {
    if (seen.has(model.key)) repeated.set(model.key, model);
    seen.add(model.key);
  }
  return [...repeated.values()];
}

/** All that the stage draws of one level: its models, its setting, the sky and what is in the air. */
export class Scenery {
  readonly group = new Group();
  readonly sections: SectionStream;
  private readonly level: Level;
  private readonly air = new Group();
  private readonly halos: Mesh;
  private readonly materials: BulkMaterials;
  private readonly setting: Setting;
  private readonly store = new ModelStore();
  private fixed = new ModelBatches();
  private checkpoint = 0;
  /** The revision of the sections for which the lamps were last gathered. */
  private furnished: number | undefined;

  private constructor(level: Level, look: StageLook, context: StageContext) {
    const { atmosphere, uniforms, daylight } = context;
    const fading = createSceneryMaterial(atmosphere, uniforms, true);
    this.level = level;
    this.materials = { solid: createSceneryMaterial(atmosphere, uniforms, false), airy: fading, slight: fading };
    this.setting = new look.Setting(level, context);
    this.sections = new SectionStream((section) =>
      ModelBatches.build(placeSection(level, section), this.store, this.materials),
    );
    this.halos = createHalos(atmosphere, uniforms);
    this.air.add(
      createSky(atmosphere, uniforms, daylight),
      this.halos,
      createDriftingLeaves(atmosphere, uniforms),
      createMotes(atmosphere, uniforms),
    );
    this.group.add(this.setting.group, this.sections.group, this.air);
  }

  /** With the sections of the first checkpoint. Nothing is on the GPU until it is drawn. */
  static *build(level: Level, look: StageLook, context: StageContext): Work<Scenery> {
    const scenery = new Scenery(level, look, context);
    const { store, materials, sections } = scenery;
    const fixedUntil = level.route ? 0.4 : 1;
    const placements = placeModels(level, () => scenery.checkpoint);
    scenery.fixed = yield* portion(ModelBatches.build(placements, store, materials), 0.1, fixedUntil);
    scenery.group.add(scenery.fixed.group);
    yield* portion(store.keep(repeatedModels(level)), fixedUntil, 0.7);
    scenery.setSections(level.route?.checkpoints[0]?.sections ?? []);
    yield* portion(sections.finish(), 0.7, 1);
    return scenery;
  }

  setQuality(preset: QualityPreset): void {
    this.setting.setQuality(preset);
  }

  setSections(ids: readonly string[]): void {
    this.sections.want(this.level.route?.sections.filter(({ id }) => ids.includes(id)) ?? []);
  }

  setCheckpoint(index: number): void {
    if (index !== this.checkpoint) this.furnished = undefined;
    this.checkpoint = index;
  }

  prepare(sight: Sight): void {
    const { loaded, revision } = this.sections;
    const batches = [this.fixed, ...loaded.values()];
    if (this.furnished !== revision) {
      const lamps = batches.flatMap((batch) => batch.lamps);
      this.furnished = revision;
      this.setting.furnish(lamps, [...loaded.keys()]);
      setHalos(this.halos, lamps);
    }
    for (const batch of batches) batch.prepare(sight);
    this.setting.prepare(sight.eye);
  }

  dispose(): void {
    this.group.removeFromParent();
    this.sections.want([]);
    for (const resource of [this.fixed, this.setting, ...Object.values(this.materials)]) resource.dispose();
    disposeMeshes(this.air);
  }
}

import { type Camera, Group, type Mesh } from 'three';
import type { Level } from '#shared/world/level.ts';
import type { Section } from '#shared/world/route.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { createDriftingLeaves, createMotes } from './drift.ts';
import { createHalos, setHalos } from './halos.ts';
import { ModelBatches, type Sight } from './model-batches.ts';
import { ModelStore } from './model-store.ts';
import { placeModels, placeSection } from './placements.ts';
import { SectionStream } from './section-stream.ts';
import type { Setting, StageContext } from './setting.ts';
import { createSky } from './sky.ts';
import type { StageLook } from './stage-looks.ts';
import { portion, type Work } from './work.ts';

/** How far along the build of a level with a route is, as each part of it ends. */
const PROGRESS = { setting: 0.1, fixed: 0.7, repeated: 0.8 } as const;

/** The models that stand more than once along a route. */
function repeatedModels(level: Level): SceneryModel[] {
  const placed = level.route?.sections.flatMap(placeSection) ?? [];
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
  readonly setting: Setting;
  readonly sections = new SectionStream((section: Section) => this.buildSection(section));
  private readonly level: Level;
  private readonly air = new Group();
  private readonly halos: Mesh;
  private readonly store = new ModelStore();
  private fixed = new ModelBatches();
  private checkpoint = 0;
  /** The revision of the sections for which the lamps were last gathered. */
  private lampsRevision: number | undefined;

  private constructor(level: Level, look: StageLook, context: StageContext) {
    const { atmosphere, uniforms, daylight } = context;
    this.level = level;
    this.setting = look.createSetting(level, context);
    this.halos = createHalos(atmosphere, uniforms);
    this.air.add(createSky(atmosphere, uniforms, daylight), this.halos, createMotes(atmosphere, uniforms));
    if (!level.dungeon) this.air.add(createDriftingLeaves(atmosphere, uniforms));
    this.group.add(this.setting.group, this.sections.group, this.air);
  }

  /** With the sections of the first checkpoint. Nothing is on the GPU until it is drawn. */
  static *build(level: Level, look: StageLook, context: StageContext): Work<Scenery> {
    const scenery = new Scenery(level, look, context);
    const { store, setting, sections } = scenery;
    yield PROGRESS.setting;
    const dressing = setting.dress({
      checkpoint: () => scenery.checkpoint,
      isLoaded: (section) => sections.loaded.has(section),
    });
    const fixed = ModelBatches.build([...placeModels(level), ...dressing], store, setting.materials);
    const fixedEnd = level.route ? PROGRESS.fixed : setting.stream ? PROGRESS.setting : 1;
    scenery.fixed = yield* portion(fixed, PROGRESS.setting, fixedEnd);
    scenery.group.add(scenery.fixed.group);
    if (setting.stream) yield* portion(setting.stream.finish(), fixedEnd, 1);
    yield* portion(store.keep(repeatedModels(level)), PROGRESS.fixed, PROGRESS.repeated);
    scenery.setSections(level.route?.checkpoints[0]?.sections ?? []);
    yield* portion(sections.finish(), PROGRESS.repeated, 1);
    return scenery;
  }

  setSections(ids: readonly string[]): void {
    this.sections.want(this.level.route?.sections.filter(({ id }) => ids.includes(id)) ?? []);
  }

  setCheckpoint(index: number): void {
    if (index !== this.checkpoint) this.lampsRevision = undefined;
    this.checkpoint = index;
  }

  prepare(sight: Sight, camera: Camera): void {
    const { loaded, revision } = this.sections;
    const batches = [this.fixed, ...loaded.values()];
    if (this.lampsRevision !== revision) {
      const lamps = batches.flatMap((batch) => batch.lamps);
      this.lampsRevision = revision;
      this.setting.setLamps(lamps);
      setHalos(this.halos, lamps);
    }
    for (const batch of batches) batch.prepare(sight);
    this.setting.prepare(sight.eye, sight, camera);
  }

  dispose(): void {
    this.group.removeFromParent();
    this.sections.want([]);
    this.fixed.dispose();
    this.setting.dispose();
    disposeMeshes(this.air);
  }

  private buildSection(section: Section): Work<ModelBatches> {
    const dressing = this.setting.dressSection?.(section) ?? [];
    return ModelBatches.build([...placeSection(section), ...dressing], this.store, this.setting.materials);
  }
}

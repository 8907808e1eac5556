import { Group, type InstancedBufferGeometry, type InstancedMesh, type Mesh, type Texture } from 'three';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { createMountainGeometry } from '#client/art/scenery/mountains.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { createBackdrop } from './backdrop.ts';
import { createFlagstoneMap } from './flagstone-map.ts';
import { GroundCover, type Soil } from './ground-cover.ts';
import { paintGroundMap, soilOf } from './ground-map.ts';
import { createGroundMaterial, type GroundPaints } from './ground-material.ts';
import { createForest, createGround, createHills } from './land.ts';
import type { BulkMaterials } from './model-batches.ts';
import { type PlacedModel, placeWayLights } from './placements.ts';
import { paintPoolMap } from './pool-map.ts';
import type { QualityPreset } from './quality.ts';
import { createRain } from './rain.ts';
import { createSceneryMaterial } from './scenery-material.ts';
import type { Ambience, Setting, SettingFrame, StageContext } from './setting.ts';
import type { TopDownMap } from './top-down-map.ts';

/** What a setting that builds on the town's may have of its own. */
export interface Land {
  readonly map?: TopDownMap;
  readonly paints?: GroundPaints;
  readonly soil?: Soil;
  /** The paving is laid in rings round this. */
  readonly hub?: Vec3;
}

/** Open ground in a ring of wooded hills, with its streets and lamplight painted from above. */
export class TownSetting implements Setting {
  readonly group = new Group();
  readonly materials: BulkMaterials;
  protected readonly level: Level;
  protected readonly context: StageContext;
  private readonly cover: GroundCover;
  private readonly forest: InstancedMesh;
  private readonly rain: Mesh<InstancedBufferGeometry>;
  private readonly flagstoneMap = createFlagstoneMap();
  private readonly groundMap: Texture;
  private poolMap: Texture | undefined;

  constructor(level: Level, context: StageContext, land: Land = {}) {
    const { atmosphere, uniforms, daylight } = context;
    const { map = paintGroundMap(level), paints, soil = soilOf(level.terrain), hub = level.nexus ?? vec3() } = land;
    const hills = createHills(level.terrain);
    const paving = createGroundMaterial(atmosphere, uniforms, this.flagstoneMap, hub, paints);
    const fading = createSceneryMaterial(atmosphere, uniforms, true);
    this.materials = { solid: createSceneryMaterial(atmosphere, uniforms, false), airy: fading, slight: fading };
    this.level = level;
    this.context = context;
    this.cover = new GroundCover(atmosphere, uniforms, soil);
    this.forest = createForest(level.terrain, hills, atmosphere);
    this.rain = createRain(atmosphere, uniforms);
    uniforms.groundMap.value = this.groundMap = map.toTexture();
    this.group.add(
      this.cover.group,
      this.forest,
      this.rain,
      createGround(level.terrain, hills, paving),
      createBackdrop(createMountainGeometry(), atmosphere, daylight),
    );
  }

  dress(): PlacedModel[] {
    return placeWayLights(this.level);
  }

  setQuality(preset: QualityPreset): void {
    this.cover.setQuality(preset);
    this.forest.count = preset.forestPines;
    this.rain.geometry.instanceCount = preset.rainStreaks;
    this.flagstoneMap.anisotropy = preset.anisotropy;
    this.flagstoneMap.needsUpdate = true;
  }

  setLamps(lamps: readonly Lamp[]): void {
    this.poolMap?.dispose();
    this.context.atmosphere.poolMap.value = this.poolMap = paintPoolMap(lamps, this.level.nexus);
  }

  advance({ cycle }: SettingFrame): Ambience {
    return { cycle, shelter: 0, keyTurn: 0 };
  }

  prepare(): void {
    this.rain.visible = this.context.uniforms.rain.value > 0;
  }

  dispose(): void {
    this.context.atmosphere.poolMap.value = this.context.uniforms.groundMap.value = null;
    for (const resource of [this.groundMap, this.poolMap, this.flagstoneMap, this.forest]) resource?.dispose();
    for (const material of Object.values(this.materials)) material.dispose();
    disposeMeshes(this.group);
  }
}

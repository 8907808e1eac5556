import { Group, type InstancedBufferGeometry, type InstancedMesh, type Mesh, type Texture } from 'three';
import { type Level, roadOf } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { createPeakGeometry } from '#client/art/scenery/peaks.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { createBackdrop } from '#client/view/stage/backdrop.ts';
import { createFlagstoneMap } from '#client/view/stage/flagstone-map.ts';
import { GroundCover } from '#client/view/stage/ground-cover.ts';
import { paintGroundMap } from '#client/view/stage/ground-map.ts';
import { createGround, createHills } from '#client/view/stage/land.ts';
import type { BulkMaterials } from '#client/view/stage/model-batches.ts';
import { type PlacedModel, placeWayLights } from '#client/view/stage/placements.ts';
import { paintPoolMap } from '#client/view/stage/pool-map.ts';
import type { QualityPreset } from '#client/view/stage/quality.ts';
import type { Ambience, Setting, SettingFrame, StageContext } from '#client/view/stage/setting.ts';
import { createFirWood } from './fir-wood.ts';
import { withRuts } from './ruts.ts';
import { createSnowGround, createSnowyScenery, meadowSoil } from './snow-materials.ts';
import { createSnowfall } from './snowfall.ts';

/** The peaks stand this much taller than they do round the mountain, to show over the valley's rim. */
const PEAK_STRETCH = 1.15;

/** A highland valley under its first snow, ringed by firs and peaks. */
export class FrontierSetting implements Setting {
  readonly group = new Group();
  readonly materials: BulkMaterials;
  private readonly level: Level;
  private readonly context: StageContext;
  private readonly cover: GroundCover;
  private readonly wood: InstancedMesh;
  private readonly snowfall: Mesh<InstancedBufferGeometry>;
  private readonly flagstoneMap = createFlagstoneMap();
  private readonly groundMap: Texture;
  private poolMap: Texture | undefined;

  constructor(level: Level, context: StageContext) {
    const { atmosphere, uniforms, daylight } = context;
    const { terrain } = level;
    const hills = createHills(terrain);
    const fading = createSnowyScenery(atmosphere, uniforms, true);
    this.materials = { solid: createSnowyScenery(atmosphere, uniforms, false), airy: fading, slight: fading };
    this.level = level;
    this.context = context;
    this.cover = new GroundCover(atmosphere, uniforms, meadowSoil(terrain));
    this.wood = createFirWood(level, hills, atmosphere);
    this.snowfall = createSnowfall(atmosphere, uniforms);
    uniforms.groundMap.value = this.groundMap = withRuts(paintGroundMap(level), roadOf(level)).toTexture();
    this.group.add(
      this.cover.group,
      this.wood,
      this.snowfall,
      createGround(terrain, hills, createSnowGround(atmosphere, uniforms, this.flagstoneMap)),
      createBackdrop(createPeakGeometry().scale(1, PEAK_STRETCH, 1), atmosphere, daylight),
    );
  }

  dress(): PlacedModel[] {
    return placeWayLights(this.level);
  }

  setQuality(preset: QualityPreset): void {
    this.cover.setQuality(preset);
    this.wood.count = preset.forestPines;
    this.snowfall.geometry.instanceCount = preset.rainStreaks;
    this.flagstoneMap.anisotropy = preset.anisotropy;
    this.flagstoneMap.needsUpdate = true;
  }

  setLamps(lamps: readonly Lamp[]): void {
    const lighting = lamps.filter(({ reach }) => reach > 0);
    this.poolMap?.dispose();
    this.context.atmosphere.poolMap.value = this.poolMap = paintPoolMap(lighting, this.level.nexus);
  }

  advance({ cycle }: SettingFrame): Ambience {
    return { cycle, shelter: 0, keyTurn: 0 };
  }

  prepare(): void {}

  dispose(): void {
    const { groundMap, poolMap, flagstoneMap, wood } = this;
    this.context.atmosphere.poolMap.value = this.context.uniforms.groundMap.value = null;
    for (const resource of [groundMap, poolMap, flagstoneMap, wood]) resource?.dispose();
    for (const material of Object.values(this.materials)) material.dispose();
    disposeMeshes(this.group);
  }
}

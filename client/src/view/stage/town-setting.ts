import { Group, type InstancedBufferGeometry, type InstancedMesh, type Mesh, type Texture } from 'three';
import { vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { createMountainGeometry } from '#client/art/scenery/mountains.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { createBackdrop } from './backdrop.ts';
import { createFlagstoneMap } from './flagstone-map.ts';
import { GroundCover } from './ground-cover.ts';
import { paintGroundMap } from './ground-map.ts';
import { createGroundMaterial } from './ground-material.ts';
import { createForest, createGround, createHills } from './land.ts';
import { paintPoolMap } from './pool-map.ts';
import type { QualityPreset } from './quality.ts';
import { createRain } from './rain.ts';
import type { Setting, StageContext } from './setting.ts';

/** Level ground in a ring of wooded hills, with its streets and lamplight painted from above. */
export class TownSetting implements Setting {
  readonly group = new Group();
  private readonly level: Level;
  private readonly context: StageContext;
  private readonly cover: GroundCover;
  private readonly forest: InstancedMesh;
  private readonly rain: Mesh<InstancedBufferGeometry>;
  private readonly flagstoneMap = createFlagstoneMap();
  private readonly groundMap: Texture;
  private poolMap: Texture | undefined;

  constructor(level: Level, context: StageContext) {
    const { atmosphere, uniforms, daylight } = context;
    const hills = createHills(level.terrain);
    const paving = createGroundMaterial(atmosphere, uniforms, this.flagstoneMap, level.nexus ?? vec3());
    this.level = level;
    this.context = context;
    this.cover = new GroundCover(atmosphere, uniforms);
    this.forest = createForest(level.terrain, hills, atmosphere);
    this.rain = createRain(atmosphere, uniforms);
    uniforms.groundMap.value = this.groundMap = paintGroundMap(level);
    this.group.add(
      this.cover.group,
      this.forest,
      this.rain,
      createGround(level.terrain, hills, paving),
      createBackdrop(createMountainGeometry(), atmosphere, daylight),
    );
  }

  setQuality(preset: QualityPreset): void {
    this.cover.setQuality(preset);
    this.forest.count = preset.forestPines;
    this.rain.geometry.instanceCount = preset.rainStreaks;
    this.flagstoneMap.anisotropy = preset.anisotropy;
    this.flagstoneMap.needsUpdate = true;
  }

  furnish(lamps: readonly Lamp[]): void {
    this.poolMap?.dispose();
    this.context.atmosphere.poolMap.value = this.poolMap = paintPoolMap(lamps, this.level.nexus);
  }

  prepare(): void {
    this.rain.visible = this.context.uniforms.rain.value > 0;
  }

  dispose(): void {
    this.context.atmosphere.poolMap.value = this.context.uniforms.groundMap.value = null;
    for (const resource of [this.groundMap, this.poolMap, this.flagstoneMap, this.forest]) resource?.dispose();
    disposeMeshes(this.group);
  }
}

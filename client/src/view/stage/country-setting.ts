import { Group, type InstancedBufferGeometry, type InstancedMesh, type Mesh, type Object3D, type Texture } from 'three';
import type { Level } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import type { GroundCover } from './ground-cover.ts';
import type { BulkMaterials } from './model-batches.ts';
import { type PlacedModel, placeWayLights } from './placements.ts';
import { paintPoolMap } from './pool-map.ts';
import type { QualityPreset } from './quality.ts';
import type { Ambience, Setting, SettingFrame, StageContext } from './setting.ts';

/** What one stretch of open country is made of. Its setting frees all of it. */
export interface Country {
  readonly materials: BulkMaterials;
  readonly cover: GroundCover;
  readonly trees: InstancedMesh;
  /** Rain or snow. */
  readonly fall: Mesh<InstancedBufferGeometry>;
  readonly ground: Mesh;
  readonly backdrop: Object3D;
  readonly groundMap: Texture;
  readonly flagstoneMap: Texture;
}

/** Open ground in a ring of wooded hills, with its ways and lamplight painted from above. */
export class CountrySetting implements Setting {
  readonly group = new Group();
  readonly materials: BulkMaterials;
  private poolMap: Texture | undefined;

  constructor(
    protected readonly level: Level,
    protected readonly context: StageContext,
    protected readonly country: Country,
  ) {
    const { materials, cover, trees, fall, ground, backdrop, groundMap } = country;
    this.materials = materials;
    context.uniforms.groundMap.value = groundMap;
    this.group.add(cover.group, trees, fall, ground, backdrop);
  }

  dress(): PlacedModel[] {
    return placeWayLights(this.level);
  }

  setQuality(preset: QualityPreset): void {
    const { cover, trees, fall, flagstoneMap } = this.country;
    cover.setQuality(preset);
    trees.count = preset.forestPines;
    fall.geometry.instanceCount = preset.rainStreaks;
    flagstoneMap.anisotropy = preset.anisotropy;
    flagstoneMap.needsUpdate = true;
  }

  setLamps(lamps: readonly Lamp[]): void {
    this.poolMap?.dispose();
    this.context.atmosphere.poolMap.value = this.poolMap = paintPoolMap(lamps, this.level.nexus);
  }

  advance({ cycle }: SettingFrame): Ambience {
    return { cycle, shelter: 0, keyTurn: 0 };
  }

  prepare(): void {}

  dispose(): void {
    const { groundMap, flagstoneMap, trees } = this.country;
    this.context.atmosphere.poolMap.value = this.context.uniforms.groundMap.value = null;
    for (const resource of [groundMap, this.poolMap, flagstoneMap, trees]) resource?.dispose();
    for (const material of Object.values(this.materials)) material.dispose();
    disposeMeshes(this.group);
  }
}

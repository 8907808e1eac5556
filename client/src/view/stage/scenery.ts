import { Group, type InstancedBufferGeometry, type InstancedMesh, type Mesh, type Texture, type Vector3 } from 'three';
import type { Level } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createBackdrop } from './backdrop.ts';
import type { Daylight } from './daylight.ts';
import { createDriftingLeaves, createMotes } from './drift.ts';
import { createFlagstoneMap } from './flagstone-map.ts';
import { GroundCover } from './ground-cover.ts';
import { paintGroundMap } from './ground-map.ts';
import { createGroundMaterial } from './ground-material.ts';
import { createHalos } from './halos.ts';
import { createForest, createGround, createHills } from './land.ts';
import { paintPoolMap } from './pool-map.ts';
import type { QualityPreset } from './quality.ts';
import { createRain } from './rain.ts';
import type { ReflectionUniforms } from './reflection.ts';
import { createSky } from './sky.ts';
import type { StageUniforms } from './stage-uniforms.ts';
import { TownMeshes } from './town-meshes.ts';

/** All that the stage draws: the town, the land, the sky and what is in the air. */
export class Scenery {
  readonly group = new Group();
  private readonly town: TownMeshes;
  private readonly cover: GroundCover;
  private readonly forest: InstancedMesh;
  private readonly rain: Mesh<InstancedBufferGeometry>;
  private readonly flagstoneMap = createFlagstoneMap();
  private readonly paintedMaps: Texture[];

  constructor(level: Level, atmosphere: Atmosphere, uniforms: StageUniforms & ReflectionUniforms, daylight: Daylight) {
    const hills = createHills(level.terrain);
    this.town = new TownMeshes(level, atmosphere, uniforms);
    this.cover = new GroundCover(atmosphere, uniforms);
    this.forest = createForest(level.terrain, hills, atmosphere);
    this.rain = createRain(atmosphere, uniforms);
    atmosphere.poolMap.value = paintPoolMap(this.town.lamps, level.nexus);
    uniforms.groundMap.value = paintGroundMap(level);
    this.paintedMaps = [atmosphere.poolMap.value, uniforms.groundMap.value];
    this.group.add(
      this.town.group,
      this.cover.group,
      this.forest,
      this.rain,
      createGround(level.terrain, hills, createGroundMaterial(atmosphere, uniforms, this.flagstoneMap, level.nexus)),
      createBackdrop(atmosphere, daylight),
      createSky(atmosphere, uniforms, daylight),
      createHalos(this.town.lamps, atmosphere, uniforms),
      createDriftingLeaves(atmosphere, uniforms),
      createMotes(atmosphere, uniforms),
    );
  }

  setQuality(preset: QualityPreset): void {
    this.cover.setQuality(preset);
    this.forest.count = preset.forestPines;
    this.rain.geometry.instanceCount = preset.rainStreaks;
    this.flagstoneMap.anisotropy = preset.anisotropy;
    this.flagstoneMap.needsUpdate = true;
  }

  prepare(eye: Vector3, preset: QualityPreset, isRaining: boolean): void {
    this.town.chooseDetail(eye, preset.detailDistance);
    this.rain.visible = isRaining;
  }

  dispose(): void {
    for (const map of [...this.paintedMaps, this.flagstoneMap]) map.dispose();
    for (const owner of [this.town, this.forest]) owner.dispose();
    disposeMeshes(this.group);
  }
}

import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { createMountainGeometry } from '#client/art/scenery/mountains.ts';
import { createBackdrop } from './backdrop.ts';
import { CountrySetting } from './country-setting.ts';
import { createFlagstoneMap } from './flagstone-map.ts';
import { GroundCover, type Soil } from './ground-cover.ts';
import { paintGroundMap, soilOf } from './ground-map.ts';
import { createGroundMaterial, type GroundPaints } from './ground-material.ts';
import { createForest, createGround, createHills } from './land.ts';
import { createRain } from './rain.ts';
import { createSceneryMaterial } from './scenery-material.ts';
import type { StageContext } from './setting.ts';
import type { TopDownMap } from './top-down-map.ts';

/** What a setting that builds on the town's may have of its own. */
export interface Land {
  readonly map?: TopDownMap;
  readonly paints?: GroundPaints;
  readonly soil?: Soil;
  /** The paving is laid in rings round this. */
  readonly hub?: Vec3;
}

/** Green country with paved streets, where it sometimes rains. */
export class TownSetting extends CountrySetting {
  constructor(level: Level, context: StageContext, land: Land = {}) {
    const { atmosphere, uniforms, daylight } = context;
    const { map = paintGroundMap(level), paints, soil = soilOf(level.terrain), hub = level.nexus ?? vec3() } = land;
    const hills = createHills(level.terrain);
    const flagstoneMap = createFlagstoneMap();
    const paving = createGroundMaterial(atmosphere, uniforms, flagstoneMap, hub, paints);
    const fading = createSceneryMaterial(atmosphere, uniforms, true);
    super(level, context, {
      materials: { solid: createSceneryMaterial(atmosphere, uniforms, false), airy: fading, slight: fading },
      cover: new GroundCover(atmosphere, uniforms, soil),
      trees: createForest(level.terrain, hills, atmosphere),
      fall: createRain(atmosphere, uniforms),
      ground: createGround(level.terrain, hills, paving),
      backdrop: createBackdrop(createMountainGeometry(), atmosphere, daylight),
      groundMap: map.toTexture(),
      flagstoneMap,
    });
  }

  override prepare(): void {
    this.country.fall.visible = this.context.uniforms.rain.value > 0;
  }
}

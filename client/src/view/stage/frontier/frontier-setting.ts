import { type Level, roadOf } from '#shared/world/level.ts';
import { createPeakGeometry } from '#client/art/scenery/peaks.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { createBackdrop } from '#client/view/stage/backdrop.ts';
import { CountrySetting } from '#client/view/stage/country-setting.ts';
import { createFlagstoneMap } from '#client/view/stage/flagstone-map.ts';
import { GroundCover } from '#client/view/stage/ground-cover.ts';
import { paintGroundMap } from '#client/view/stage/ground-map.ts';
import { createGround, createHills } from '#client/view/stage/land.ts';
import type { StageContext } from '#client/view/stage/setting.ts';
import { createFirWood } from './fir-wood.ts';
import { withRuts } from './ruts.ts';
import { createSnowGround, createSnowyScenery, meadowSoil } from './snow-materials.ts';
import { createSnowfall } from './snowfall.ts';

/** The peaks stand this much taller than they do round the mountain, to show over the valley's rim. */
const PEAK_STRETCH = 1.15;

/** A highland valley under its first snow, ringed by firs and peaks. */
export class FrontierSetting extends CountrySetting {
  constructor(level: Level, context: StageContext) {
    const { atmosphere, uniforms, daylight } = context;
    const { terrain } = level;
    const hills = createHills(terrain);
    const flagstoneMap = createFlagstoneMap();
    const fading = createSnowyScenery(atmosphere, uniforms, true);
    super(level, context, {
      materials: { solid: createSnowyScenery(atmosphere, uniforms, false), airy: fading, slight: fading },
      cover: new GroundCover(atmosphere, uniforms, meadowSoil(terrain)),
      trees: createFirWood(level, hills, atmosphere),
      fall: createSnowfall(atmosphere, uniforms),
      ground: createGround(terrain, hills, createSnowGround(atmosphere, uniforms, flagstoneMap)),
      backdrop: createBackdrop(createPeakGeometry().scale(1, PEAK_STRETCH, 1), atmosphere, daylight),
      groundMap: withRuts(paintGroundMap(level), roadOf(level)).toTexture(),
      flagstoneMap,
    });
  }

  override setLamps(lamps: readonly Lamp[]): void {
    super.setLamps(lamps.filter(({ reach }) => reach > 0));
  }
}

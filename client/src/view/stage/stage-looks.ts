import { layCourse } from '#shared/content/escape/lay-course.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Level } from '#shared/world/level.ts';
import { DAY_AND_NIGHT, type Moment } from './daylight.ts';
import { DungeonSetting } from './dungeon/dungeon-setting.ts';
import { UNDERGROUND_MOMENTS } from './dungeon/underground-light.ts';
import { FrontierSetting } from './frontier/frontier-setting.ts';
import { WINTER_MOMENTS } from './frontier/winter-light.ts';
import { EVENING_MOMENTS } from './forest/evening.ts';
import { ForestSetting } from './forest/forest-setting.ts';
import { MountainSetting } from './mountain/mountain-setting.ts';
import { SUNRISE_MOMENTS } from './mountain/sunrise.ts';
import type { Setting, StageContext } from './setting.ts';
import { TownSetting } from './town-setting.ts';

/** All that makes one stage look unlike another, beyond what stands in its level. */
export interface StageLook {
  /** Its sky, fog and light. The setting says which moment it is. */
  readonly moments: readonly Moment[];
  readonly createSetting: (level: Level, context: StageContext) => Setting;
}

export const STAGE_LOOKS: Readonly<Record<StageId, StageLook>> = {
  defense: { moments: DAY_AND_NIGHT, createSetting: (level, context) => new TownSetting(level, context) },
  frontier: { moments: WINTER_MOMENTS, createSetting: (level, context) => new FrontierSetting(level, context) },
  hunt: { moments: EVENING_MOMENTS, createSetting: (level, context) => new ForestSetting(level, context) },
  dungeon: { moments: UNDERGROUND_MOMENTS, createSetting: (level, context) => new DungeonSetting(level, context) },
  escape: {
    moments: SUNRISE_MOMENTS,
    createSetting: (level, context) => new MountainSetting(level, context, layCourse().trail.passages),
  },
};

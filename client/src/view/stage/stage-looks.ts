import type { StageId } from '#shared/content/stages.ts';
import type { SettingClass } from './setting.ts';
import { TownSetting } from './town-setting.ts';

/** All that makes one stage look unlike another, beyond what stands in its level. */
export interface StageLook {
  readonly Setting: SettingClass;
  /** The time of day at which it stays. Without one, it follows the game's. */
  readonly cycle?: number;
}

export const STAGE_LOOKS: Readonly<Record<StageId, StageLook>> = {
  defense: { Setting: TownSetting },
  escape: { Setting: TownSetting, cycle: 0.4 },
};

import { CLEARING, DENS, pathTo, PLACES, STREAM } from '#shared/content/hunt/plan.ts';
import { Vale } from '#shared/content/hunt/vale.ts';
import { easeShare, flatDistance, type Vec2, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { soilOf } from '#client/view/stage/ground-map.ts';
import type { PlacedModel } from '#client/view/stage/placements.ts';
import type { Ambience, SettingFrame, StageContext } from '#client/view/stage/setting.ts';
import { TownSetting } from '#client/view/stage/town-setting.ts';
import { FOREST_GRASS, FOREST_PAINTS, paintForestFloor } from './forest-floor.ts';
import { placeGroves } from './groves.ts';
import { createLightShafts } from './light-shafts.ts';
import { createWater } from './water.ts';

const EASE_RATE = { light: 0.5, ground: 4 } as const;
/** The moments go round at 1, so the evening stops just short of it. */
const LAST_LIGHT = 0.999;

/** Bamboo over rolling ground. The day wears on as the player follows the path, and it is twilight at its end. */
export class ForestSetting extends TownSetting {
  private readonly vale: Vale;
  private readonly way: readonly Vec2[] = PLACES.slice(1).flatMap(pathTo);
  /** Unknown until the first frame, so that someone who joins late finds the evening as it is. */
  private cycle: number | undefined;

  constructor(level: Level, context: StageContext) {
    const vale = new Vale();
    const soil = { ...soilOf(level.terrain, STREAM.surface), grass: FOREST_GRASS };
    const hub = vec3(CLEARING.center.x, 0, CLEARING.center.z);
    super(level, context, { map: paintForestFloor(level, vale), paints: FOREST_PAINTS, soil, hub });
    this.vale = vale;
    this.group.add(createWater(level, soil, context), createLightShafts(context));
  }

  override dress(): PlacedModel[] {
    return placeGroves(this.vale, this.level.terrain);
  }

  override advance({ dt, focus }: SettingFrame): Ambience {
    const { groundY } = this.context.atmosphere;
    const ease = (rate: number): number => (this.cycle === undefined ? 1 : easeShare(rate, dt));
    groundY.value += (terrainHeight(this.level.terrain, focus.x, focus.z) - groundY.value) * ease(EASE_RATE.ground);
    const from = this.cycle ?? 0;
    this.cycle = from + (this.progressAt(focus) * LAST_LIGHT - from) * ease(EASE_RATE.light);
    return { cycle: this.cycle, shelter: 0, keyTurn: 0 };
  }

  override dispose(): void {
    const { groundY } = this.context.atmosphere;
    groundY.value = 0;
    super.dispose();
  }

  /** From 0 at the gate to 1 anywhere in the clearing. */
  private progressAt(place: Vec2): number {
    const { way } = this;
    if (flatDistance(place, CLEARING.center) < DENS.distance + DENS.radius) return 1;
    let nearest = 0;
    for (let point = 1; point < way.length; point++) {
      if (flatDistance(way[point], place) < flatDistance(way[nearest], place)) nearest = point;
    }
    return nearest / (way.length - 1);
  }
}

import { flatDistance, type Vec2 } from '#shared/core/math.ts';
import type { Area } from '#shared/world/level.ts';

/** A player has left an area only this far outside it, so that pacing along its edge announces nothing. */
const LEAVING_METRES = 6;

export class AreaTracker {
  /** By name. */
  private readonly inside = new Set<string>();

  /** The area that the player has just entered, if any. */
  enter(areas: readonly Area[], at: Vec2): Area | undefined {
    let entered: Area | undefined;
    for (const area of areas) {
      const beyond = flatDistance(area.center, at) - area.radius;
      if (beyond > LEAVING_METRES) this.inside.delete(area.name);
      else if (beyond <= 0 && !this.inside.has(area.name)) {
        this.inside.add(area.name);
        entered = area;
      }
    }
    return entered;
  }
}

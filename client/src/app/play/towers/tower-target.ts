import type { BuildAim } from '#client/app/play/build-target.ts';
import type { Slot } from '#shared/build/grid.ts';
import { groundTowerSlot, towerBase, towerSlotAt } from '#shared/build/tower-placement.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { directionOf, pointAlong, raised } from '#shared/core/math.ts';
import type { Site } from '#shared/world/site.ts';

/** Short enough that the middle of whichever cell it ends in is within reach. */
const SIGHT_METRES = BUILDING.placeReach - BUILDING.cellSize * 0.75;
/** Back from a wall that the crosshair is on, so that the cell is the one on this side of it. */
const STAND_OFF = 0.05;

/**
 * The cell that a tower's ghost shows: on the first floor or ground at or under the crosshair. Looking up at a floor's
 * underside picks that floor, so a platform can be armed from below.
 */
export function targetTowerSlot(site: Site, { shoulder, yaw, pitch }: BuildAim): Slot {
  const direction = directionOf(yaw, pitch);
  const hit = site.physics.castRay(shoulder, direction, SIGHT_METRES);
  if (hit?.body.owner.type === 'tower') return hit.body.owner.slot;
  const point = hit ? pointAlong(hit.point, hit.normal, STAND_OFF) : pointAlong(shoulder, direction, SIGHT_METRES);
  for (let { y } = point; y > -BUILDING.storeyHeight; y -= BUILDING.storeyHeight) {
    const slot = towerSlotAt(raised(point, y - point.y));
    if (towerBase(site, slot)) return slot;
  }
  return groundTowerSlot(site, point.x, point.z);
}

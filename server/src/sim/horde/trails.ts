import { NONE } from '#server/nav/graph.ts';
import { distanceToLine, simplify } from '#server/nav/polyline.ts';
import { traceField } from '#server/nav/tracing.ts';
import type { World } from '#server/sim/world.ts';
import { BREAKERS } from '#shared/content/horde.ts';
import { flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { packTrails, type Trail } from '#shared/net/trails.ts';
import { SIDES, type Spawner } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';

const LOOK_TICKS = ticksOf(0.25);
const TOLERANCE_METRES = 0.3;
/** Two ways that are never further apart than this, and break the same pieces, are shown as one. */
const SAME_WAY_METRES = 5;
const START_COLUMNS = 6;
/** Ways are traced from a spawner's middle and from near each of its corners, as shares of its half size. */
const STARTS = [
  [0, 0],
  [-0.8, -0.8],
  [0.8, -0.8],
  [-0.8, 0.8],
  [0.8, 0.8],
] as const;

function isSameWay(trail: Trail, shown: Trail, spawner: Spawner): boolean {
  // Ways start apart, and may close in all along, as the spokes of a wheel do.
  const slack = Math.max(SAME_WAY_METRES, flatDistance(trail.points[0], spawner.center) + 1);
  const follows = (point: Vec3): boolean => distanceToLine(point, shown.points) <= slack;
  return trail.pieces.every((slot) => shown.pieces.includes(slot)) && trail.points.every(follows);
}

function trailsFrom({ nav, site }: World, spawner: Spawner): Trail[] {
  const { center, half } = spawner;
  const trails: Trail[] = [];
  for (const [across, along] of STARTS) {
    const [x, z] = [center.x + half.x * across, center.z + half.z * along];
    const start = nav.openNode(vec3(x, terrainHeight(site.level.terrain, x, z), z), START_COLUMNS);
    if (start === NONE) continue;
    for (const breaker of BREAKERS.keys()) {
      const { points, pieces } = traceField(nav.graph, nav.toNexus.show(breaker), nav.bareField, start);
      const trail = { breakers: 1 << breaker, points: simplify(points, TOLERANCE_METRES), pieces };
      const same = trails.findIndex((shown) => isSameWay(trail, shown, spawner));
      if (same < 0) trails.push(trail);
      else trails[same] = { ...trails[same], breakers: trails[same].breakers | trail.breakers };
    }
  }
  return trails;
}

/** By day, keeps `horde.trails` to the ways that the fields would lead tonight's monsters. A road needs none. */
export function stepTrails(world: World): void {
  const { horde, nav, site } = world;
  if (world.tick % LOOK_TICKS !== 0) return;
  if (world.phase !== 'day' || !site.level.nexus || site.level.road) {
    horde.trails = horde.trailsBasis = '';
    return;
  }
  const { threatSides = 0 } = world.rules.standing(world);
  // Asking for a field is also what keeps it up to date.
  const basis = [threatSides, ...BREAKERS.map((_, breaker) => nav.toNexus.show(breaker).version)].join();
  if (basis === horde.trailsBasis) return;
  horde.trailsBasis = basis;
  const threatened = site.level.spawners.filter(({ side }) => threatSides & (1 << SIDES.indexOf(side)));
  horde.trails = packTrails(threatened.flatMap((spawner) => trailsFrom(world, spawner)));
}

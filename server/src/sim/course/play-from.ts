import { type Player, teleport } from '#server/sim/party/player.ts';
import { getUp } from '#server/sim/party/revival.ts';
import type { World } from '#server/sim/world.ts';
import { HERO } from '#shared/content/hero.ts';
import { clamp, distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { routeOf } from '#shared/world/level.ts';
import type { Section } from '#shared/world/route.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { courseOf, loadSections, sendToCheckpoint } from './course.ts';

function distanceToSection({ solids }: Section, place: Vec3): number {
  const gaps = solids.map(solidBounds).map(({ min, max }) => {
    const nearest = vec3(clamp(place.x, min.x, max.x), clamp(place.y, min.y, max.y), clamp(place.z, min.z, max.z));
    return distance(place, nearest);
  });
  return Math.min(...gaps);
}

/** Of the checkpoints that load the section nearest to a place, the one from which it is least out of the way. */
function checkpointBefore(world: World, place: Vec3): number {
  const { checkpoints } = courseOf(world);
  const { sections, exit } = routeOf(world.site.level);
  const gaps = sections.map((section) => distanceToSection(section, place));
  const nearest = sections.at(gaps.indexOf(Math.min(...gaps)));
  const legs = checkpoints.map(({ at, sections: loaded }, index) => {
    const next = checkpoints.at(index + 1)?.at ?? exit.min;
    const detour = distance(at, place) + distance(place, next) - distance(at, next);
    return { index, detour, misses: nearest && !loaded.includes(nearest.id) ? 1 : 0 };
  });
  return legs.sort((a, b) => a.misses - b.misses || a.detour - b.detour)[0].index;
}

/** Puts a player at a checkpoint, by its index, or at any place, as if they had come no further than that. */
export function playFrom(world: World, player: Player, from: number | Vec3): void {
  player.ledger.checkpoint = typeof from === 'number' ? from : checkpointBefore(world, from);
  player.ledger.finishTicks = 0;
  loadSections(world);
  sendToCheckpoint(world, player);
  if (typeof from !== 'number') teleport(player.hero, from);
  getUp(world, player, HERO.health);
}

import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { isInPlay } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { DAY } from '#shared/content/defense.ts';
import { directionOf, flatDistance, pointAlong, TAU } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { nexusOf } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';

const TRIES = 8;

/** Now and then by day, sends a monster after the players from somewhere outside their fort. */
export function sendProwlers(world: World): void {
  if (world.ticksLeft % ticksOf(DAY.prowlerEverySeconds) !== 0) return;
  const quarry = world.players.filter(isInPlay);
  if (quarry.length === 0 || world.horde.alive >= DAY.prowlers + Math.floor(quarry.length / 2)) return;
  const { terrain } = world.site.level;
  const nexus = nexusOf(world.site.level);
  for (let tries = 0; tries < TRIES; tries++) {
    const way = directionOf(world.random.range(0, TAU), 0);
    const near = pointAlong(world.random.pick(quarry).hero, way, DAY.prowlerDistance);
    near.y = terrainHeight(terrain, near.x, near.z);
    const at = flatDistance(near, nexus) > DAY.prowlerDistance ? world.nav.standingPoint(near) : undefined;
    if (!at) continue;
    spawnMonster(world, { kind: DAY.prowlerKind, brain: 'prowler', at, tier: 0, healthScale: 1, speedScale: 1 });
    return;
  }
}

import { isInView } from '#server/sim/horde/brains/sight.ts';
import { feetOf, setDown } from '#server/sim/horde/footing.ts';
import { isInPlay } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { HUNT } from '#shared/content/hunt/waves.ts';
import { flatDistance, type Vec2 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isAlive, monsterId, MonsterState } from '#shared/net/monster-columns.ts';
import { gladeOf, type Hunt } from './hunt.ts';

/**
 * Now and then, brings each hunter that is stuck back to the open ground of the glade. It is not killed: only the
 * party may do that, or standing idle would win.
 */
export function recallStragglers(world: World, hunt: Hunt): void {
  const { seconds, metres, sightMetres } = HUNT.stuck;
  if (hunt.ticks % ticksOf(seconds) !== 0) return;
  const { horde, random } = world;
  const { center, patrol } = gladeOf(world, hunt.glade);
  const quarry = world.players.filter(isInPlay);
  const seen = new Map<number, Vec2>();
  // With nobody to hunt, standing still is no sign of being stuck.
  for (let slot = 0; quarry.length > 0 && slot < horde.extent; slot++) {
    if (!isAlive(horde.state[slot]) || horde.state[slot] === MonsterState.Leap) continue;
    const id = monsterId(horde, slot);
    const before = hunt.lastSeen.get(id);
    const isStill = before !== undefined && flatDistance(before, feetOf(horde, slot)) < metres;
    if (isStill && !quarry.some(({ hero }) => isInView(world, slot, hero, sightMetres))) {
      setDown(world, slot, patrol ? random.pick(patrol.points) : center);
    } else {
      seen.set(id, feetOf(horde, slot));
    }
  }
  hunt.lastSeen = seen;
}

import { dropItem } from '#server/sim/items/pickups.ts';
import { restoreParty } from '#server/sim/party/revival.ts';
import { forgetReadiness, isPartyReady } from '#server/sim/waves/readiness.ts';
import { beginWave, raiseAllClear, stepWave, type WaveScript } from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import { HUNT, HUNT_WAVES, WAVE_GROWTH } from '#shared/content/hunt/waves.ts';
import { LOB_IDS } from '#shared/content/items.ts';
import { directionOf, pointAlong, TAU } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { gladeOf, type Hunt } from './hunt.ts';

export const HUNT_SCRIPT: WaveScript = { rows: HUNT_WAVES, growth: WAVE_GROWTH, brain: 'prowler' };

/** A pile of each thing to throw for each player, in a ring round the middle of the clearing. */
function laySupplies(world: World, hunt: Hunt): void {
  const { center } = gladeOf(world, hunt.glade);
  const piles = world.players.flatMap(() => LOB_IDS);
  const first = world.random.range(0, TAU);
  for (const [index, item] of piles.entries()) {
    const way = directionOf(first + (index / piles.length) * TAU, 0);
    dropItem(world, item, pointAlong(center, way, HUNT.supplyMetres), HUNT.supplies[item]);
  }
}

export function beginRest(world: World, hunt: Hunt): void {
  hunt.task = 'rest';
  world.ticksLeft = ticksOf(hunt.waves.wave === 0 ? HUNT.firstRestSeconds : HUNT.restSeconds);
  restoreParty(world);
  laySupplies(world, hunt);
}

function nextWave(world: World, hunt: Hunt): void {
  hunt.task = 'hold';
  forgetReadiness(world);
  beginWave(world, HUNT_SCRIPT, hunt.waves);
}

export function stepRest(world: World, hunt: Hunt): void {
  if (isPartyReady(world)) world.ticksLeft = Math.min(world.ticksLeft, ticksOf(HUNT.readySeconds));
  if (--world.ticksLeft <= 0) nextWave(world, hunt);
}

/** A late wave brings on the next at once. The last has no time limit, since there is no dawn to burn it. */
export function stepWaves(world: World, hunt: Hunt): void {
  const end = stepWave(world, HUNT_SCRIPT, hunt.waves);
  if (hunt.waves.wave < HUNT_WAVES.length) {
    if (end === 'dead') beginRest(world, hunt);
    else if (end === 'late') nextWave(world, hunt);
    return;
  }
  world.ticksLeft = 0;
  if (end !== 'dead') return;
  hunt.task = 'none';
  restoreParty(world);
  raiseAllClear(world);
}

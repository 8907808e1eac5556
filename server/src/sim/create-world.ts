import { type BakedLevel, Nav } from '#server/nav/nav.ts';
import { GRANTS_PER_DAY, NEXUS } from '#shared/content/defense.ts';
import { PROPS } from '#shared/content/props.ts';
import { STAGES } from '#shared/content/stages.ts';
import { createRandom } from '#shared/core/random.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { Site } from '#shared/world/site.ts';
import { createPieces } from './building/pieces.ts';
import { createHorde } from './horde/pool.ts';
import { planNight } from './waves/night.ts';
import type { World } from './world.ts';

/** A world in its lobby: players can walk and throw, and nothing else happens until `beginRun`. */
export function createWorld(baked: BakedLevel, settings: RunSettings): World {
  const site = new Site(baked.level);
  const random = createRandom(settings.seed);
  const pieces = createPieces();
  return {
    settings: { ...settings },
    stage: STAGES[settings.stage],
    random,
    site,
    nav: new Nav(baked, pieces.bySlot),
    horde: createHorde(),
    pieces,
    holds: { owners: new Map(), lastId: 0 },
    players: [],
    departed: new Map(),
    propHealth: Uint16Array.from(baked.level.props, (spot) => PROPS[spot.kind].health),
    notices: [],
    tick: 0,
    phase: 'lobby',
    day: 1,
    ticksLeft: 0,
    night: planNight(1, random),
    siege: undefined,
    raining: false,
    nexusHealth: NEXUS.health,
    grantsLeft: GRANTS_PER_DAY,
    kills: 0,
    peakMonsters: 0,
  };
}

/** Gives back the world's WebAssembly memory. */
export function freeWorld(world: World): void {
  world.nav.free();
  world.site.free();
}

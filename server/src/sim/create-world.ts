import { type BakedLevel, Nav } from '#server/nav/nav.ts';
import { GRANTS_PER_DAY, NEXUS } from '#shared/content/defense.ts';
import { PROPS } from '#shared/content/props.ts';
import { type RulesId, STAGES } from '#shared/content/stages.ts';
import { createRandom } from '#shared/core/random.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { Site } from '#shared/world/site.ts';
import { createBoss } from './boss/state.ts';
import { createPieces } from './building/pieces.ts';
import { createChronicle } from './chronicle.ts';
import { createFight } from './combat/fight.ts';
import { COURSE_RULES } from './course/rules.ts';
import { NIGHTS_RULES } from './defense/rules.ts';
import { DUNGEON_RULES } from './dungeon/rules.ts';
import { ROAD_RULES } from './frontier/rules.ts';
import { createHorde } from './horde/pool.ts';
import { createPickups } from './items/pickups.ts';
import { HUNT_RULES } from './hunt/rules.ts';
import type { StageRules } from './rules.ts';
import { createTowers } from './towers/towers.ts';
import { planNight } from './waves/night.ts';
import type { World } from './world.ts';

const RULES: Readonly<Record<RulesId, StageRules>> = {
  nights: NIGHTS_RULES,
  road: ROAD_RULES,
  course: COURSE_RULES,
  hunt: HUNT_RULES,
  dungeon: DUNGEON_RULES,
};

/** A world in its lobby: players can move about, and nothing else happens until `beginRun`. */
export function createWorld(baked: BakedLevel, settings: RunSettings): World {
  const site = new Site(baked.level);
  const random = createRandom(settings.seed);
  const pieces = createPieces();
  const stage = STAGES[settings.stage];
  const world: World = {
    settings: { ...settings },
    stage,
    rules: RULES[stage.rules],
    random,
    site,
    nav: new Nav(baked, pieces.bySlot),
    horde: createHorde(),
    towers: createTowers(),
    pieces,
    holds: { owners: new Map(), lastId: 0, checkedRemovals: 0, changed: true },
    chronicle: createChronicle(),
    fight: createFight(),
    boss: createBoss(),
    pickups: createPickups(baked.level),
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
    course: undefined,
    raining: false,
    nexusHealth: NEXUS.health,
    grantsLeft: GRANTS_PER_DAY,
    kills: 0,
    peakMonsters: 0,
  };
  world.rules.prepare?.(world);
  return world;
}

export function beginRun(world: World): void {
  world.rules.begin(world);
}

/** Gives back the world's WebAssembly memory. */
export function freeWorld(world: World): void {
  world.nav.free();
  world.site.free();
}

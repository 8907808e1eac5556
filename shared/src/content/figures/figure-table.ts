import { DAWN_INCOME, DAY, DIFFICULTY_IDS, MAX_PURSE, NEXUS, STARTING_PURSE } from '#shared/content/defense.ts';
import { FRONTIER, FRONTIER_GROWTH, FRONTIER_WAVES } from '#shared/content/frontier/waves.ts';
import { HUNT_WAVES, WAVE_GROWTH } from '#shared/content/hunt/waves.ts';
import { ITEM_IDS, ITEMS } from '#shared/content/items.ts';
import { ELITE_IDS, ELITES, MONSTER_KINDS, MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { NIGHT_GROWTH, NIGHT_TABLE } from '#shared/content/nights.ts';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { SOLAR, TOWER_KINDS, TOWER_RULES, TOWER_TIERS, type TowerKind, TOWERS } from '#shared/content/towers.ts';
import { DIFFICULTIES } from '#shared/content/waves.ts';
import { between, fields, type Figure, type Named, places, waves, whole } from './figure.ts';

/** The most that the schema holds of the health of a piece, a tower or the Nexus. */
const MAX_HEALTH = 65_535;

const FACTOR = between(0.1, 100);
const DAMAGE = whole(0, 10_000);
const SECONDS = whole(10, 3600);
const AMOUNT = whole(0, MAX_PURSE);
const PRICE = whole(1, MAX_PURSE);
const PURSE = { wood: AMOUNT, stone: AMOUNT, iron: AMOUNT };
const GROWTH = {
  countAlone: between(0.1, 10),
  countPerPlayer: between(0, 10),
  healthPerWave: between(0, 1),
  speedPerWave: between(0, 0.1),
  waveSeconds: SECONDS,
};
const ENDLESS_GROWTH = { ...GROWTH, countPerLap: between(1, 3) };

function monsterFigures(): Named[] {
  const damage = { playerDamage: DAMAGE, pieceDamage: DAMAGE, nexusDamage: DAMAGE };
  return [
    ...MONSTER_KINDS.flatMap((kind) =>
      fields(`monsters.${kind}`, MONSTERS[kind], { health: whole(1, 100_000), speed: between(0.5, 7), ...damage }),
    ),
    ...TIERS.flatMap((tier) => fields(`tiers.${tier.name.toLowerCase()}`, tier, { health: FACTOR, damage: FACTOR })),
    ...ELITE_IDS.flatMap((id) => fields(`elites.${id}`, ELITES[id], { health: FACTOR, damage: FACTOR })),
  ];
}

function towerFigures(kind: TowerKind): Named[] {
  const path = `towers.${kind}`;
  const tower = TOWERS[kind];
  const health = whole(1, Math.floor(MAX_HEALTH / Math.max(...TOWER_TIERS.map((tier) => tier.health))));
  return [
    ...places(`${path}.costs`, tower.costs, whole(1, SOLAR.max)),
    ...fields(path, tower, { health, limit: whole(0, TOWER_RULES.limit) }),
    ...fields(path, tower.weapon, { range: between(2, 50), damage: whole(1, 10_000), reloadSeconds: between(0.5, 60) }),
    ...places(`${path}.yields`, tower.yields, between(0, 100)),
  ];
}

function economyFigures(): Named[] {
  const material = { cost: PRICE, health: whole(10, MAX_HEALTH), raiseSeconds: between(0.1, 60) };
  return [
    ...MATERIAL_IDS.flatMap((id) => fields(`materials.${id}`, MATERIALS[id], material)),
    ...ITEM_IDS.flatMap((id) =>
      fields(`items.${id}.price`, ITEMS[id].price, { wood: PRICE, stone: PRICE, iron: PRICE }),
    ),
    ...fields('startingPurse', STARTING_PURSE, PURSE),
    ...fields('dawnIncome', DAWN_INCOME, PURSE),
    ...fields('solar', SOLAR, { start: whole(0, SOLAR.max), perSecond: between(0, 100), perHealth: between(0, 10) }),
  ];
}

function stageFigures(): Named[] {
  const nightRows = NIGHT_TABLE.flatMap((night) => night.waves);
  const difficulty = { count: between(0.05, 10), health: FACTOR, speed: between(0.5, 1.4) };
  return [
    ...fields('nexus', NEXUS, { health: whole(1, MAX_HEALTH) }),
    ...DIFFICULTY_IDS.flatMap((id) => fields(`difficulties.${id}`, DIFFICULTIES[id], difficulty)),
    ...fields('defense.day', DAY, { firstSeconds: SECONDS, seconds: SECONDS, prowlerEverySeconds: SECONDS }),
    ...fields('defense', NIGHT_GROWTH, { ...ENDLESS_GROWTH, lessPerOpenSide: between(0, 0.3) }),
    ...NIGHT_TABLE.flatMap((night, index) => waves(`defense.nights.${index + 1}.waves`, night.waves, nightRows)),
    ...fields('frontier', FRONTIER, { firstPauseSeconds: SECONDS, pauseSeconds: SECONDS }),
    ...fields('frontier.reward', FRONTIER.reward, { solar: whole(0, 10_000), perWave: whole(0, 1000) }),
    ...fields('frontier', FRONTIER_GROWTH, ENDLESS_GROWTH),
    ...waves('frontier.waves', FRONTIER_WAVES),
    ...fields('hunt', WAVE_GROWTH, GROWTH),
    ...waves('hunt.waves', HUNT_WAVES),
  ];
}

/**
 * All that a host may change, by name. Sizes and the timing of blows are left out, since the navmesh, the models and
 * their clips are made to them. Read each of these where it is used: a copy made as a module loads misses an override.
 */
export const FIGURES: ReadonlyMap<string, Figure> = new Map([
  ...monsterFigures(),
  ...TOWER_KINDS.flatMap(towerFigures),
  ...economyFigures(),
  ...stageFigures(),
]);

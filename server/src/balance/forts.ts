import { ARSENAL, BLUEPRINT, KEEP, OUTER_WALL } from '#server/bots/blueprint.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { beginRun, createWorld, freeWorld } from '#server/sim/create-world.ts';
import { stepWorld } from '#server/sim/tick.ts';
import { addTower } from '#server/sim/towers/towers.ts';
import { planNight } from '#server/sim/waves/night.ts';
import type { World } from '#server/sim/world.ts';
import type { Plan } from '#shared/build/grid.ts';
import { towerWorth } from '#shared/build/tower-figures.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { TOWER_KINDS, TOWER_TIERS, type TowerKind, TOWERS } from '#shared/content/towers.ts';
import { isUnderWay } from '#shared/net/state.ts';

/** Each fort has this much Solar, and faces a night that has every kind, with nobody to help it. */
export const FORT_TRIAL = { solar: 2000, night: 7 } as const;

const SPOTS = ARSENAL.filter(({ kind }) => TOWERS[kind].weapon);
const ARMED = TOWER_KINDS.filter((kind) => TOWERS[kind].weapon);
const BUILDER = '';

export interface FortDesign {
  readonly name: string;
  /** The kind of tower on each of the bots' spots. */
  readonly kinds: readonly TowerKind[];
  /** Without it there is no outer wall, and the rampart stands on its ramps. */
  readonly hasMaze: boolean;
}

export const FORT_DESIGNS: readonly FortDesign[] = [
  { name: 'Maze, mixed towers', kinds: SPOTS.map(({ kind }) => kind), hasMaze: true },
  ...ARMED.map((kind) => ({ name: `Maze, ${TOWERS[kind].name}s`, kinds: SPOTS.map(() => kind), hasMaze: true })),
  { name: 'Maze, no towers', kinds: [], hasMaze: true },
  { name: 'No maze, mixed towers', kinds: SPOTS.map(({ kind }) => kind), hasMaze: false },
];

export interface FortResult {
  readonly name: string;
  readonly solarSpent: number;
  /** The Nexus is mended after each tick, so this goes on past what would have lost the game. */
  readonly nexusDamage: number;
  readonly kills: number;
}

/** The tier of each tower, when Solar goes first on filling the spots and then evenly on upgrades. */
function spend(kinds: readonly TowerKind[]): number[] {
  const tiers: number[] = [];
  let left: number = FORT_TRIAL.solar;
  for (const tier of TOWER_TIERS.keys()) {
    for (const [spot, kind] of kinds.entries()) {
      const cost = TOWERS[kind].costs[tier];
      if (cost > left || (tiers[spot] ?? -1) !== tier - 1) continue;
      left -= cost;
      tiers[spot] = tier;
    }
  }
  return tiers;
}

function raiseFort(world: World, { kinds, hasMaze }: FortDesign): number {
  const materialOf = (plan: Plan): Plan['material'] => (KEEP.includes(plan) ? 'iron' : 'stone');
  for (const plan of BLUEPRINT.flat()) {
    if (hasMaze || !OUTER_WALL.includes(plan)) addPiece(world, { ...plan, material: materialOf(plan) }, BUILDER, 1);
  }
  const towers = spend(kinds).map((tier, spot) =>
    addTower(world, { ...SPOTS[spot], kind: kinds[spot] }, BUILDER, tier),
  );
  return towers.reduce((sum, tower) => sum + towerWorth(tower), 0);
}

/** Plays the night by the stage's own rules. A world with no players gets the waves of one. */
function holdNight(world: World): number {
  let damage = 0;
  world.day = FORT_TRIAL.night;
  world.night = planNight(world.day, world.random);
  world.ticksLeft = 0;
  while (world.day === FORT_TRIAL.night && isUnderWay(world)) {
    stepWorld(world);
    damage += NEXUS.health - world.nexusHealth;
    world.nexusHealth = NEXUS.health;
    world.notices.length = 0;
  }
  return Math.round(damage);
}

export function tryFort(baked: BakedLevel, design: FortDesign, seed: number): FortResult {
  const world = createWorld(baked, { stage: 'defense', difficulty: 'normal', length: 'standard', seed });
  try {
    beginRun(world);
    const solarSpent = raiseFort(world, design);
    const nexusDamage = holdNight(world);
    return { name: design.name, solarSpent, nexusDamage, kills: world.kills };
  } finally {
    freeWorld(world);
  }
}

import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { slayAllMonsters, slayMonster } from '#server/sim/horde/wounds.ts';
import { teleport } from '#server/sim/party/player.ts';
import { restoreParty } from '#server/sim/party/revival.ts';
import { addTower, removeTower } from '#server/sim/towers/towers.ts';
import { planNight } from '#server/sim/waves/night.ts';
import { forgetReadiness } from '#server/sim/waves/readiness.ts';
import { spawnPoint } from '#server/sim/waves/spawning.ts';
import type { World } from '#server/sim/world.ts';
import type { Plan } from '#shared/build/grid.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { towerBase, type TowerPlan } from '#shared/build/tower-placement.ts';
import { soundHealth } from '#shared/build/upkeep.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { MAX_MONSTERS, type MonsterKind } from '#shared/content/monsters.ts';
import { lerp, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { nexusOf, SIDES } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { beginDay } from './cycle.ts';
import { planSiegeFort, planSiegeTowers, siegePost } from './siege-fort.ts';

const SIEGE = {
  /** On each beat one piece breaks, and what was broken before goes up again. */
  beatSeconds: 0.5,
  /** Ticks into the beat. They are apart from each other and from the patch, so that no one tick takes it all. */
  rebuildTick: 1,
  breakTick: 5,
  /** A piece, a tower or the Nexus is mended when blows have left it this share of its health. */
  mendAtShare: 0.5,
  rankAndFile: 'grunt',
  /** The share of the horde that each other kind makes up. */
  mix: [
    ['bat', 0.1],
    ['runner', 0.08],
    ['archer', 0.05],
    ['brute', 0.03],
  ],
  /** Monsters are tough enough to reach the walls through the towers' fire. */
  healthScale: 8,
  /** How long the whole horde takes to emerge. */
  musterSeconds: 3,
  /** The first monsters emerge in the streets, from this share of the way to their spawner. */
  nearestMuster: 0.3,
  musterSpread: 0.55,
} as const;

/** Nobody's identity, so that only the leader can dismantle the fort. */
const BUILDER = '';

/** A night without end: a standing fort, and a horde that is kept at one size. */
export interface Siege {
  readonly plans: readonly Plan[];
  readonly towers: readonly TowerPlan[];
  monsters: number;
  /** How many have yet to emerge in the streets. Replacements walk in from the edge of town. */
  mustering: number;
}

function beginSiege(world: World): Siege {
  const plans = planSiegeFort();
  slayAllMonsters(world);
  for (const plan of plans) if (!world.pieces.bySlot.has(plan.slot)) addPiece(world, plan, BUILDER, 1);
  for (const player of world.players) teleport(player.hero, siegePost(player.member.seat));
  world.phase = 'night';
  world.ticksLeft = 0;
  const siege = { plans, towers: planSiegeTowers(), monsters: 0, mustering: 0 };
  keepTowers(world, siege);
  return siege;
}

function endSiege(world: World, { plans }: Siege): void {
  const own = plans.map((plan) => plan.slot).filter((slot) => world.pieces.bySlot.get(slot)?.builder === BUILDER);
  for (const tower of world.towers.bySlot.values()) {
    if (tower.builder === BUILDER) removeTower(world, tower, 'dismantled');
  }
  removePieces(world, own, 'dismantled');
  slayAllMonsters(world);
  world.siege = undefined;
  world.nexusHealth = NEXUS.health;
  world.night = planNight(world.day, world.random);
  beginDay(world);
}

/** Begins a siege, changes its size, or with 0 ends it and begins the day afresh. */
export function setSiege(world: World, monsters: number): void {
  forgetReadiness(world);
  if (monsters <= 0) {
    if (world.siege) endSiege(world, world.siege);
    return;
  }
  const { horde } = world;
  const siege = (world.siege ??= beginSiege(world));
  siege.monsters = Math.min(monsters, MAX_MONSTERS);
  for (let slot = horde.extent - 1; slot >= 0 && horde.alive > siege.monsters; slot--) {
    if (isAlive(horde.state[slot])) slayMonster(world, slot);
  }
  siege.mustering = siege.monsters - horde.alive;
}

/** A place in the street that leads from a spawner to the Nexus. */
function musterPoint({ site, nav, random }: World, edge: Vec3): Vec3 {
  const { terrain } = site.level;
  const nexus = nexusOf(site.level);
  const along = random.range(SIEGE.nearestMuster, 1);
  const runsEastWest = Math.abs(edge.x - nexus.x) > Math.abs(edge.z - nexus.z);
  const x = lerp(nexus.x, edge.x, runsEastWest ? along : SIEGE.musterSpread);
  const z = lerp(nexus.z, edge.z, runsEastWest ? SIEGE.musterSpread : along);
  return nav.standingPoint(vec3(x, terrainHeight(terrain, x, z), z)) ?? edge;
}

function drawKind({ random }: World): MonsterKind {
  let left = random.next();
  return SIEGE.mix.find(([, share]) => (left -= share) < 0)?.[0] ?? SIEGE.rankAndFile;
}

function reinforce(world: World, siege: Siege): void {
  const { horde, random } = world;
  const { healthScale } = SIEGE;
  const due = Math.min(siege.monsters - horde.alive, Math.ceil(siege.monsters / ticksOf(SIEGE.musterSeconds)));
  for (let count = 0; count < due; count++) {
    const kind = drawKind(world);
    const edge = spawnPoint(world, random.pick(SIDES));
    const at = siege.mustering > 0 ? musterPoint(world, edge) : edge;
    if (spawnMonster(world, { kind, brain: 'besieger', at, tier: 0, healthScale, speedScale: 1 }) < 0) return;
    siege.mustering = Math.max(0, siege.mustering - 1);
  }
}

function keepFort(world: World, { plans }: Siege): void {
  const { bySlot, changed } = world.pieces;
  for (const plan of plans) {
    const piece = bySlot.get(plan.slot) ?? addPiece(world, plan, BUILDER);
    const sound = soundHealth(piece.plan.material, piece.raised);
    if (piece.health > sound * SIEGE.mendAtShare) continue;
    piece.health = sound;
    changed.add(plan.slot);
  }
}

function keepTowers(world: World, siege: Siege): void {
  const { site, towers } = world;
  for (const plan of siege.towers) {
    const tower = towers.bySlot.get(plan.slot);
    const isFree = !site.towers.get(plan.slot) && !site.fort.get(plan.slot);
    if (isFree && towerBase(site, plan.slot)) addTower(world, plan, BUILDER);
    else if (tower && tower.health <= towerFullHealth(tower) * SIEGE.mendAtShare) tower.health = towerFullHealth(tower);
  }
}

export function stepSiege(world: World, siege: Siege): void {
  reinforce(world, siege);
  const tickOfBeat = world.tick % ticksOf(SIEGE.beatSeconds);
  if (tickOfBeat === SIEGE.breakTick) removePieces(world, [world.random.pick(siege.plans).slot], 'broken');
  if (tickOfBeat !== SIEGE.rebuildTick) return;
  keepFort(world, siege);
  keepTowers(world, siege);
  if (world.nexusHealth <= NEXUS.health * SIEGE.mendAtShare) world.nexusHealth = NEXUS.health;
  restoreParty(world);
}

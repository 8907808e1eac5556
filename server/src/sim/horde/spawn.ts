import { costAt } from '#server/nav/flow-field.ts';
import type { World } from '#server/sim/world.ts';
import {
  ELITE_IDS,
  type EliteId,
  ELITES,
  MAX_MONSTERS,
  MONSTER_KINDS,
  type MonsterKind,
  TIERS,
} from '#shared/content/monsters.ts';
import { type Vec3, yawOf } from '#shared/core/math.ts';
import { MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { patrolsOf } from '#shared/world/level.ts';
import type { Patrol } from '#shared/world/route.ts';
import { BRAIN_IDS, type BrainId } from './brains/brains.ts';
import { restAtPost } from './brains/patroller.ts';
import { hasSolidGround } from './brains/sight.ts';
import { breedOf } from './breeds.ts';
import { setDown } from './footing.ts';
import { claimSlot, layerOf, Target } from './pool.ts';

/** Each monster is up to this much faster or slower than its kind, so that a crowd does not march in step. */
const PACE_SPREAD = 0.04;
/** Its multiples spread evenly round a circle, however many are taken. */
const GOLDEN_SHARE = 0.618034;
/** A bat emerges this far above the ground. */
const EMERGING_HEIGHT = 0.6;

export interface SpawnOrder {
  readonly kind: MonsterKind;
  readonly brain: BrainId;
  /** It emerges here, or at the nearest place where it can stand. */
  readonly at: Vec3;
  /** An index into `TIERS`. The scales multiply the tier's figures. */
  readonly tier: number;
  readonly healthScale: number;
  readonly speedScale: number;
  /** An elite is of its own kind, whatever `kind` says. */
  readonly elite?: EliteId | undefined;
}

/** Returns the new monster's slot, or -1 when the horde is full. */
export function spawnMonster(world: World, order: SpawnOrder): number {
  const { horde } = world;
  const slot = horde.alive < MAX_MONSTERS ? claimSlot(horde) : -1;
  if (slot < 0) return -1;
  horde.alive++;
  horde.state[slot] = MonsterState.Walk;
  horde.kind[slot] = MONSTER_KINDS.indexOf(order.elite ? ELITES[order.elite].kind : order.kind);
  horde.elite[slot] = order.elite ? ELITE_IDS.indexOf(order.elite) + 1 : 0;
  const breed = breedOf(horde, slot);
  const tier = TIERS[order.tier];
  horde.tier[slot] = order.tier;
  horde.brain[slot] = BRAIN_IDS.indexOf(order.brain);
  horde.goal[slot] = Target.Nothing;
  horde.radius[slot] = breed.radius;
  horde.layer[slot] = layerOf(breed);
  horde.leaning[slot] = ((slot * GOLDEN_SHARE) % 1) * 2 - 1;
  horde.speed[slot] = horde.fullSpeed[slot] =
    breed.speed * tier.speed * order.speedScale * (1 + world.random.range(-PACE_SPREAD, PACE_SPREAD));
  horde.health[slot] = horde.fullHealth[slot] = Math.max(1, Math.round(breed.health * tier.health * order.healthScale));
  horde.vitality[slot] = 255;
  horde.bornTick[slot] = world.tick;
  setDown(world, slot, order.at, breed.flies ? EMERGING_HEIGHT : 0);
  horde.wayLeft[slot] = costAt(world.nav.bareField, horde.node[slot]);
  const { nexus } = world.site.level;
  if (nexus) horde.yaw[slot] = yawOf(nexus.x - horde.x[slot], nexus.z - horde.z[slot]);
  return slot;
}

/** Puts a monster on one of the level's patrols, at its first point unless `order` says otherwise. Returns its slot, or -1 when the horde is full. */
export function spawnPatroller(world: World, patrol: Patrol, order: Partial<Omit<SpawnOrder, 'brain'>> = {}): number {
  const { horde } = world;
  const beat = patrolsOf(world.site.level).indexOf(patrol);
  if (beat < 0) throw new Error('This patrol is not one of the level');
  const { kind, points } = patrol;
  const usual = { kind, at: points[0], tier: 0, healthScale: 1, speedScale: 1 };
  const slot = spawnMonster(world, { ...usual, ...order, brain: 'patroller' });
  if (slot < 0) return slot;
  horde.beat[slot] = beat;
  horde.mood[slot] = hasSolidGround(world, slot) ? Mood.Calm : Mood.Dormant;
  restAtPost(world, slot);
  return slot;
}

/** One that was on patrol takes the alarm, and breaks into its full speed. */
function setBrain({ horde }: World, slot: number, brain: Exclude<BrainId, 'patroller'>): void {
  horde.brain[slot] = BRAIN_IDS.indexOf(brain);
  horde.goal[slot] = Target.Nothing;
  horde.speed[slot] = horde.fullSpeed[slot];
  if (horde.mood[slot] !== Mood.None) horde.mood[slot] = Mood.Alarmed;
}

export function setAllBrains(world: World, brain: Exclude<BrainId, 'patroller'>): void {
  for (let slot = 0; slot < world.horde.extent; slot++) setBrain(world, slot, brain);
}

import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import type { Stance } from '#shared/boss/act.ts';
import { reachOf } from '#shared/boss/arm.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { type BossPose, eyesOf } from '#shared/boss/pose.ts';
import { isOnBoss, isOpenBetween } from '#shared/boss/sight.ts';
import { BOSS, BOSS_BLOWS } from '#shared/content/boss.ts';
import {
  angleBetween,
  anglesTo,
  directionOf,
  flatDistance,
  pointAlong,
  pointBetween,
  turnTowards,
  type Vec3,
} from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Intention } from './schedule.ts';
import { challengers } from './senses.ts';
import { phaseOf } from './state.ts';

/** It likes its prey this far ahead, and this far round towards its striking hand. */
const STAND_OFF = { metres: 6, radians: 0.35 } as const;
/** It strikes only if its prey is this far inside its reach. */
const REACH_MARGIN = 0.5;
/** It stamps on those who are this far inside the quake. */
const STOMP_MARGIN = 1.5;
/** One who stands in front of it is stamped on, and not struck, this often. */
const STOMP_CHANCE = 0.3;

function towards(from: Vec3, to: Vec3, most: number): Vec3 {
  return pointBetween(from, to, Math.min(1, most / (flatDistance(from, to) || 1)));
}

/** As near as one act can bring it to a place and a yaw, without leaving the middle of its lair. */
function stanceTowards({ lair }: BossBody, from: BossPose, place: Vec3, yaw: number): Stance {
  const { x, z } = towards(from, towards(lair.at, place, BOSS.roamRadius), BOSS.strideMetres);
  return { x, z, yaw: turnTowards(from.yaw, yaw, BOSS.turnRadians) };
}

function stanceBefore(body: BossBody, from: BossPose, prey: Vec3): Stance {
  const { yaw } = anglesTo(from, prey);
  // It never backs away, which would drag a climber's first hold out of their reach.
  const ahead = Math.max(0, flatDistance(from, prey) - STAND_OFF.metres);
  return stanceTowards(body, from, pointAlong(from, directionOf(yaw, 0), ahead), yaw - STAND_OFF.radians);
}

function wander({ random }: World, body: BossBody, from: BossPose): Stance {
  const isAtEdge = flatDistance(from, body.lair.at) > BOSS.roamRadius / 2;
  const yaw = (isAtEdge ? anglesTo(from, body.lair.at).yaw : from.yaw) + random.range(-1, 1);
  return stanceTowards(body, from, pointAlong(from, directionOf(yaw, 0), BOSS.strideMetres), yaw);
}

/** The nearest whom it can see or hear about its feet, and for choice not the last that it struck at. */
function choosePrey(world: World, body: BossBody, from: BossPose): Player | undefined {
  const cost = ({ hero, member }: Player): number =>
    flatDistance(from, hero) + (member.seat === world.boss.prey ? STAND_OFF.metres : 0);
  return challengers(world, body)
    .filter(({ hero }) => !isOnBoss(hero) && isOpenBetween(world.site.physics, eyesOf(from), chestOf(hero)))
    .toSorted((a, b) => cost(a) - cost(b))
    .at(0);
}

/** What it will do from a tick on, chosen by what it sees now. */
export function decide(world: World, body: BossBody, tick: number): Intention {
  const { boss, random } = world;
  const { pace, rebuffs, patienceSeconds, stomps } = phaseOf(boss);
  const from = body.poseAt(tick);
  if (boss.climbedTicks >= ticksOf(patienceSeconds)) {
    boss.climbedTicks = 0;
    return { id: rebuffs[boss.rebuffs++ % rebuffs.length], pace };
  }
  const prey = choosePrey(world, body, from);
  if (!prey) return { id: 'stride', pace, to: wander(world, body, from) };
  const { hero } = prey;
  const isUnderfoot = flatDistance(from, hero) < BOSS_BLOWS.quake.radius - STOMP_MARGIN;
  const isBehind = Math.abs(angleBetween(from.yaw, anglesTo(from, hero).yaw)) > BOSS.turnRadians;
  const mayStomp = stomps && isUnderfoot && body.acts.at(-1)?.id !== 'stomp';
  if (mayStomp && (isBehind || random.next() < STOMP_CHANCE)) return { id: 'stomp', pace };
  const to = stanceBefore(body, from, hero);
  const { center, radius } = reachOf(to);
  if (flatDistance(center, hero) > radius - REACH_MARGIN) return { id: 'stride', pace, to };
  boss.prey = prey.member.seat;
  return { id: 'smash', pace, to };
}

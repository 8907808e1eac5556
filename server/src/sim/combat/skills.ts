import { afflict } from '#server/sim/horde/afflictions.ts';
import { monstersInSphere } from '#server/sim/horde/queries.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { addEnergy, setCooldown } from '#shared/combat/curse.ts';
import { SKILL_RANGE, type SkillId, SKILLS } from '#shared/content/skills.ts';
import { directionTo, distance, pointAlong } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { definitionOf, slotOfMonster } from '#shared/net/monster-columns.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Bolt } from './fight.ts';
import { sweep } from './melee.ts';
import { heartOf, isExposed } from './reach.ts';
import { strikeMonster } from './strike.ts';

interface Release {
  readonly skill: SkillId;
  readonly target: number;
  readonly yaw: number;
}

function targetRefusal(world: World, { hero }: Player, slot: number, tick: number): Refusal | undefined {
  if (slot < 0) return 'noTarget';
  const gap = distance(chestOf(hero), heartOf(world, slot, tick)) - definitionOf(world.horde, slot).radius;
  if (gap > SKILL_RANGE) return 'tooFar';
  return isExposed(world, chestOf(hero), slot, tick) ? undefined : 'targetHidden';
}

function takeEffect(world: World, by: Player, { skill, target, yaw }: Release, tick: number): void {
  const { effect } = SKILLS[skill];
  const chest = chestOf(by.hero);
  switch (effect.kind) {
    case 'projectile':
      world.fight.bolts.push({ by, target, damage: effect.damage, speed: effect.speed, at: chest });
      break;
    case 'debuff':
      afflict(world, slotOfMonster(world.horde, target), effect.affliction, effect.seconds);
      break;
    case 'area':
      for (const slot of monstersInSphere(world, chest, effect.radius, tick)) {
        if (isExposed(world, chest, slot, tick)) afflict(world, slot, effect.affliction, effect.seconds);
      }
      break;
    case 'buff':
      by.defence.armourUntilMoment = by.defence.moment + ticksOf(effect.seconds);
      break;
    case 'melee':
      sweep(world, by, effect, yaw, tick);
      break;
    case 'movement':
      break;
  }
}

/** The step has paid for the skill, but knows nothing of monsters: a release at a bad target is paid back. */
export function releaseSkill(world: World, by: Player, release: Release, tick: number): void {
  const { skill, target } = release;
  const { needsTarget, energy } = SKILLS[skill];
  const { seat } = by.member;
  const reason = needsTarget ? targetRefusal(world, by, slotOfMonster(world.horde, target), tick) : undefined;
  if (reason) {
    addEnergy(by.hero, energy);
    setCooldown(by.hero, skill, 0);
    world.notices.push({ to: seat, event: { type: 'refused', reason } });
    return;
  }
  takeEffect(world, by, release, tick);
  world.notices.push({ except: seat, event: { type: 'skill', seat, skill, target: needsTarget ? target : 0 } });
}

/** Returns whether it flies on. One whose target has died fades. */
function fly(world: World, bolt: Bolt): boolean {
  const slot = slotOfMonster(world.horde, bolt.target);
  if (slot < 0) return false;
  const { by, at: from, damage, speed } = bolt;
  const heart = heartOf(world, slot);
  const arrives = distance(from, heart) <= speed * TICK_SECONDS;
  bolt.at = arrives ? heart : pointAlong(from, directionTo(from, heart), speed * TICK_SECONDS);
  const wall = world.site.physics.castBetween(from, bolt.at);
  if (!wall && !arrives) return true;
  if (!wall) strikeMonster(world, slot, { damage, from, by });
  world.notices.push({ event: { type: 'impact', seat: by.member.seat, at: wall?.point ?? heart } });
  return false;
}

export function stepBolts(world: World): void {
  const { fight } = world;
  if (fight.bolts.length > 0) fight.bolts = fight.bolts.filter((bolt) => fly(world, bolt));
}

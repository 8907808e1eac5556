import { halt } from '#server/sim/horde/pool.ts';
import { spawn } from '#server/sim/horde/testing.ts';
import { advance, type Puppet } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import { SKILL_IDS, type SkillId, SKILLS } from '#shared/content/skills.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { monsterId, MonsterState } from '#shared/net/monster-columns.ts';

/** More steps and more ticks than any test takes. */
const FOR_GOOD = 30_000;

/** A grunt that neither walks nor strikes, and takes a lot of killing. */
export function dummy(world: World, at: Vec3): number {
  const slot = spawn(world, at, { healthScale: 100 });
  halt(world.horde, slot, MonsterState.Flinch, FOR_GOOD);
  world.horde.steadyTick[slot] = FOR_GOOD;
  return slot;
}

export function woundsOf({ horde }: World, slot: number): number {
  return horde.fullHealth[slot] - horde.health[slot];
}

/** Holds buttons for one tick. */
export function tap(world: World, { input }: Puppet, buttons: number): void {
  input.buttons |= buttons;
  advance(world, TICK_SECONDS);
  input.buttons &= ~buttons;
}

/** Returns on the tick of the release. */
export function cast(world: World, { input }: Puppet, skill: SkillId, slot?: number): void {
  input.target = slot === undefined ? 0 : monsterId(world.horde, slot);
  input.skill = SKILL_IDS.indexOf(skill) + 1;
  advance(world, TICK_SECONDS);
  input.skill = 0;
  advance(world, SKILLS[skill].castSeconds);
}

import { Action } from '#shared/combat/action.ts';
import { addEnergy, cooldownTicks, energyOf, recover, setCooldown } from '#shared/combat/curse.ts';
import { FOLLOW_THROUGH_SECONDS, SKILL_IDS, type SkillId, SKILLS } from '#shared/content/skills.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, type Input, isHeld, pushOf } from '#shared/net/input.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { begin, canBegin, finish, pushedYaw } from '#shared/player/acting.ts';
import { countDown, Mode, type Step } from '#shared/player/body.ts';
import type { Caster } from './caster.ts';
import { burst, BURST_TICKS, settleDash } from './dash.ts';

function isMoving(hero: Readonly<Caster>, input: Input): boolean {
  return pushOf(input) !== undefined || isHeld(input.buttons, Button.Jump) || !hero.grounded;
}

/** Why this input could not cast the skill now, if it could not. */
function castRefusal(hero: Readonly<Caster>, input: Input, skill: SkillId): Refusal | undefined {
  const { energy, needsTarget, interruptible, effect } = SKILLS[skill];
  const moves = effect.kind === 'movement';
  if (cooldownTicks(hero, skill) > 0) return 'coolingDown';
  if (!canBegin(hero, moves ? Action.Dash : Action.Cast) || (moves && hero.mode !== Mode.Free)) return 'busy';
  if (moves && hero.airDashed) return 'airDashed';
  if (energyOf(hero) < energy) return 'noEnergy';
  if (needsTarget && input.target === 0) return 'noTarget';
  return interruptible && isMoving(hero, input) ? 'moving' : undefined;
}

function release(hero: Caster, { input, events }: Step, skill: SkillId): void {
  const { energy, cooldownSeconds, effect } = SKILLS[skill];
  const moves = effect.kind === 'movement';
  const yaw = moves ? pushedYaw(input, input.aimYaw) : input.aimYaw;
  addEnergy(hero, -energy);
  setCooldown(hero, skill, ticksOf(cooldownSeconds) + (moves ? BURST_TICKS : 0));
  begin(hero, moves ? Action.Dash : Action.Release, hero.actionKey, yaw);
  if (effect.kind === 'buff') hero.armourTicks = ticksOf(effect.seconds);
  events.push({ type: 'skill', skill, target: input.target, yaw });
}

function ask(hero: Caster, { input, events }: Step, skill: SkillId): void {
  const reason = castRefusal(hero, input, skill);
  if (reason) return void events.push({ type: 'refused', reason });
  begin(hero, Action.Cast, SKILL_IDS.indexOf(skill));
  if (SKILLS[skill].castSeconds > 0) events.push({ type: 'cast', skill });
}

function cast(hero: Caster, step: Step): void {
  const { input, motion, events } = step;
  const skill = SKILL_IDS[hero.actionKey];
  const { castSeconds, interruptible, needsTarget } = SKILLS[skill];
  const lostTarget = needsTarget && input.target === 0;
  motion.facing = input.aimYaw;
  if (lostTarget || (interruptible && isMoving(hero, input))) {
    finish(hero);
    events.push({ type: 'refused', reason: lostTarget ? 'noTarget' : 'interrupted' });
  } else if (hero.actionTicks >= ticksOf(castSeconds)) release(hero, step, skill);
}

/** Every skill goes this one way: asked for, cast, and only then paid for and released. */
export function stepSkills(hero: Caster, step: Step): void {
  recover(hero);
  hero.armourTicks = hero.down ? 0 : countDown(hero.armourTicks);
  settleDash(hero);
  const asked = step.input.skill > 0 ? SKILL_IDS.at(step.input.skill - 1) : undefined;
  if (asked) ask(hero, step, asked);
  if (hero.action === Action.Cast) cast(hero, step);
  if (hero.action === Action.Dash) burst(hero, step);
  if (hero.action !== Action.Release) return;
  if (hero.actionTicks < ticksOf(FOLLOW_THROUGH_SECONDS)) step.motion.facing = hero.actionYaw;
  else finish(hero);
}

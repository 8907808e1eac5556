import { aimPoint, turnAim } from '#server/bots/aim.ts';
import type { Bot } from '#server/bots/bot.ts';
import { dangerAt, monstersWithin, type Survey } from '#server/bots/survey.ts';
import type { View } from '#server/bots/view.ts';
import { cooldownTicks, energyOf } from '#shared/combat/curse.ts';
import { HERO } from '#shared/content/hero.ts';
import { SKILL_IDS, SKILL_RANGE, type SkillEffect, type SkillId, SKILLS } from '#shared/content/skills.ts';
import { anglesTo, distance, flatDistance, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { Affliction, definitionOf, monsterId, slotOfMonster } from '#shared/net/monster-columns.ts';
import type { Move } from './move.ts';

const TURN_STEPS = ticksOf(0.15);
/** It stands still to cast only in less danger than this. */
const CALM_DANGER = 0.15;
/** A cast that merely adds to its damage waits until it has this much energy. */
const RESERVE = { debuff: 30, projectile: 50 } as const;
/** A monster is worth a debuff with this much health left, at its kind's first tier. */
const HEAVY_HEALTH = 200;
const CROWD = { melee: 3, area: 10, areaWhenPressed: 3 } as const;
const ARMOUR = { danger: 0.4, health: 0.85 } as const;
const DASH_METRES = 10;

/** What to cast at: a monster, a place to face, or nothing. */
interface Occasion {
  readonly target?: number;
  readonly facing?: Vec3;
}

type Judge<Effect> = (bot: Bot, view: View, survey: Survey, effect: Effect) => Occasion | undefined;

function calmTarget(
  { aim }: Bot,
  view: View,
  survey: Survey,
  isWorthIt: (slot: number) => boolean,
): Occasion | undefined {
  const { hero, monsters } = view;
  if (!hero.grounded) return undefined;
  const target = aim.targets.find(
    (slot) => isWorthIt(slot) && distance(hero, aimPoint(monsters, slot)) < SKILL_RANGE - 2,
  );
  return target === undefined || dangerAt(hero, survey) > CALM_DANGER
    ? undefined
    : { target, facing: aimPoint(monsters, target) };
}

/** When each kind of effect is worth its energy, the most pressing first. A new skill of a known kind needs no more. */
const JUDGES: { readonly [Kind in SkillEffect['kind']]: Judge<Extract<SkillEffect, { kind: Kind }>> } = {
  melee(_bot, view, survey, { hitboxes }) {
    const foes = monstersWithin(view, survey, hitboxes[0].reach);
    return foes.length >= CROWD.melee ? { facing: foes[0] } : undefined;
  },
  area(_bot, { hero, monsters }, survey, { radius }) {
    const free = survey.close.filter((foe) => distance(foe, hero) < radius && monsters.afflictions[foe.slot] === 0);
    return free.length >= (dangerAt(hero, survey) > 1 ? CROWD.areaWhenPressed : CROWD.area) ? {} : undefined;
  },
  buff: (_bot, { hero, me }, survey) =>
    me.health < HERO.health * ARMOUR.health && dangerAt(hero, survey) > ARMOUR.danger ? {} : undefined,
  debuff(bot, view, survey, { affliction }) {
    const { monsters, hero } = view;
    const isHeavy = (slot: number): boolean =>
      (monsters.afflictions[slot] & Affliction[affliction]) === 0 &&
      (definitionOf(monsters, slot).health * monsters.vitality[slot]) / 255 > HEAVY_HEALTH;
    return energyOf(hero) > RESERVE.debuff ? calmTarget(bot, view, survey, isHeavy) : undefined;
  },
  projectile(bot, view, survey) {
    const isElusive = (slot: number): boolean => {
      const { flies, bow } = definitionOf(view.monsters, slot);
      return flies === true || bow !== undefined;
    };
    return energyOf(view.hero) > RESERVE.projectile ? calmTarget(bot, view, survey, isElusive) : undefined;
  },
  movement({ walk, aim }, { hero }) {
    const [next] = walk.corners;
    const isRested = hero.grounded && hero.dashRestTicks === 0 && aim.targets.length === 0;
    return next && isRested && flatDistance(hero, next) > DASH_METRES ? {} : undefined;
  },
};

const BY_URGENCY: readonly SkillId[] = Object.keys(JUDGES).flatMap((kind) =>
  SKILL_IDS.filter((id) => SKILLS[id].effect.kind === kind),
);

function castOf({ aim }: Bot, { hero, monsters }: View, skill: SkillId, { target, facing }: Occasion): Move {
  const { castSeconds, interruptible } = SKILLS[skill];
  const id = target === undefined ? 0 : monsterId(monsters, target);
  const lead = facing ? TURN_STEPS : 0;
  return {
    steps: lead + ticksOf(castSeconds) + 1,
    press(input, step): void {
      if (facing) turnAim(aim, anglesTo(hero, facing).yaw, input);
      if (step === lead) input.skill = SKILL_IDS.indexOf(skill) + 1;
      input.target = slotOfMonster(monsters, id) < 0 ? 0 : id;
      if (!interruptible) return;
      setMove(input, 0, 0);
      input.buttons &= ~Button.Jump;
    },
  };
}

export function cast(bot: Bot, view: View, survey: Survey): Move | undefined {
  for (const skill of BY_URGENCY) {
    const { energy, effect } = SKILLS[skill];
    if (cooldownTicks(view.hero, skill) > 0 || energyOf(view.hero) < energy) continue;
    const occasion = (JUDGES[effect.kind] as Judge<SkillEffect>)(bot, view, survey, effect);
    if (occasion) return castOf(bot, view, skill, occasion);
  }
  return undefined;
}

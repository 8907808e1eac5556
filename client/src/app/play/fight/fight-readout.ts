import type { FightModel } from '#client/hud/fight/fight-model.ts';
import { showIfChanged } from '#client/hud/hud-model.ts';
import { Action } from '#shared/combat/action.ts';
import { cooldownTicks, energyOf } from '#shared/combat/curse.ts';
import { SKILL_IDS, SKILLS } from '#shared/content/skills.ts';
import { GUARD } from '#shared/content/weapons.ts';
import { length2, type Vec3 } from '#shared/core/math.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';
import { definitionOf, isAlive, type MonsterColumns, Mood, slotOfMonster } from '#shared/net/monster-columns.ts';
import type { Hero } from '#shared/player/hero.ts';
import { chainHint } from './chain-hint.ts';

/** An elite's bar shows while it is this near. */
const ELITE_METRES = 40;

export function showHero(fight: FightModel, hero: Readonly<Hero>): void {
  const { action, actionKey, actionTicks } = hero;
  fight.weapon.value = hero.weapon;
  fight.energy.value = Math.floor(energyOf(hero));
  fight.items.value = hero.items;
  fight.armourSeconds.value = Math.ceil(hero.armourTicks / TICK_RATE);
  const isParrying = actionTicks < ticksOf(GUARD.parrySeconds);
  fight.guard.value = action !== Action.Guard ? undefined : isParrying ? 'parry' : 'guard';
  const cooldowns = SKILL_IDS.map((skill) => cooldownTicks(hero, skill) / TICK_RATE);
  showIfChanged(fight.cooldowns, cooldowns);
  const skill = action === Action.Cast ? SKILL_IDS[actionKey] : undefined;
  showIfChanged(fight.cast, skill && { skill, share: actionTicks / ticksOf(SKILLS[skill].castSeconds) });
  showIfChanged(fight.chain, action === Action.Strike ? chainHint(actionKey, actionTicks) : undefined);
}

function nearestElite(monsters: MonsterColumns, hero: Vec3): number {
  let nearest = { slot: -1, metres: ELITE_METRES };
  for (let slot = 0; slot < monsters.extent; slot++) {
    if (!monsters.elite[slot] || !isAlive(monsters.state[slot]) || monsters.mood[slot] === Mood.Dormant) continue;
    const metres = length2(monsters.x[slot] - hero.x, monsters.z[slot] - hero.z);
    if (metres < nearest.metres) nearest = { slot, metres };
  }
  return nearest.slot;
}

/** Gives the bar to the elite in focus, or else to the nearest. */
export function showElite(fight: FightModel, monsters: MonsterColumns, hero: Vec3, focusedId: number): void {
  const focused = slotOfMonster(monsters, focusedId);
  const slot = focused >= 0 && monsters.elite[focused] ? focused : nearestElite(monsters, hero);
  const elite = slot < 0 ? undefined : { name: definitionOf(monsters, slot).name, vitality: monsters.vitality[slot] };
  showIfChanged(fight.elite, elite);
}

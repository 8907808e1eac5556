import { ENERGY, SKILL_IDS, type SkillId } from '#shared/content/skills.ts';
import { clamp } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { countAt, withCount } from './packed-counts.ts';

/** Room for nine skills, and cooldowns of up to 17 s. */
const COOLDOWN_WORDS = ['cooldownsA', 'cooldownsB', 'cooldownsC'] as const;
const COOLDOWN_BITS = 10;
const PER_WORD = 3;

/** Energy is kept in sixtieths, so that a tick's trickle is a whole number. */
export const FULL_ENERGY: number = ENERGY.max * TICK_RATE;

/** A hero's energy and cooldowns. */
export interface Curse extends Record<(typeof COOLDOWN_WORDS)[number], number> {
  energy: number;
}

export function energyOf({ energy }: Readonly<Curse>): number {
  return energy / TICK_RATE;
}

export function addEnergy(curse: Curse, energy: number): void {
  curse.energy = clamp(curse.energy + Math.round(energy * TICK_RATE), 0, FULL_ENERGY);
}

export function cooldownTicks(curse: Readonly<Curse>, skill: SkillId): number {
  const index = SKILL_IDS.indexOf(skill);
  return countAt(curse[COOLDOWN_WORDS[Math.floor(index / PER_WORD)]], index % PER_WORD, COOLDOWN_BITS);
}

export function setCooldown(curse: Curse, skill: SkillId, ticks: number): void {
  const index = SKILL_IDS.indexOf(skill);
  const word = COOLDOWN_WORDS[Math.floor(index / PER_WORD)];
  curse[word] = withCount(curse[word], index % PER_WORD, COOLDOWN_BITS, ticks);
}

function cooled(word: number): number {
  let left = word;
  for (let index = 0; index < PER_WORD; index++)
    left = withCount(left, index, COOLDOWN_BITS, Math.max(0, countAt(word, index, COOLDOWN_BITS) - 1));
  return left;
}

/** One tick's trickle of energy, and one tick off every cooldown. */
export function recover(curse: Curse): void {
  addEnergy(curse, ENERGY.perSecond / TICK_RATE);
  curse.cooldownsA = cooled(curse.cooldownsA);
  curse.cooldownsB = cooled(curse.cooldownsB);
  curse.cooldownsC = cooled(curse.cooldownsC);
}

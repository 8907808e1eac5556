import { ACTION_BAR_SLOTS, SKILL_IDS, type SkillId } from '#shared/content/skills.ts';

/** The skill in each slot of the action bar. Cooldowns belong to skills, so no change here can reset one. */
export type SkillBar = readonly (SkillId | null)[];

export const DEFAULT_SKILL_BAR: SkillBar = SKILL_IDS.slice(0, ACTION_BAR_SLOTS);

/** A skill that is on the bar already trades places with the one in the slot. Null empties the slot. */
export function placeSkill(bar: SkillBar, slot: number, skill: SkillId | null): SkillBar {
  return bar.map((held, at) => (at === slot ? skill : held !== null && held === skill ? bar[slot] : held));
}

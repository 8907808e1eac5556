import { settings, updateSettings } from '#client/settings/settings.ts';
import { placeSkill } from '#client/settings/skill-bar.ts';
import type { SkillId } from '#shared/content/skills.ts';
import { length2 } from '#shared/core/math.ts';
import type { FightModel } from './fight-model.ts';

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 5;

export function putOnBar(fight: FightModel, slot: number, skill: SkillId | null): void {
  updateSettings({ skillBar: placeSkill(settings.peek().skillBar, slot, skill) });
  fight.carried.value = undefined;
}

function slotUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const slot = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-bar-slot]');
  return slot ? Number(slot.dataset.barSlot) : undefined;
}

/**
 * Follows a press on a skill, which becomes a drag if it moves. One that is dragged out of a slot and dropped anywhere
 * else leaves the bar.
 */
export function dragSkill(fight: FightModel, press: PointerEvent, skill: SkillId, fromSlot?: number): void {
  if (press.button !== 0) return;
  const dragging = new AbortController();
  const options = { signal: dragging.signal };
  let hasMoved = false;
  const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    hasMoved ||= length2(x - press.clientX, y - press.clientY) > DRAG_PIXELS;
    if (hasMoved) fight.carried.value = { skill, at: { x, y } };
  };
  const end = (event: PointerEvent): void => {
    dragging.abort();
    if (!hasMoved) return;
    fight.carried.value = undefined;
    if (event.type === 'pointercancel') return;
    const slot = slotUnder(event);
    if (slot !== undefined) putOnBar(fight, slot, skill);
    else if (fromSlot !== undefined) putOnBar(fight, fromSlot, null);
  };
  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', end, options);
  window.addEventListener('pointercancel', end, options);
}

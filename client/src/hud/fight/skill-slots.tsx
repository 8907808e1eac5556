import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import { settings } from '#client/settings/settings.ts';
import { SKILL_IDS, type SkillId, SKILLS } from '#shared/content/skills.ts';
import { clamp } from '#shared/core/math.ts';
import { useHud } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key } from '#client/hud/widgets/key.tsx';
import { dragSkill, putOnBar } from './skill-carry.ts';

/** A shorter wait is over before a figure could be read. */
const COUNTED_SECONDS = 1.5;

export function SkillSlots(): JSX.Element {
  return (
    <>
      {settings.value.skillBar.map((skill, slot) => (
        <SkillSlot key={slot} slot={slot} skill={skill} />
      ))}
    </>
  );
}

function SkillSlot({ slot, skill }: { slot: number; skill: SkillId | null }): JSX.Element {
  const { model, controls } = useHud();
  const { fight } = model;
  const casting = useComputed(() => fight.cast.value?.skill).value;
  const isEditing = fight.panel.value === 'skills';
  const definition = skill && SKILLS[skill];
  const click = (): void => {
    const carried = fight.carried.peek();
    if (carried) putOnBar(fight, slot, carried.skill);
    else if (skill) fight.asked.value = skill;
  };
  return (
    <li data-apart={slot === 0} class="skill-place">
      <button
        type="button"
        class="slot skill-slot"
        tabIndex={controls.locked.value ? -1 : 0}
        aria-label={`Slot ${slot + 1}: ${definition?.name ?? 'empty'}`}
        aria-current={skill === casting}
        title={definition?.description}
        data-short={definition ? fight.energy.value < definition.energy : undefined}
        data-bar-slot={slot}
        data-testid={`slot-${SLOT_ACTIONS[slot]}`}
        onClick={click}
        onPointerDown={(event) => isEditing && skill && dragSkill(fight, event, skill, slot)}
        onKeyDown={({ code }) =>
          isEditing && (code === 'Delete' || code === 'Backspace') && putOnBar(fight, slot, null)
        }
      >
        {skill && <Icon name={skill} />}
        {skill && <Cooldown skill={skill} />}
        <span class="slot-cost">{definition?.energy || undefined}</span>
        <Key action={SLOT_ACTIONS[slot]} />
      </button>
    </li>
  );
}

function Cooldown({ skill }: { skill: SkillId }): JSX.Element | null {
  const seconds = useHud().model.fight.cooldowns.value.at(SKILL_IDS.indexOf(skill)) ?? 0;
  if (seconds === 0) return null;
  const { cooldownSeconds } = SKILLS[skill];
  return (
    <b class="cooldown" data-testid="cooldown" style={{ '--share': clamp(seconds / cooldownSeconds, 0, 1) }}>
      {cooldownSeconds >= COUNTED_SECONDS && Math.ceil(seconds)}
    </b>
  );
}

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import { settings } from '#client/settings/settings.ts';
import { ACTION_BAR_SLOTS, SKILL_IDS, type SkillDefinition, type SkillId, SKILLS } from '#shared/content/skills.ts';
import { useHud } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key } from '#client/hud/widgets/key.tsx';
import { FightPanel } from './fight-panel.tsx';
import { dragSkill, putOnBar } from './skill-carry.ts';

export function SkillMenu(): JSX.Element {
  const { model, controls } = useHud();
  const carried = useComputed(() => model.fight.carried.value?.skill).value;
  const idle = controls.onPad.value
    ? 'Pick a skill, and then a slot on the bar. X empties a slot.'
    : 'Drag a skill onto the bar, or pick it and press a slot’s key. Drag one off the bar to empty its slot.';
  return (
    <>
      <FightPanel
        panel="skills"
        title="Curse skills"
        help={carried ? `Choose a slot for ${SKILLS[carried].name}.` : idle}
      >
        <ul class="skill-cards">
          {SKILL_IDS.map((skill) => (
            <li key={skill}>
              <SkillCard skill={skill} isCarried={skill === carried} />
            </li>
          ))}
        </ul>
      </FightPanel>
      <DraggedSkill />
    </>
  );
}

function factsOf({ cooldownSeconds, castSeconds, interruptible, needsTarget }: SkillDefinition): string {
  const cast = castSeconds === 0 ? 'Instant' : `${castSeconds} s cast${interruptible ? ', standing still' : ''}`;
  return [cast, `${cooldownSeconds} s cooldown`, ...(needsTarget ? ['Needs a target'] : [])].join(' · ');
}

function SkillCard({ skill, isCarried }: { skill: SkillId; isCarried: boolean }): JSX.Element {
  const { fight } = useHud().model;
  const { name, description, energy } = SKILLS[skill];
  const onBar = settings.value.skillBar.indexOf(skill);
  const pick = ({ detail: clicks }: MouseEvent): void => {
    fight.carried.value = isCarried ? undefined : { skill };
    // Picked with no pointer, it is taken straight down to the bar.
    if (!isCarried && clicks === 0) document.querySelector<HTMLElement>('[data-bar-slot]')?.focus();
  };
  const keyDown = ({ code }: KeyboardEvent): void => {
    const slot = SLOT_ACTIONS.findIndex((action) => settings.peek().bindings[action].includes(code));
    if (slot >= 0 && slot < ACTION_BAR_SLOTS) putOnBar(fight, slot, skill);
  };
  return (
    <button
      type="button"
      class="card skill-card"
      aria-pressed={isCarried}
      data-testid={`skill-${skill}`}
      onClick={pick}
      onKeyDown={keyDown}
      onPointerDown={(event) => dragSkill(fight, event, skill)}
    >
      <span class="slot">
        <Icon name={skill} />
        {onBar >= 0 && <Key action={SLOT_ACTIONS[onBar]} />}
      </span>
      <strong>{name}</strong>
      <span class="energy-figure">
        <Icon name="energy" label="Energy" /> {energy}
      </span>
      <span class="card-text">{description}</span>
      <small>{factsOf(SKILLS[skill])}</small>
    </button>
  );
}

function DraggedSkill(): JSX.Element | null {
  const carried = useHud().model.fight.carried.value;
  if (!carried?.at) return null;
  return (
    <span class="slot dragged-skill" style={{ left: `${carried.at.x}px`, top: `${carried.at.y}px` }}>
      <Icon name={carried.skill} />
    </span>
  );
}

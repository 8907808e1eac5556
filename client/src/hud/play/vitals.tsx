import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { HERO } from '#shared/content/hero.ts';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { ENERGY, SKILLS } from '#shared/content/skills.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { SolarSlot } from '#client/hud/towers/tower-slots.tsx';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';

/** Curse Armour's time throbs for the last of its seconds. */
const ENDING_SECONDS = 3;

export function Vitals(): JSX.Element {
  const { watch } = useGame();
  const me = watch.me.value;
  return (
    <div class="vitals">
      <Avatar player={me} />
      <div class="gauges">
        <Bar look="health" label="Health" value={me.health} max={HERO.health} />
        <span class="figure" data-testid="health">
          {me.health}
        </span>
        {watch.stage.value.abilities.includes('skills') && <Energy />}
      </div>
      <ArmourTime />
    </div>
  );
}

function Energy(): JSX.Element {
  const energy = useHud().model.fight.energy.value;
  return (
    <div class="energy-line">
      <Bar look="energy" label="Energy" value={energy} max={ENERGY.max} />
      <span class="energy-figure" data-testid="energy">
        <Icon name="energy" />
        {energy}
      </span>
    </div>
  );
}

function ArmourTime(): JSX.Element | null {
  const seconds = useHud().model.fight.armourSeconds.value;
  if (seconds === 0) return null;
  return (
    <p class="key-hint armour-time" data-testid="armour" data-ending={seconds <= ENDING_SECONDS}>
      <Icon name="curseArmour" /> {SKILLS.curseArmour.name} {seconds} s
    </p>
  );
}

export function PurseSlots(): JSX.Element {
  const { build } = useHud().model;
  const purse = useGame().watch.purse.value;
  const chosen = useComputed(() => (build.value?.tower ? undefined : build.value?.material)).value;
  const { abilities } = useGame().watch.stage.value;
  return (
    <ul class="purse" aria-label="Materials">
      {abilities.includes('towers') && <SolarSlot />}
      {(abilities.includes('build') ? MATERIAL_IDS : []).map((id) => (
        <li key={id} class="slot" aria-current={id === chosen} data-short={purse[id] < MATERIALS[id].cost}>
          <Icon name={id} label={MATERIALS[id].name} />
          <span data-testid={`purse-${id}`}>{purse[id]}</span>
        </li>
      ))}
    </ul>
  );
}

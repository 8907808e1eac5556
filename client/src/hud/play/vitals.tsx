import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { HERO } from '#shared/content/hero.ts';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';

export function Vitals(): JSX.Element {
  const me = useGame().watch.me.value;
  return (
    <div class="vitals">
      <Avatar player={me} />
      <Bar look="health" label="Health" value={me.health} max={HERO.health} />
      <span class="figure" data-testid="health">
        {me.health}
      </span>
    </div>
  );
}

export function PurseSlots(): JSX.Element {
  const { build } = useHud().model;
  const purse = useGame().watch.purse.value;
  const chosen = useComputed(() => build.value?.material).value;
  return (
    <ul class="purse" aria-label="Materials">
      {MATERIAL_IDS.map((id) => (
        <li key={id} class="slot" aria-current={id === chosen} data-short={purse[id] < MATERIALS[id].cost}>
          <Icon name={id} label={MATERIALS[id].name} />
          <span data-testid={`purse-${id}`}>{purse[id]}</span>
        </li>
      ))}
    </ul>
  );
}

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { formatCount } from '#client/hud/game/wording.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Slot } from '#client/hud/widgets/slot.tsx';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import { towerYield } from '#shared/build/tower-figures.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { SOLAR, TOWER_KINDS, type TowerKind, TOWERS } from '#shared/content/towers.ts';
import { type Refusal, REFUSALS } from '#shared/net/refusals.ts';

/** The towers' part of the build bar. They keep their keys on a stage with no pieces. */
export function TowerSlots({ chosen }: { chosen: TowerKind | undefined }): JSX.Element {
  const { towers, watch } = useGame();
  const followsPieces = watch.stage.value.abilities.includes('build');
  return (
    <>
      {TOWER_KINDS.map((kind, index) => (
        <Slot
          key={kind}
          icon={`${kind}Tower`}
          name={TOWERS[kind].name}
          action={SLOT_ACTIONS[PIECE_KINDS.length + index]}
          isChosen={kind === chosen}
          cost={TOWERS[kind].costs[0]}
          isShort={towers.solar.value < TOWERS[kind].costs[0]}
          isApart={followsPieces && index === 0}
        />
      ))}
    </>
  );
}

/** What is said under the crosshair while a tower is being placed. */
export function TowerLabel({ kind, refusal }: { kind: TowerKind; refusal: Refusal | undefined }): JSX.Element {
  const { name, costs, blurb } = TOWERS[kind];
  return (
    <div class="ribbon prompt tower-label" data-testid="build-label">
      <p>
        {name} <b class={refusal ? 'tone-danger' : 'tone-good'}>{costs[0]}</b>
      </p>
      <p class={refusal ? 'tone-danger' : 'muted'}>{refusal ? REFUSALS[refusal] : blurb}</p>
    </div>
  );
}

/** This player's Solar, and their share of what comes in each minute before any kills. */
export function SolarSlot(): JSX.Element {
  const { towers, watch } = useGame();
  const perMinute = useComputed(() => {
    const panels = [...towers.standing.value.values()].reduce((sum, tower) => sum + towerYield(tower), 0);
    return Math.round(60 * (SOLAR.perSecond + panels / Math.max(1, watch.players.value.length)));
  });
  return (
    <li class="slot solar-slot">
      <small data-testid="solar-rate">+{perMinute.value}/min</small>
      <Icon name="solar" label="Solar" />
      <span data-testid="purse-solar">{formatCount(towers.solar.value)}</span>
    </li>
  );
}

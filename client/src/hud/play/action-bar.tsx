import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { type Action, SLOT_ACTIONS } from '#client/input/actions.ts';
import { MATERIALS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { STAGES } from '#shared/content/stages.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { capitalise } from '#client/hud/game/wording.ts';
import type { BuildChoice } from '#client/hud/hud-model.ts';
import type { IconName } from '#client/hud/icons.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key, KeyHint, MoveKeysHint } from '#client/hud/widgets/key.tsx';

export function ActionBar(): JSX.Element {
  const build = useHud().model.build.value;
  return (
    <div class="action-bar" data-testid="action-bar" data-building={build !== undefined}>
      {build ? <BuildSlots build={build} /> : <FightSlots />}
    </div>
  );
}

interface SlotProps {
  readonly icon: IconName;
  readonly name: string;
  readonly action: Action;
  readonly isChosen?: boolean;
  readonly cost?: number;
  readonly isShort?: boolean;
}

function Slot({ icon, name, action, isChosen = false, cost, isShort }: SlotProps): JSX.Element {
  return (
    <li class="slot" aria-current={isChosen} data-short={isShort}>
      <Key action={action} />
      <Icon name={icon} label={name} />
      <span class="slot-cost">{cost}</span>
    </li>
  );
}

function BuildSlots({ build }: { build: BuildChoice }): JSX.Element {
  const { cost } = MATERIALS[build.material];
  const isShort = useGame().watch.purse.value[build.material] < cost;
  return (
    <>
      <p class="key-hints" data-testid="key-hints">
        <KeyHint action="attack">Place</KeyHint>
        <KeyHint action="rotate">Rotate</KeyHint>
        <KeyHint action="material">Material</KeyHint>
      </p>
      <ul class="slots" aria-label="Pieces">
        {PIECE_KINDS.map((kind, index) => (
          <Slot
            key={kind}
            icon={kind}
            name={capitalise(kind)}
            action={SLOT_ACTIONS[index]}
            isChosen={kind === build.kind}
            cost={cost}
            isShort={isShort}
          />
        ))}
        <Slot icon="shuriken" name="Leave build mode" action="build" />
      </ul>
    </>
  );
}

function FightSlots(): JSX.Element {
  const { watch } = useGame();
  const { abilities } = STAGES[watch.room.value.stage];
  const phase = useComputed(() => watch.run.value.phase).value;
  return (
    <>
      <p class="key-hints" data-testid="key-hints">
        {phase === 'lobby' && <MoveHints />}
        {phase === 'day' && <KeyHint action="ready">Ready</KeyHint>}
        <KeyHint action="ping">Ping</KeyHint>
        <KeyHint action="map">Map</KeyHint>
        <KeyHint action="chat">Chat</KeyHint>
      </p>
      <ul class="slots" aria-label="Actions">
        {abilities.includes('shuriken') && <Slot icon="shuriken" name="Throw a shuriken" action="attack" isChosen />}
        {abilities.includes('build') && <Slot icon="wall" name="Build mode" action="build" />}
      </ul>
    </>
  );
}

function MoveHints(): JSX.Element {
  return (
    <>
      <MoveKeysHint>Move</MoveKeysHint>
      <KeyHint action="sprint">Sprint</KeyHint>
      <KeyHint action="jump">Jump</KeyHint>
    </>
  );
}

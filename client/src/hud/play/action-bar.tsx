import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import { CRYSTAL } from '#shared/content/parkour.ts';
import { MATERIALS, PIECE_KINDS } from '#shared/content/pieces.ts';
import type { Phase } from '#shared/net/state.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { FocusSlot, GuardSlot, ItemSlots, WeaponSlots } from '#client/hud/fight/fight-slots.tsx';
import { SkillSlots } from '#client/hud/fight/skill-slots.tsx';
import { capitalise } from '#client/hud/game/wording.ts';
import type { BuildChoice } from '#client/hud/hud-model.ts';
import { TowerSlots } from '#client/hud/towers/tower-slots.tsx';
import { KeyHint, MoveKeysHint } from '#client/hud/widgets/key.tsx';
import { Slot } from '#client/hud/widgets/slot.tsx';

export function ActionBar(): JSX.Element {
  const { model } = useHud();
  const build = model.fight.panel.value === 'skills' ? undefined : model.build.value;
  return (
    <div class="action-bar" data-testid="action-bar" data-building={build !== undefined}>
      {build ? <BuildSlots build={build} /> : <FightSlots />}
    </div>
  );
}

function BuildSlots({ build }: { build: BuildChoice }): JSX.Element {
  const { cost } = MATERIALS[build.material];
  const { watch } = useGame();
  const { abilities } = watch.stage.value;
  const isShort = watch.purse.value[build.material] < cost;
  return (
    <>
      <p class="key-hints" data-testid="key-hints">
        <KeyHint action="attack">Place</KeyHint>
        {!build.tower && <KeyHint action="rotate">Rotate</KeyHint>}
        {!build.tower && <KeyHint action="material">Material</KeyHint>}
      </p>
      <ul class="slots" aria-label="Pieces">
        {(abilities.includes('build') ? PIECE_KINDS : []).map((kind, index) => (
          <Slot
            key={kind}
            icon={kind}
            name={capitalise(kind)}
            action={SLOT_ACTIONS[index]}
            isChosen={!build.tower && kind === build.kind}
            cost={cost}
            isShort={isShort}
          />
        ))}
        {abilities.includes('towers') && <TowerSlots chosen={build.tower} />}
        <Slot icon="shuriken" name="Leave build mode" action="build" isApart />
      </ul>
    </>
  );
}

function FightSlots(): JSX.Element {
  const { watch } = useGame();
  const { abilities } = watch.stage.value;
  const phase = useComputed(() => watch.run.value.phase).value;
  const move = useHud().model.move.value;
  const isArmed = abilities.includes('shuriken');
  return (
    <>
      <p class="key-hints" data-testid="key-hints">
        {move === 'hang' ? <HangingHints /> : move === 'wire' ? <SwingingHints /> : <UsualHints phase={phase} />}
      </p>
      {isArmed && (
        <ul class="slots" aria-label="Actions">
          <WeaponSlots />
          {abilities.includes('skills') && <SkillSlots />}
          {abilities.includes('items') && <ItemSlots />}
          {watch.stage.value.bindings.includes('building') && (
            <Slot icon="wall" name="Build mode" action="build" isApart />
          )}
        </ul>
      )}
      <MoveSlots isAside={isArmed} />
    </>
  );
}

/** They have the middle of the screen only on a stage with no fighting. */
function MoveSlots({ isAside }: { isAside: boolean }): JSX.Element {
  const { abilities } = useGame().watch.stage.value;
  const { model } = useHud();
  const canWire = useComputed(() => model.anchor.value !== undefined || model.move.value === 'wire').value;
  return (
    <ul class={isAside ? 'slots moves' : 'slots'} aria-label="Moves">
      {abilities.includes('guard') && <GuardSlot />}
      {abilities.includes('dodge') && <Slot icon="dodge" name="Dodge" action="dodge" />}
      {abilities.includes('focus') && <FocusSlot />}
      {abilities.includes('parkour') && !isAside && <Slot icon="parkour" name="Jump, vault or climb" action="jump" />}
      {abilities.includes('wire') && <Slot icon="wire" name="Wire" action="wire" isReady={canWire} />}
      {abilities.includes('climb') && <CrystalSlot />}
    </ul>
  );
}

function CrystalSlot(): JSX.Element {
  const out = useHud().model.crystalsOut.value;
  return (
    <Slot icon="crystal" name="Throw a crystal" action="crystal">
      <span class="pips" role="img" aria-label={`${out} of ${CRYSTAL.most} crystals out`}>
        {Array.from({ length: CRYSTAL.most }, (_, pip) => (
          <i key={pip} data-lit={pip < out} />
        ))}
      </span>
    </Slot>
  );
}

function UsualHints({ phase }: { phase: Phase }): JSX.Element {
  const { abilities } = useGame().watch.stage.value;
  return (
    <>
      {phase === 'lobby' && (
        <>
          <MoveKeysHint>Move</MoveKeysHint>
          <KeyHint action="sprint">Sprint</KeyHint>
          <KeyHint action="jump">Jump</KeyHint>
        </>
      )}
      {phase === 'day' && <KeyHint action="ready">Ready</KeyHint>}
      {abilities.includes('skills') && <KeyHint action="skills">Skills</KeyHint>}
      {abilities.includes('items') && phase !== 'lobby' && <KeyHint action="inventory">Items</KeyHint>}
      <KeyHint action="ping">Ping</KeyHint>
      <KeyHint action="map">Map</KeyHint>
      <KeyHint action="chat">Chat</KeyHint>
    </>
  );
}

function SwingingHints(): JSX.Element {
  return (
    <>
      <MoveKeysHint>Steer</MoveKeysHint>
      <KeyHint action="wire">Let go to fly</KeyHint>
    </>
  );
}

function HangingHints(): JSX.Element {
  return (
    <>
      <MoveKeysHint>Next hold</MoveKeysHint>
      <KeyHint action="jump">Leap</KeyHint>
    </>
  );
}

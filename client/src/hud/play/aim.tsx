import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import type { Slot } from '#shared/build/grid.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { PROPS } from '#shared/content/props.ts';
import { REFUSALS } from '#shared/net/refusals.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { pickupName } from '#client/hud/fight/fight-notes.tsx';
import { describeGain, formatCount, pieceName } from '#client/hud/game/wording.ts';
import type { BuildChoice, Prompt, UseMenu } from '#client/hud/hud-model.ts';
import { TowerLabel } from '#client/hud/towers/tower-slots.tsx';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key, KeyHint } from '#client/hud/widgets/key.tsx';

/** The crosshair, and what is said beside it. */
export function Aim(): JSX.Element {
  const { model } = useHud();
  const build = model.build.value;
  const prompt = model.prompt.value;
  const menu = model.useMenu.value;
  return (
    <>
      <Crosshair />
      {menu ? (
        menu.tower === undefined && <UseOptions menu={menu} />
      ) : (
        <div class="aim-notes">
          {build && <BuildLabel build={build} />}
          {prompt && prompt.type !== 'tower' && (!build || prompt.type === 'revive') && (
            <div class="ribbon prompt" data-testid="prompt">
              <PromptText prompt={prompt} />
            </div>
          )}
        </div>
      )}
    </>
  );
}

function Crosshair(): JSX.Element {
  const { guard, target } = useHud().model.fight;
  const isFocused = useComputed(() => target.value?.isFocused ?? false).value;
  return <div class="crosshair" data-testid="crosshair" data-guard={guard.value} data-focused={isFocused} />;
}

function BuildLabel({ build }: { build: BuildChoice }): JSX.Element {
  if (build.tower) return <TowerLabel kind={build.tower} refusal={build.refusal} />;
  return (
    <div class="ribbon prompt" data-testid="build-label">
      <p>
        {pieceName(build)} <b class={build.refusal ? 'tone-danger' : 'tone-good'}>{MATERIALS[build.material].cost}</b>
      </p>
      {build.refusal && <p class="tone-danger">{REFUSALS[build.refusal]}</p>}
    </div>
  );
}

function PromptText({ prompt }: { prompt: Exclude<Prompt, { type: 'tower' }> }): JSX.Element | null {
  switch (prompt.type) {
    case 'revive':
      return <RevivePrompt seat={prompt.seat} name={prompt.name} />;
    case 'pickup':
      return <PickupPrompt {...prompt} />;
    case 'teammate':
      return (
        <KeyHint action="use">
          Give to <bdi>{prompt.name}</bdi>
        </KeyHint>
      );
    case 'piece':
      return <PiecePrompt slot={prompt.slot} canSlip={prompt.canSlip} />;
    case 'prop':
      return <PropPrompt index={prompt.index} />;
  }
}

function PickupPrompt({ kind, count, isFull }: Extract<Prompt, { type: 'pickup' }>): JSX.Element {
  return (
    <>
      <p class="key-hint">
        <Icon name={kind === 'weapon' ? 'katana' : kind} /> {pickupName(kind, count)}
      </p>
      {isFull ? <p class="muted">{REFUSALS.slotFull}</p> : <KeyHint action="use">Pick up</KeyHint>}
    </>
  );
}

function RevivePrompt({ seat, name }: { seat: number; name: string }): JSX.Element {
  const percent = useGame().watch.players.value.find((player) => player.seat === seat)?.revivePercent ?? 0;
  return (
    <>
      <KeyHint action="use">
        Hold to revive <bdi>{name}</bdi>
      </KeyHint>
      <Bar look="progress" label="Revival" value={percent} max={100} />
    </>
  );
}

function PiecePrompt({ slot, canSlip }: { slot: Slot; canSlip: boolean }): JSX.Element | null {
  const piece = useGame().watch.pieceAt(slot);
  if (!piece) return null;
  return (
    <>
      <p>
        {pieceName(piece.plan)}{' '}
        <span class="muted">
          {formatCount(piece.health)} / {formatCount(MATERIALS[piece.plan.material].health)}
        </span>
      </p>
      <p class="key-hints">
        <KeyHint action="use">Work on it</KeyHint>
        {canSlip && <KeyHint action="use">Hold to slip through</KeyHint>}
      </p>
    </>
  );
}

function PropPrompt({ index }: { index: number }): JSX.Element {
  const { session, watch } = useGame();
  const { name, health, material, amount } = PROPS[session.site.level.props[index].kind];
  return (
    <>
      <p>{name}</p>
      <Bar look="target" label={`${name} health`} value={watch.propHealths.value[index] ?? 0} max={health} />
      {amount > 0 ? (
        <p class="key-hint muted">
          <Icon name={material} /> Break for {describeGain({ [material]: amount })}
        </p>
      ) : (
        <p class="muted">Something may be inside</p>
      )}
    </>
  );
}

function UseOptions({ menu }: { menu: UseMenu }): JSX.Element {
  return (
    <section class="panel use-menu" data-testid="use-menu" aria-label={menu.title}>
      <h2>{menu.title}</h2>
      <ul>
        {menu.options.slice(0, SLOT_ACTIONS.length).map(({ label, detail, refusal }, index) => (
          <li key={label} data-refused={refusal !== undefined}>
            <Key action={SLOT_ACTIONS[index]} />
            <span>{label}</span>
            <small>{refusal ? REFUSALS[refusal] : detail}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

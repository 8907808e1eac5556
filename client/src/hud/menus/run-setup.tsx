import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { CAMPAIGN } from '#shared/content/campaign.ts';
import { DIFFICULTY_IDS, LENGTH_IDS } from '#shared/content/defense.ts';
import { STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import { clamp } from '#shared/core/math.ts';
import { MAX_PASSWORD_LENGTH, MAX_SEED, RANDOM_SEED, type RunSettings } from '#shared/net/commands.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { PartsField } from '#client/hud/dungeon/parts-field.tsx';
import { RULES_MENUS } from '#client/hud/game/stage-rules.ts';
import { actingLeader, canLead } from '#client/hud/game/views.ts';
import { capitalise, describeLength } from '#client/hud/game/wording.ts';
import { Choice, Toggle } from '#client/hud/widgets/fields.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { LoadersNote } from './menu-parts.tsx';

/** The leader's choices, which guests see and cannot change. */
export function RunSetup(): JSX.Element {
  const { session, watch } = useGame();
  const room = watch.room.value;
  const { name, blurb, rules } = watch.stage.value;
  const played = room.campaign ? CAMPAIGN.map((stage) => STAGES[stage].rules) : [rules];
  const options = played.flatMap((id) => RULES_MENUS[id].options);
  const { nameLength = describeLength } = RULES_MENUS[watch.stage.value.rules];
  const disabled = !canLead(watch.me.value);
  const configure = (settings: Partial<RunSettings>): void => session.send({ type: 'configure', settings });
  return (
    <section class="panel run-setup" aria-label="The next run">
      <h2>{room.campaign ? `Campaign ${CAMPAIGN.indexOf(room.stage) + 1} of ${CAMPAIGN.length}: ${name}` : name}</h2>
      <p class="muted">{blurb}</p>
      <StageChoice label="Stage" />
      {options.includes('difficulty') && (
        <Choice
          label="Difficulty"
          options={DIFFICULTY_IDS}
          nameOf={capitalise}
          value={room.difficulty}
          disabled={disabled}
          onChange={(difficulty) => configure({ difficulty })}
        />
      )}
      {options.includes('length') && (
        <Choice
          label="Length"
          options={LENGTH_IDS}
          nameOf={nameLength}
          value={room.length}
          disabled={disabled}
          onChange={(length) => configure({ length })}
        />
      )}
      {options.includes('seed') && (
        <SeedField seed={room.seed} disabled={disabled} onChange={(seed) => configure({ seed })} />
      )}
      {options.includes('omitted') && (
        <PartsField omitted={room.omitted} disabled={disabled} onChange={(omitted) => configure({ omitted })} />
      )}
      <PasswordField isSet={room.hasPassword} disabled={disabled} />
      <Toggle
        label="List in open rooms"
        value={room.listed}
        disabled={disabled}
        onChange={(listed) => session.send({ type: 'list', listed })}
      />
      <StartButton label="Start" />
    </section>
  );
}

/** Picking another takes the whole party to its lobby. */
export function StageChoice({ label }: { label: string }): JSX.Element {
  const { session, watch } = useGame();
  return (
    <Choice
      label={label}
      options={['campaign' as const, ...STAGE_IDS]}
      nameOf={(id) => (id === 'campaign' ? 'Campaign' : STAGES[id].name)}
      value={watch.room.value.campaign ? 'campaign' : watch.room.value.stage}
      disabled={!canLead(watch.me.value)}
      onChange={(stage) =>
        session.send({ type: 'configure', settings: stage === 'campaign' ? { campaign: true } : { stage } })
      }
    />
  );
}

export function StartButton({ label }: { label: string }): JSX.Element {
  const { controls } = useHud();
  const { session, watch } = useGame();
  const start = (): void => {
    session.send({ type: 'start' });
    controls.requestLock();
  };
  if (watch.run.value.startSeconds > 0) return <LoadersNote />;
  return canLead(watch.me.value) ? (
    <button type="button" class="primary" data-testid="start" onClick={start}>
      {label}
    </button>
  ) : (
    <p class="waiting" role="status">
      Waiting for <bdi>{actingLeader(watch.players.value)?.name ?? 'the leader'}</bdi> to start
    </p>
  );
}

function SeedField(props: { seed: number; disabled: boolean; onChange: (seed: number) => void }): JSX.Element {
  const { seed, disabled, onChange } = props;
  // What is being typed must outlast the re-render that another player's arrival causes.
  const draft = useSignal<string>();
  const commit = (): void => {
    if (draft.value && draft.value !== '-') onChange(clamp(Number(draft.value), RANDOM_SEED, MAX_SEED));
    draft.value = undefined;
  };
  return (
    <div class="field">
      <span class="field-name">Seed</span>
      <input
        aria-label="Seed"
        title="A number, or -1 for a random one"
        maxLength={String(MAX_SEED).length}
        disabled={disabled}
        value={draft.value ?? seed}
        onInput={(event) => (draft.value = event.currentTarget.value.replace(/(?!^-)\D/g, ''))}
        onChange={commit}
      />
      {!disabled && (
        <button type="button" onClick={() => onChange(RANDOM_SEED)}>
          <Icon name="dice" label="Random seed" />
        </button>
      )}
    </div>
  );
}

function PasswordField({ isSet, disabled }: { isSet: boolean; disabled: boolean }): JSX.Element {
  const { session } = useGame();
  const password = useSignal('');
  const submit = (event: Event): void => {
    event.preventDefault();
    session.send({ type: 'password', password: password.value });
    password.value = '';
  };
  return (
    <form class="field" onSubmit={submit}>
      <span class="field-name">Password</span>
      <input
        type="password"
        aria-label="Password"
        autocomplete="new-password"
        maxLength={MAX_PASSWORD_LENGTH}
        placeholder={isSet ? 'Set' : 'None'}
        disabled={disabled}
        value={password.value}
        onInput={(event) => (password.value = event.currentTarget.value)}
      />
      {!disabled && (
        <button type="submit" disabled={!isSet && !password.value}>
          {isSet && !password.value ? 'Clear' : 'Set'}
        </button>
      )}
    </form>
  );
}

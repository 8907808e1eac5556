import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { settings, updateSettings } from '#client/settings/settings.ts';
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH } from '#shared/net/commands.ts';
import { useHud } from '#client/hud/context.ts';
import type { RoomListing } from '#shared/session/protocol.ts';
import { ServerName, ServerPassword } from '#client/hud/door/server-entry.tsx';
import { readCode } from '#client/hud/menus/invite-link.ts';
import { SettingsButton } from '#client/hud/menus/settings-page.tsx';
import { LeaderboardButton } from '#client/hud/saves/leaderboard.tsx';
import { SavedGames } from '#client/hud/saves/saved-games.tsx';
import { DialogButton } from '#client/hud/widgets/dialog.tsx';
import { TextField } from '#client/hud/widgets/fields.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { Credits } from './credits.tsx';
import { RoomList } from './room-list.tsx';

const PASSWORD_INPUT = { type: 'password', maxLength: MAX_PASSWORD_LENGTH, autocomplete: 'new-password' } as const;

/** Calls `proceed` with the player's name, or else points them at its field. */
type WithName = (proceed: (name: string) => void) => void;

export function TitleScreen({ isConnecting }: { isConnecting: boolean }): JSX.Element {
  const { model, controls } = useHud();
  const nameInput = useRef<HTMLInputElement>(null);
  const invite = model.inviteCode.value;
  useEffect(() => {
    controls.releaseLock();
    nameInput.current?.focus();
  }, [controls, invite]);
  const withName: WithName = (proceed) => {
    if (!isConnecting && nameInput.current?.reportValidity()) proceed(settings.peek().name.trim());
  };

  return (
    <main class="side-menu title-screen" data-testid="title" aria-busy={isConnecting}>
      <header>
        <h1 class="logo">Duskhold</h1>
        <p class="tagline">Raise a fort by day. Hold it by night.</p>
        <ServerName />
      </header>
      <TextField
        label="Your name"
        value={settings.value.name}
        onChange={(name) => updateSettings({ name: name.slice(0, MAX_NAME_LENGTH) })}
        input={{
          ref: nameInput,
          form: invite ? 'join-form' : 'create-form',
          maxLength: MAX_NAME_LENGTH,
          required: true,
          pattern: '.*\\S.*',
          placeholder: 'What do they call you?',
        }}
      />
      <ServerPassword form={invite ? 'join-form' : 'create-form'} />
      {invite ? <Invitation code={invite} withName={withName} /> : <RoomChoices withName={withName} />}
      <p class="join-state" role="alert" data-testid="join-state">
        {isConnecting ? 'Connecting…' : model.joinError.value}
      </p>
      <footer class="button-row">
        <SettingsButton />
        <LeaderboardButton />
        <DialogButton title="Credits">
          <Credits />
        </DialogButton>
      </footer>
    </main>
  );
}

function onSubmit(act: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

function RoomPassword({ value, onChange }: { value: string; onChange: (value: string) => void }): JSX.Element {
  const input = { ...PASSWORD_INPUT, ref: focusOnMount };
  return <TextField label="Room password" value={value} onChange={onChange} input={input} />;
}

function Invitation({ code, withName }: { code: string; withName: WithName }): JSX.Element {
  const { model } = useHud();
  const password = useSignal('');
  const decline = (): void => {
    model.inviteCode.value = undefined;
    model.needsPassword.value = false;
    model.joinError.value = undefined;
  };
  return (
    <form id="join-form" onSubmit={onSubmit(() => withName((name) => model.actions.join(name, code, password.value)))}>
      {model.needsPassword.value && (
        <RoomPassword value={password.value} onChange={(text) => (password.value = text)} />
      )}
      <button type="submit" class="primary" data-testid="join">
        Join room <span class="room-code">{code}</span>
      </button>
      <button type="button" class="link" onClick={decline}>
        Play somewhere else
      </button>
    </form>
  );
}

function RoomChoices({ withName }: { withName: WithName }): JSX.Element {
  const { actions, needsPassword, inviteCode } = useHud().model;
  const newPassword = useSignal('');
  const code = useSignal('');
  const password = useSignal('');
  const join = (): void => withName((name) => actions.join(name, code.value, password.value));
  const pick = (room: RoomListing): void => {
    code.value = room.code;
    needsPassword.value = room.hasPassword;
    if (!room.hasPassword) join();
  };
  const resume = (saved: string): void =>
    withName((name) => {
      // As if by its link, whose form asks for a password if one is needed.
      inviteCode.value = saved;
      actions.join(name, saved, '');
    });
  return (
    <>
      <SavedGames onPick={resume} />
      <form
        id="create-form"
        class="input-row"
        onSubmit={onSubmit(() => withName((name) => actions.create(name, newPassword.value)))}
      >
        <TextField
          label="New room"
          value={newPassword.value}
          onChange={(text) => (newPassword.value = text)}
          input={{
            ...PASSWORD_INPUT,
            placeholder: 'Password (optional)',
            'aria-label': 'New room password (optional)',
          }}
        />
        <button type="submit" class="primary" data-testid="create">
          Create room
        </button>
      </form>
      <form class="input-row" onSubmit={onSubmit(join)}>
        <TextField
          label="Room code"
          value={code.value}
          onChange={(text) => (code.value = readCode(text))}
          input={{ required: true, placeholder: 'From a friend' }}
        />
        {needsPassword.value && <RoomPassword value={password.value} onChange={(text) => (password.value = text)} />}
        <button type="submit" data-testid="join">
          Join
        </button>
      </form>
      <RoomList onPick={pick} />
    </>
  );
}

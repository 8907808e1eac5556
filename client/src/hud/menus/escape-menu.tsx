import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useGame, useHud } from '#client/hud/context.ts';
import { DoorButton } from '#client/hud/door/door-page.tsx';
import { RULES_MENUS } from '#client/hud/game/stage-rules.ts';
import { canLead } from '#client/hud/game/views.ts';
import { SavesButton } from '#client/hud/saves/saves-page.tsx';
import { SpectatorList, TakeSeatButton } from '#client/hud/spectator/spectator-bar.tsx';
import { DialogButton } from '#client/hud/widgets/dialog.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { DevPage } from './dev-page.tsx';
import { EditorButton } from './editor-button.tsx';
import { Invite } from './invite.tsx';
import { CarefulButton, ResumePrompt } from './menu-parts.tsx';
import { SettingsButton } from './settings-page.tsx';

export function EscapeMenu(): JSX.Element {
  const { model, controls } = useHud();
  const { session, watch } = useGame();
  const room = watch.room.value;
  const { name, rules } = watch.stage.value;
  const isPaused = useComputed(() => watch.run.value.paused).value;
  const me = watch.me.value;
  return (
    <>
      <ResumePrompt purpose="play" />
      <nav class="side-menu escape-menu" aria-label="Menu" data-testid="menu">
        <header>
          <h2>{name}</h2>
          <p class="muted">
            {RULES_MENUS[rules].describe(room)} · {isPaused ? 'Paused' : 'The game goes on'}
          </p>
        </header>
        <div class="menu-list">
          <button type="button" class="primary" ref={focusOnMount} onClick={() => controls.requestLock()}>
            Resume
          </button>
          {canLead(me) && (
            <button type="button" onClick={() => session.send({ type: 'pause', paused: !isPaused })}>
              {isPaused ? 'Unpause the game' : 'Pause for everyone'}
            </button>
          )}
          <TakeSeatButton />
          <DoorButton />
          <SavesButton />
          <SettingsButton />
          <EditorButton />
          {room.dev && rules !== 'course' && (
            <DialogButton title="Dev tools">
              <DevPage />
            </DialogButton>
          )}
          {me.role === 'leader' && (
            <CarefulButton
              label="Back to the lobby"
              question="End this run for everyone?"
              onConfirm={() => session.send({ type: 'lobby' })}
            />
          )}
          <CarefulButton label="Leave" question="Give up your seat?" onConfirm={() => model.actions.leave()} />
        </div>
        <SpectatorList />
        <Invite />
      </nav>
    </>
  );
}

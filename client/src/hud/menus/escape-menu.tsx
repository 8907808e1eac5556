import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { STAGES } from '#shared/content/stages.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { canLead } from '#client/hud/game/views.ts';
import { describeRun } from '#client/hud/game/wording.ts';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { Invite } from './invite.tsx';
import { CarefulButton, ResumePrompt, SettingsButtons } from './menu-parts.tsx';

export function EscapeMenu(): JSX.Element {
  const { model, controls } = useHud();
  const { session, watch } = useGame();
  const room = watch.room.value;
  const isPaused = useComputed(() => watch.run.value.paused).value;
  const isLeader = useComputed(() => canLead(watch.me.value)).value;
  return (
    <>
      <ResumePrompt text="Click to play" />
      <nav class="side-menu escape-menu" aria-label="Menu" data-testid="menu">
        <header>
          <h2>{STAGES[room.stage].name}</h2>
          <p class="muted">
            {describeRun(room)} · {isPaused ? 'Paused' : 'The game goes on'}
          </p>
        </header>
        <div class="menu-list">
          <button type="button" class="primary" ref={focusOnMount} onClick={() => controls.requestLock()}>
            Resume
          </button>
          {isLeader && (
            <button type="button" onClick={() => session.send({ type: 'pause', paused: !isPaused })}>
              {isPaused ? 'Unpause the game' : 'Pause for everyone'}
            </button>
          )}
          <SettingsButtons />
          {isLeader && (
            <CarefulButton
              label="Back to the lobby"
              question="End this run for everyone?"
              onConfirm={() => session.send({ type: 'lobby' })}
            />
          )}
          <CarefulButton label="Leave" question="Give up your seat?" onConfirm={() => model.actions.leave()} />
        </div>
        <Invite />
      </nav>
    </>
  );
}

import type { JSX } from 'preact';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { canLead } from '#client/hud/game/views.ts';
import { DoorButton } from '#client/hud/door/door-page.tsx';
import { SpectatorList, TakeSeatButton } from '#client/hud/spectator/spectator-bar.tsx';
import { SavesButton } from '#client/hud/saves/saves-page.tsx';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { EditorButton } from './editor-button.tsx';
import { Invite } from './invite.tsx';
import { ResumePrompt } from './menu-parts.tsx';
import { RunSetup } from './run-setup.tsx';
import { SettingsButton } from './settings-page.tsx';

export function Lobby(): JSX.Element {
  const { actions } = useHud().model;
  return (
    <>
      <ResumePrompt purpose="explore" />
      <div class="lobby" data-testid="lobby">
        <section class="panel" aria-label="Party">
          <Party />
          <SpectatorList />
          <TakeSeatButton />
          <Invite />
          <div class="button-row">
            <SettingsButton />
            <button type="button" onClick={() => actions.leave()}>
              Leave
            </button>
          </div>
          <DoorButton />
          <SavesButton />
          <EditorButton />
        </section>
        <RunSetup />
      </div>
    </>
  );
}

function Party(): JSX.Element {
  const { session, watch } = useGame();
  const leading = canLead(watch.me.value);
  const players = watch.players.value;
  return (
    <>
      <div class="party-heading">
        <h2>
          Party{' '}
          <small>
            {players.length} / {MAX_PLAYERS}
          </small>
        </h2>
        {leading && (
          <button
            type="button"
            disabled={players.length >= MAX_PLAYERS}
            onClick={() => session.send({ type: 'addBot' })}
          >
            <Icon name="bot" /> Add a bot
          </button>
        )}
      </div>
      <ul class="party" data-testid="party">
        {players.map((player) => (
          <li key={player.seat} data-away={!player.connected}>
            <Avatar player={player} />
            <bdi class="name">{player.name}</bdi>
            {player === watch.me.value && <span class="muted">you</span>}
            {!player.connected && <span class="muted">away</span>}
            {player.connected && player.loading && <span class="muted">loading</span>}
            {leading && player.bot && (
              <button
                type="button"
                class="remove-bot"
                aria-label={`Remove ${player.name}`}
                title="Remove"
                onClick={() => session.send({ type: 'removeBot', seat: player.seat })}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

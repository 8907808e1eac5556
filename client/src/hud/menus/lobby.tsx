import type { JSX } from 'preact';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { Invite } from './invite.tsx';
import { ResumePrompt } from './menu-parts.tsx';
import { RunSetup } from './run-setup.tsx';
import { SettingsButton } from './settings-page.tsx';

export function Lobby(): JSX.Element {
  const { actions } = useHud().model;
  return (
    <>
      <ResumePrompt text="Click to explore the town" />
      <div class="lobby" data-testid="lobby">
        <section class="panel" aria-label="Party">
          <Party />
          <Invite />
          <div class="button-row">
            <SettingsButton />
            <button type="button" onClick={() => actions.leave()}>
              Leave
            </button>
          </div>
        </section>
        <RunSetup />
      </div>
    </>
  );
}

function Party(): JSX.Element {
  const { watch } = useGame();
  const players = watch.players.value;
  return (
    <>
      <h2>
        Party{' '}
        <small>
          {players.length} / {MAX_PLAYERS}
        </small>
      </h2>
      <ul class="party" data-testid="party">
        {players.map((player) => (
          <li key={player.seat} data-away={!player.connected}>
            <Avatar player={player} />
            <bdi class="name">{player.name}</bdi>
            {player === watch.me.value && <span class="muted">you</span>}
            {!player.connected && <span class="muted">away</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

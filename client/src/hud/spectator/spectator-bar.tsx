import type { JSX } from 'preact';
import { useGame, useHud } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { KeyHint, MoveKeysHint } from '#client/hud/widgets/key.tsx';
import { MAX_PLAYERS } from '#shared/content/hero.ts';

/** A bot gives its seat up to a person. */
function useFreeSeat(): boolean {
  return useGame().watch.players.value.filter(({ bot }) => !bot).length < MAX_PLAYERS;
}

/** In place of the action bar. */
export function SpectatorBar(): JSX.Element {
  const seat = useHud().model.followedSeat.value;
  const followed = useGame().watch.players.value.find((player) => player.seat === seat);
  const hasFreeSeat = useFreeSeat();
  return (
    <div class="action-bar" data-testid="spectator-bar">
      <div class="ribbon phase">
        <Icon name="spectator" />
        <h2>{followed ? <bdi>{followed.name}</bdi> : 'Flying'}</h2>
        <span class="phase-note">{hasFreeSeat ? 'A seat is free: see the menu' : 'Every seat is taken'}</span>
      </div>
      <p class="key-hints">
        {!followed && <MoveKeysHint>Fly</MoveKeysHint>}
        {!followed && <KeyHint action="jump">Rise</KeyHint>}
        <KeyHint action="attack">{followed ? 'Next player' : 'Follow a player'}</KeyHint>
        {followed && <KeyHint action="use">Fly freely</KeyHint>}
        <KeyHint action="map">Map</KeyHint>
        <KeyHint action="chat">Chat</KeyHint>
      </p>
    </div>
  );
}

export function TakeSeatButton(): JSX.Element | null {
  const { actions } = useHud().model;
  const hasFreeSeat = useFreeSeat();
  if (!useGame().session.isSpectating) return null;
  return (
    <button type="button" disabled={!hasFreeSeat} onClick={() => actions.takeSeat()}>
      {hasFreeSeat ? 'Take a seat' : 'Watching: every seat is taken'}
    </button>
  );
}

export function SpectatorList(): JSX.Element | null {
  const spectators = useGame().watch.spectators.value;
  if (spectators.length === 0) return null;
  return (
    <p class="muted" data-testid="spectators">
      Watching:{' '}
      {spectators.map(({ seat, name }, index) => (
        <span key={seat}>
          {index > 0 && ', '}
          <bdi>{name}</bdi>
        </span>
      ))}
    </p>
  );
}

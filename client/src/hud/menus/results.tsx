import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useGame, useHud } from '#client/hud/context.ts';
import { canLead, type PlayerView } from '#client/hud/game/views.ts';
import { describeRun, formatCount } from '#client/hud/game/wording.ts';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { StartButton } from './run-setup.tsx';

const COLUMNS = [
  { field: 'kills', name: 'Kills' },
  { field: 'damage', name: 'Damage' },
  { field: 'built', name: 'Pieces' },
  { field: 'revives', name: 'Revives' },
] as const;

export function Results(): JSX.Element {
  const { model, controls } = useHud();
  const { session, watch } = useGame();
  const { phase, day } = watch.run.value;
  const isWon = phase === 'won';
  useEffect(() => controls.releaseLock(), [controls]);
  return (
    // The focus starts on no button, since the player may still be hammering Space.
    <main class="curtain results" data-testid="results" data-outcome={phase} tabIndex={-1} ref={focusOnMount}>
      <Icon name={isWon ? 'laurels' : 'ruin'} />
      <h1 class="logo">{isWon ? 'Victory' : 'Defeat'}</h1>
      <p>
        {isWon ? `The Nexus stood through ${day} nights` : `The Nexus fell on night ${day}`}
        <span class="muted"> · {describeRun(watch.room.value)}</span>
      </p>
      <Scores players={watch.players.value} />
      <div class="button-row">
        <StartButton label="Play again" />
        {canLead(watch.me.value) && (
          <button type="button" onClick={() => session.send({ type: 'lobby' })}>
            Back to the lobby
          </button>
        )}
        <button type="button" onClick={() => model.actions.leave()}>
          Leave
        </button>
      </div>
    </main>
  );
}

function Scores({ players }: { players: readonly PlayerView[] }): JSX.Element {
  const isBest = (player: PlayerView, field: (typeof COLUMNS)[number]['field']): boolean =>
    player[field] > 0 && players.every((other) => other[field] <= player[field]);
  return (
    <div class="panel">
      <table>
        <thead>
          <tr class="caption">
            <th scope="col">Ninja</th>
            {COLUMNS.map(({ name }) => (
              <th scope="col" key={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players
            .toSorted((a, b) => b.kills - a.kills)
            .map((player) => (
              <tr key={player.seat}>
                <th scope="row">
                  <Avatar player={player} />
                  <bdi class="name">{player.name}</bdi>
                </th>
                {COLUMNS.map(({ field }) => (
                  <td key={field} data-best={isBest(player, field)}>
                    {formatCount(player[field])}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

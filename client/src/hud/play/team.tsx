import type { JSX } from 'preact';
import { HERO } from '#shared/content/hero.ts';
import { useGame } from '#client/hud/context.ts';
import { isDown, type PlayerView } from '#client/hud/game/views.ts';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { Bar } from '#client/hud/widgets/bar.tsx';

function stateOf(player: PlayerView): 'away' | 'loading' | 'finished' | 'down' | 'ready' | undefined {
  if (!player.connected) return 'away';
  if (player.loading) return 'loading';
  if (player.finishTicks > 0) return 'finished';
  if (isDown(player)) return 'down';
  return player.ready && !player.bot ? 'ready' : undefined;
}

export function Team(): JSX.Element {
  const { players, me } = useGame().watch;
  return (
    <ul class="team" aria-label="Teammates" data-testid="team">
      {players.value
        .filter((player) => player !== me.value)
        .map((player) => (
          <li key={player.seat} data-state={stateOf(player)}>
            <Avatar player={player} />
            <div>
              <div class="teammate-line">
                <bdi class="name">{player.name}</bdi> <span class="teammate-state">{stateOf(player)}</span>
              </div>
              <Bar look="teammate" label={`${player.name}’s health`} value={player.health} max={HERO.health} />
            </div>
          </li>
        ))}
    </ul>
  );
}

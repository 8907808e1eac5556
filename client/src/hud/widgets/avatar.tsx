import type { JSX } from 'preact';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import { canLead, isDown, type PlayerView } from '#client/hud/game/views.ts';
import { Icon } from './icon.tsx';

export function Avatar({ player }: { player: PlayerView }): JSX.Element {
  return (
    <span class="avatar" style={{ '--seat': SEAT_COLOURS[player.seat] }}>
      <Icon name={!player.connected ? 'away' : isDown(player) ? 'down' : player.bot ? 'bot' : 'ninja'} />
      {canLead(player) && <Icon name="leader" label={player.role === 'leader' ? 'Leader' : 'Standing in as leader'} />}
    </span>
  );
}

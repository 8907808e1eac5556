import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { canLead, type PlayerView } from '#client/hud/game/views.ts';
import { CarefulButton } from '#client/hud/menus/menu-parts.tsx';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { DialogButton } from '#client/hud/widgets/dialog.tsx';
import { Toggle } from '#client/hud/widgets/fields.tsx';
import { isSpectator } from '#shared/content/hero.ts';
import type { DoorCommand } from '#shared/net/door.ts';
import { Message } from '#shared/session/protocol.ts';
import './door.css';

/** For whoever runs the room, in the lobby and in the menu. */
export function DoorButton(): JSX.Element | null {
  if (!canLead(useGame().watch.me.value)) return null;
  return (
    <DialogButton title="Kick, ban or lock">
      <DoorPage />
    </DialogButton>
  );
}

function useDoor(): (command: DoorCommand) => void {
  const { session } = useGame();
  return (command) => {
    if (session.status.kind === 'connected') session.room.send(Message.Door, command);
  };
}

function DoorPage(): JSX.Element {
  const { watch } = useGame();
  const send = useDoor();
  const { locked, bans } = watch.room.value;
  const me = watch.me.value;
  const others = [...watch.players.value, ...watch.spectators.value].filter((player) => player !== me);
  return (
    <div class="door-page" data-testid="door">
      <ul>
        {others.map((player) => (
          <Guest key={player.source} player={player} mayBan={me.role === 'leader'} />
        ))}
      </ul>
      <p class="muted">
        {others.length === 0
          ? 'Nobody else is here.'
          : 'A kicked player can come back by the link. A banned one cannot, and only the leader can ban.'}
      </p>
      <Toggle label="Lock the room" value={locked} onChange={(on) => send({ type: 'lock', locked: on })} />
      <p class="muted">A locked room takes back those who have been in it, and nobody new or kicked.</p>
      {bans > 0 && me.role === 'leader' && (
        <button type="button" onClick={() => send({ type: 'pardon' })}>
          {bans === 1 ? 'Lift the ban' : `Lift all ${bans} bans`}
        </button>
      )}
    </div>
  );
}

function Guest({ player, mayBan }: { player: PlayerView; mayBan: boolean }): JSX.Element {
  const send = useDoor();
  const { seat, name, role, connected } = player;
  return (
    <li>
      <Avatar player={player} />
      <bdi class="name">{name}</bdi>
      <span class="muted">{connected ? isSpectator(player) && 'watching' : 'away'}</span>
      {role !== 'leader' && (
        <span class="button-row">
          <button type="button" onClick={() => send({ type: 'kick', seat })}>
            Kick
          </button>
          {mayBan && <CarefulButton label="Ban" question="Ban them?" onConfirm={() => send({ type: 'ban', seat })} />}
        </span>
      )}
    </li>
  );
}

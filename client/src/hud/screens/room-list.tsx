import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { Phase } from '#shared/net/state.ts';
import { useHud } from '#client/hud/context.ts';
import type { JoinError } from '#shared/session/connect.ts';
import type { RoomListing } from '#shared/session/protocol.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';

const REFRESH_MS = 6000;
/** Each password that is offered counts as a guess, so none is while it is being typed. */
const TYPING_MS = 1500;
const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  lobby: 'Gathering',
  day: 'Day',
  night: 'Night',
  running: 'Running',
  won: 'Finished',
  lost: 'Finished',
};

export function RoomList({ onPick }: { onPick: (room: RoomListing) => void }): JSX.Element {
  const { actions, serverPassword } = useHud().model;
  const rooms = useSignal<readonly RoomListing[]>([]);
  const emptyText = useSignal('Looking…');
  const password = serverPassword.value;
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      try {
        rooms.value = await actions.listRooms();
        emptyText.value = 'None listed right now.';
      } catch (error) {
        const isShutOut = (error as JoinError).reason === 'serverPassword';
        if (isShutOut) clearInterval(timer);
        rooms.value = [];
        emptyText.value = isShutOut ? 'Type the server password to see them.' : 'The server is not answering.';
      }
    };
    const first = setTimeout(() => void refresh(), password ? TYPING_MS : 0);
    const timer = setInterval(() => void (document.hidden || refresh()), REFRESH_MS);
    return () => {
      clearTimeout(first);
      clearInterval(timer);
    };
  }, [actions, password, rooms, emptyText]);

  return (
    <section class="room-list" aria-label="Open rooms">
      <h2 class="caption">Open rooms</h2>
      {rooms.value.length === 0 && <p class="muted">{emptyText.value}</p>}
      <ul>
        {rooms.value.map((room) => (
          <li key={room.code}>
            <button type="button" onClick={() => onPick(room)}>
              <bdi class="name">{room.leader}</bdi>
              {room.hasPassword && <Icon name="padlock" label="Needs a password" />}
              <span class="muted">{PHASE_NAMES[room.phase]}</span>
              {room.players} / {MAX_PLAYERS}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { Phase } from '#shared/net/state.ts';
import { useHud } from '#client/hud/context.ts';
import type { RoomListing } from '#shared/session/protocol.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';

const REFRESH_MS = 6000;
const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  lobby: 'Gathering',
  day: 'Day',
  night: 'Night',
  running: 'Running',
  won: 'Finished',
  lost: 'Finished',
};

export function RoomList({ onPick }: { onPick: (room: RoomListing) => void }): JSX.Element {
  const { actions } = useHud().model;
  const rooms = useSignal<readonly RoomListing[]>([]);
  const emptyText = useSignal('Looking…');
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const found = await actions.listRooms().catch(() => undefined);
      rooms.value = found ?? [];
      emptyText.value = found ? 'None listed right now.' : 'The server is not answering.';
    };
    void refresh();
    const timer = setInterval(() => void (document.hidden || refresh()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [actions, rooms, emptyText]);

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

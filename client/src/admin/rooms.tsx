import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { capitalise } from '#client/hud/game/wording.ts';
import { CarefulButton } from '#client/hud/menus/menu-parts.tsx';
import { DialogButton } from '#client/hud/widgets/dialog.tsx';
import { TextField } from '#client/hud/widgets/fields.tsx';
import { isSpectator, SEAT_COLOURS } from '#shared/content/hero.ts';
import type { AdminStatus, Ban, PlayerReport, RoomReport } from '#shared/net/admin.ts';
import type { Role } from '#shared/net/state.ts';
import type { AdminLink } from './admin-link.ts';
import { AnnounceForm } from './announce-form.tsx';

/** A large cluster has more rooms than a page can redraw every two seconds. The search finds the rest. */
const MAX_SHOWN_ROOMS = 60;
const ROLE_NAMES: Readonly<Record<Role, string>> = { leader: 'leader', standIn: 'standing in', guest: '' };

function mentions({ code, players }: RoomReport, sought: string): boolean {
  const words = [code, ...players.flatMap(({ name, address }) => [name, address])];
  return words.some((word) => word.toLowerCase().includes(sought.trim().toLowerCase()));
}

export function Rooms({ link, processes }: { link: AdminLink; processes: AdminStatus['processes'] }): JSX.Element {
  const sought = useSignal('');
  const all = processes.flatMap(({ name, rooms }) => rooms.map((room) => ({ room, process: name })));
  const shown = all.filter(({ room }) => mentions(room, sought.value)).slice(0, MAX_SHOWN_ROOMS);
  return (
    <section class="listing" aria-label="Open rooms">
      <header>
        <h2>
          Rooms{' '}
          <small class="muted">{shown.length < all.length ? `${shown.length} of ${all.length}` : all.length}</small>
        </h2>
        <TextField
          label="Find"
          value={sought.value}
          onChange={(text) => (sought.value = text)}
          input={{ placeholder: 'A code, a name or an address' }}
        />
      </header>
      {all.length === 0 && <p class="muted">Nobody is playing.</p>}
      <div class="rooms">
        {shown.map(({ room, process }) => (
          <Room key={room.code} link={link} room={room} process={process} />
        ))}
      </div>
    </section>
  );
}

function Room({ link, room, process }: { link: AdminLink; room: RoomReport; process: string }): JSX.Element {
  const { code, stage, phase, locked, monsters, pieces, tickMs, players } = room;
  const facts = [`${monsters} monsters`, `${pieces} pieces`, `${tickMs.toFixed(2)} ms a tick`, process];
  return (
    <article class="panel room" data-testid="room">
      <header>
        <h3>{code}</h3>
        <span class="caption">{[capitalise(stage), phase, locked && 'locked'].filter(Boolean).join(' · ')}</span>
      </header>
      <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
      <ul>
        {players.map((player) => (
          <Player key={player.id} link={link} room={code} player={player} />
        ))}
      </ul>
      <footer class="button-row">
        <DialogButton title="Announce here">
          <AnnounceForm link={link} room={code} />
        </DialogButton>
        <CarefulButton
          label="Close room"
          question="Put everyone out?"
          onConfirm={() => void link.act({ type: 'close', room: code }, `Closed ${code}.`)}
        />
      </footer>
    </article>
  );
}

function Player({ link, room, player }: { link: AdminLink; room: string; player: PlayerReport }): JSX.Element {
  const { id, seat, name, role, connected, address } = player;
  const part = isSpectator(player) ? 'watching' : ROLE_NAMES[role];
  const act = (type: 'kick' | 'ban', done: string): void => void link.act({ type, room, player: id }, done);
  return (
    <li style={{ '--seat': SEAT_COLOURS[seat] ?? 'var(--muted)' }}>
      <bdi class="name">{name}</bdi>
      <span class="muted">{connected ? part : 'away'}</span>
      <span class="address muted name">{address}</span>
      <button type="button" onClick={() => act('kick', `Kicked ${name}.`)}>
        Kick
      </button>
      <CarefulButton label="Ban" question="Ban them?" onConfirm={() => act('ban', `Banned ${name}.`)} />
    </li>
  );
}

export function Bans({ link, bans }: { link: AdminLink; bans: readonly Ban[] }): JSX.Element | null {
  if (bans.length === 0) return null;
  return (
    <section class="listing" aria-label="Bans">
      <h2>
        Bans <small class="muted">{bans.length}</small>
      </h2>
      <ul class="panel room">
        {bans.map(({ browser, name, address }) => (
          <li key={browser} data-testid="ban">
            <bdi class="name">{name}</bdi>
            <span class="address muted">{address ? `their browser and ${address}` : 'their browser only'}</span>
            <button type="button" onClick={() => void link.act({ type: 'unban', browser }, `${name} may come back.`)}>
              Lift
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

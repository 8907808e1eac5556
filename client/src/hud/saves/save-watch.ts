import { computed, type ReadonlySignal } from '@preact/signals';
import type { GameWatch } from '#client/hud/game/game-watch.ts';
import type { Messages } from '#client/hud/game/messages.ts';
import { settings, updateSettings } from '#client/settings/settings.ts';
import type { GameEvent } from '#shared/net/events.ts';
import { EMPTY_SHELF, type SaveCommand, type Shelf } from '#shared/net/saves.ts';
import { Message } from '#shared/session/protocol.ts';
import type { Session } from '#shared/session/session.ts';

/** What the room says of its saves, as a signal. It also keeps the room told of this player's skill bar. */
export class SaveWatch {
  readonly shelf: ReadonlySignal<Shelf>;
  private readonly stops: readonly (() => void)[];

  constructor(
    private readonly session: Session,
    private readonly watch: GameWatch,
    private readonly messages: Messages,
  ) {
    const json = computed(() => watch.run.value.shelf);
    this.shelf = computed(() => (json.value ? (JSON.parse(json.value) as Shelf) : EMPTY_SHELF));
    const { written } = this.shelf.peek();
    // As text, since every change of a setting makes a new list.
    const skillBar = computed(() => settings.value.skillBar.join());
    this.stops = [
      computed(() => this.shelf.value.written).subscribe((count) => {
        if (count > written) messages.toasts.add({ text: 'Game saved', tone: 'plain' });
      }),
      skillBar.subscribe(() => this.send({ type: 'skillBar', bar: settings.peek().skillBar })),
      session.on('event', (event) => this.hear(event)),
    ];
  }

  send(command: SaveCommand): void {
    if (this.session.status.kind === 'connected') this.session.room.send(Message.Saves, command);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private hear(event: GameEvent): void {
    if (event.type === 'skillBar') updateSettings({ skillBar: event.bar });
    if (event.type !== 'heroHanded') return;
    const receiver = this.watch.players.peek().find(({ seat }) => seat === event.seat);
    const who = receiver === this.watch.me.peek() ? 'You have' : `${receiver?.name ?? 'Someone'} has`;
    this.messages.toasts.add({ text: `${who} ${event.name}’s hero now`, tone: 'good' });
  }
}

import { type Signal, signal } from '@preact/signals';
import type { Vec3 } from '#shared/core/math.ts';
import { roomAt, RoomState } from '#shared/world/dungeon.ts';
import type { Level } from '#shared/world/level.ts';
import type { Messages } from '#client/hud/game/messages.ts';
import type { RunView } from '#client/hud/game/views.ts';
import { floorAt, stateOf } from './progress.ts';

/** Where in a dungeon the player is, and the news of its rooms. */
export class DelveWatch {
  readonly room: Signal<number> = signal(0);
  readonly floor: Signal<number> = signal(0);

  constructor(private readonly messages: Messages) {}

  standAt({ dungeon }: Level, feet: Vec3): void {
    if (!dungeon) return;
    const room = roomAt(dungeon, feet);
    if (room >= 0) this.room.value = room;
    this.floor.value = floorAt(feet.y);
  }

  compareRuns({ dungeon }: Level, before: RunView, after: RunView): void {
    if (!dungeon) return;
    const { rooms, arena } = dungeon;
    const { area, headline, toasts } = this.messages;
    if (after.run !== before.run || after.phase !== 'running' || before.phase !== 'running') return;
    if (after.lives < before.lives) {
      const detail = after.lives === 1 ? 'One life left' : `${after.lives} lives left`;
      headline.add({ title: 'All have fallen', detail, tone: 'danger' });
    }
    if (after.rooms === before.rooms) return;
    for (const [room, { name, waves }] of rooms.entries()) {
      const [was, is] = [stateOf(before.rooms, room), stateOf(after.rooms, room)];
      if (is === was || room === arena.room) continue;
      if (was === RoomState.Unseen) area.add(name);
      else if (was === RoomState.Fighting && waves.length > 0)
        headline.add({ title: 'Room cleared', detail: name, tone: 'good' });
      else if (is === RoomState.Sealed && stateOf(after.rooms, rooms[room].parent) !== RoomState.Sealed)
        toasts.add({ text: `The gate falls on ${name}: nothing is left that way`, tone: 'plain' });
    }
  }
}

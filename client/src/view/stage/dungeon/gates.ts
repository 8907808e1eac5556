import { clamp } from '#shared/core/math.ts';
import { RoomState } from '#shared/world/dungeon.ts';
import { GATE_SECONDS } from '#client/audio/recipes/dungeon.ts';

/** `states` has a digit for each room. */
export function isSealed(states: string, room: number): boolean {
  return Number(states[room]) === RoomState.Sealed;
}

/** How far the gate into each room has fallen. They start as they are first told, so a late joiner sees none move. */
export class Gates {
  private travel: number[] | undefined;

  constructor(private readonly rooms: number) {}

  advance(states: string, dt: number): void {
    this.travel ??= Array.from({ length: this.rooms }, (_, room) => Number(isSealed(states, room)));
    for (const [room, travel] of this.travel.entries())
      this.travel[room] = clamp(travel + dt / (isSealed(states, room) ? GATE_SECONDS.fall : -GATE_SECONDS.rise), 0, 1);
  }

  /** From 0 to 1. It gathers speed as it falls. */
  shut(room: number): number {
    return (this.travel?.[room] ?? 0) ** 2;
  }
}

import type { World } from '#server/sim/world.ts';
import { DELVE } from '#shared/content/dungeon/figures.ts';
import { type Dungeon, RoomState } from '#shared/world/dungeon.ts';
import type { Encounter } from './encounters.ts';

/** How far the party has come through a dungeon. */
export interface Delve {
  /** By room. */
  readonly rooms: RoomState[];
  /** The fights that are on, by room. */
  readonly encounters: Map<number, Encounter>;
  /** The room that each seat was last in. */
  readonly whereabouts: Map<number, number>;
  /** The room that was last entered for the first time. */
  newest: number;
  lives: number;
  /** Whether everyone is down, and a life has been paid for it. */
  isWiped: boolean;
  /** From the start until the end of the run. */
  ticks: number;
}

export function createDelve({ rooms }: Dungeon): Delve {
  return {
    rooms: rooms.map(({ parent }) => (parent < 0 ? RoomState.Cleared : RoomState.Unseen)),
    encounters: new Map(),
    whereabouts: new Map(),
    newest: 0,
    lives: DELVE.lives,
    isWiped: false,
    ticks: 0,
  };
}

export function delveOf({ delve }: World): Delve {
  if (!delve) throw new Error('This stage is no dungeon');
  return delve;
}

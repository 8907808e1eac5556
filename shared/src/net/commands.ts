import type { Slot } from '#shared/build/grid.ts';
import type { DifficultyId, LengthId } from '#shared/content/defense.ts';
import type { MaterialId } from '#shared/content/pieces.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Vec3 } from '#shared/core/math.ts';

export const MAX_NAME_LENGTH = 16;
export const MAX_CHAT_LENGTH = 200;
export const MAX_PASSWORD_LENGTH = 64;
export const MAX_SEED = 2 ** 31 - 1;

/** What the leader picks for a run. */
export interface RunSettings {
  stage: StageId;
  difficulty: DifficultyId;
  length: LengthId;
  seed: number;
}

/** Requests that the simulation judges. */
export type PlayCommand =
  | { type: 'ready'; ready: boolean }
  | { type: 'repair' | 'upgrade' | 'dismantle'; slot: Slot }
  | { type: 'give'; seat: number; material: MaterialId; amount: number };

/** Requests that only a server in dev mode grants. */
export type DevCommand =
  /** Raises the benchmark's fort and keeps this many monsters alive; 0 ends it. */
  | { type: 'siege'; monsters: number }
  /** Ends the day, or the current wave, at once. */
  | { type: 'skip' }
  | { type: 'teleport'; to: Vec3 }
  | { type: 'weather'; raining: boolean }
  /** Fills the sender's purse. */
  | { type: 'riches' }
  /** Area damage to monsters, pieces, props and the Nexus. */
  | { type: 'blast'; at: Vec3; radius: number; damage: number };

/** Requests that the room judges. */
export type PartyCommand =
  | { type: 'configure'; settings: Partial<RunSettings> }
  | { type: 'list'; listed: boolean }
  /** An empty password removes it. */
  | { type: 'password'; password: string }
  /** Begins a run, from the lobby or from a finished one. */
  | { type: 'start' }
  /** Goes back to the lobby. */
  | { type: 'lobby' }
  | { type: 'pause'; paused: boolean }
  | { type: 'chat'; text: string }
  | { type: 'ping'; at: Vec3 };

export type Command = PlayCommand | DevCommand | PartyCommand;

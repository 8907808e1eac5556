import type { StageId } from '#shared/content/stages.ts';
import type { Phase, Role } from './state.ts';

/** How often a process takes a `Sample`, and the admin page asks for them. */
export const SAMPLE_SECONDS = 2;
/** How far back samples go. */
export const HISTORY_SECONDS = 300;

export type AdminAction =
  /** To one room, or else to all. */
  | { type: 'announce'; text: string; room?: string }
  /** `player` is a session id. A ban holds for the whole server. */
  | { type: 'kick' | 'ban'; room: string; player: string }
  | { type: 'close'; room: string }
  | { type: 'unban'; browser: string };

export interface Sample {
  /** Unix time, a multiple of `SAMPLE_SECONDS`, so that the samples of several processes line up. */
  readonly seconds: number;
  readonly rooms: number;
  readonly players: number;
  readonly meanTickMs: number;
  readonly worstTickMs: number;
  readonly sentBytesPerSecond: number;
  readonly receivedBytesPerSecond: number;
}

export interface PlayerReport {
  readonly id: string;
  readonly seat: number;
  readonly name: string;
  readonly role: Role;
  readonly connected: boolean;
  readonly address: string;
}

export interface RoomReport {
  readonly code: string;
  readonly stage: StageId;
  readonly phase: Phase;
  readonly locked: boolean;
  readonly monsters: number;
  readonly pieces: number;
  /** The mean over about the last second. */
  readonly tickMs: number;
  readonly players: readonly PlayerReport[];
}

export interface ProcessReport {
  readonly name: string;
  readonly isDraining: boolean;
  readonly memoryBytes: number;
  readonly rooms: readonly RoomReport[];
  readonly samples: readonly Sample[];
}

export interface Ban {
  /** A digest of the secret that their browser keeps. */
  readonly browser: string;
  /** Absent where it would bar others too. */
  readonly address?: string;
  readonly name: string;
}

/** All that the admin page shows. */
export interface AdminStatus {
  readonly name: string;
  readonly version: string;
  /** To the other processes, through Redis. */
  readonly link: 'alone' | 'up' | 'down';
  readonly processes: readonly Omit<ProcessReport, 'samples'>[];
  /** Of all processes together, oldest first. */
  readonly samples: readonly Sample[];
  readonly bans: readonly Ban[];
}

import type { Slot } from '#shared/build/grid.ts';
import type { DifficultyId, LengthId } from '#shared/content/defense.ts';
import type { MonsterKind } from '#shared/content/monsters.ts';
import type { MaterialId } from '#shared/content/pieces.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { LevelOrder } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import type { TowerCommand } from './tower-messages.ts';
import type { ItemCommand } from './fight-events.ts';

export const MAX_NAME_LENGTH = 16;
export const MAX_CHAT_LENGTH = 200;
export const MAX_PASSWORD_LENGTH = 64;
export const MAX_SEED = 2 ** 31 - 1;
/** Asks for any seed. */
export const RANDOM_SEED = -1;

/** What the leader picks for a run. */
export interface RunSettings extends LevelOrder {
  stage: StageId;
  difficulty: DifficultyId;
  length: LengthId;
}

/** The campaign picks its own stages, and picking one leaves it. */
export type LobbyChoices = RunSettings & { campaign: boolean };

/** Requests that the simulation judges. */
export type PlayCommand =
  | ItemCommand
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
  /** Arms the party, and fills the sender's pouch, energy and health. */
  | { type: 'grant' }
  /** Monsters that hunt the players. */
  | { type: 'spawn'; kind: MonsterKind; count: number; tier: number; at: Vec3 }
  /** Area damage to monsters, pieces, props and the Nexus. */
  | { type: 'blast'; at: Vec3; radius: number; damage: number };

/** One change to the list of checkpoints. A whole list would not fit in a message. */
export type CheckpointEdit =
  /** `insert` puts it before the one at `index`, or last when that is the list's length. */
  | { kind: 'insert' | 'replace'; index: number; checkpoint: Checkpoint }
  | { kind: 'move'; index: number; to: number }
  | { kind: 'remove'; index: number }
  /** Goes back to the saved list. */
  | { kind: 'revert' };

/** The checkpoint editor's requests, which only a server in dev mode grants. */
export type EditorCommand =
  /** Takes effect at once, and lasts as long as the room. */
  | { type: 'editCheckpoints'; edit: CheckpointEdit }
  /** Writes the room's list to the level's data file. */
  | { type: 'saveCheckpoints' }
  /** Puts the sender at a checkpoint, by its index, or at a place. It begins a run if none is under way. */
  | { type: 'playFrom'; from: number | Vec3 };

/** Requests that the room judges. */
export type PartyCommand =
  /** Another stage, or another level of a generated one, replaces the world with a lobby there. */
  | { type: 'configure'; settings: Partial<LobbyChoices> }
  | { type: 'list'; listed: boolean }
  /** An empty password removes it. */
  | { type: 'password'; password: string }
  /** Begins a run, from the lobby or from a finished one, once everyone has loaded the stage. */
  | { type: 'start' }
  /** Goes back to the lobby, or calls off a start that is waiting. */
  | { type: 'lobby' }
  /** The sender has this stage, and can play. A `Session` sends it by itself. */
  | ({ type: 'loaded'; stage: StageId } & Partial<LevelOrder>)
  | { type: 'pause'; paused: boolean }
  | { type: 'addBot' }
  | { type: 'removeBot'; seat: number }
  | { type: 'chat'; text: string }
  /** Where a spectator is looking. The horde is sent most exactly around there. */
  | { type: 'watch'; at: Vec3 }
  | { type: 'ping'; at: Vec3 };

export type Command = TowerCommand | PlayCommand | DevCommand | EditorCommand | PartyCommand;

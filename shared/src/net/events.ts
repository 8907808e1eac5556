import type { Slot } from '#shared/build/grid.ts';
import type { EliteId, MonsterKind } from '#shared/content/monsters.ts';
import type { ParkourActionId } from '#shared/content/parkour.ts';
import type { Purse } from '#shared/content/pieces.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Side } from '#shared/world/level.ts';
import type { ArrowEvent } from './arrow-events.ts';
import type { GazeEvent } from './boss-state.ts';
import type { FightEvent, FightStepEvent } from './fight-events.ts';
import type { Refusal } from './refusals.ts';
import type { SaveEvent } from './saves.ts';
import type { TowerEvent } from './tower-messages.ts';

/** Why a piece went. */
export type PieceFate = 'broken' | 'collapsed' | 'dismantled';

/** Things that happen, as opposed to things that are: the schema merges writes within a patch, and events do not. */
export type GameEvent =
  | ArrowEvent
  | GazeEvent
  | FightEvent
  | SaveEvent
  | TowerEvent
  /** Someone else threw. A player's own throws come from their prediction, as a `StepEvent`. */
  | { type: 'throw'; seat: number; to: Vec3 }
  /** Someone else threw a crystal, whose flight `traceCrystal` gives. */
  | { type: 'crystal'; seat: number; from: Vec3; direction: Vec3; clock: number }
  /** To the attacker: their blow landed. */
  | { type: 'hit'; at: Vec3; damage: number; target: 'monster' | 'prop'; killed: boolean }
  | { type: 'playerHurt'; seat: number; damage: number; from: Vec3 }
  | { type: 'playerDown'; seat: number }
  /** `by` is the helper's seat, or -1 after the wait or at dawn. */
  | { type: 'playerUp'; seat: number; by: number }
  /** Packed plans. */
  | { type: 'piecesGone'; fate: PieceFate; plans: number[] }
  | { type: 'pieceWorked'; slot: Slot; work: 'repair' | 'upgrade' }
  /** To the builder: take the predicted piece back. */
  | { type: 'placeRefused'; slot: Slot; reason: Refusal }
  /** To the sender of a command. */
  | { type: 'refused'; reason: Refusal }
  /** To the receiver. `from` is the giver's seat, or -1. */
  | { type: 'income'; source: 'prop' | 'dawn' | 'gift' | 'refund'; from: number; gain: Partial<Purse> }
  | { type: 'waveWarning'; wave: number; sides: Side[]; kinds: MonsterKind[]; elites?: EliteId[] }
  | { type: 'waveCleared'; wave: number }
  /** The task that the party had in one of a hunt's glades is done: the weapon is taken, or the patrol is dead. */
  | { type: 'gladeCleared'; glade: number }
  /** The last wave of the stage is over. */
  | { type: 'allClear' }
  /** A player reached a later checkpoint than their latest. */
  | { type: 'checkpoint'; seat: number; index: number }
  /** A player fell into a pit, and is back at their checkpoint. */
  | { type: 'fell'; seat: number }
  /** `place` is 1 for the first to reach the exit. */
  | { type: 'finished'; seat: number; ticks: number; place: number }
  /**
   * To the editor, in answer to each edit and each save. `problem` is fit to show, and is empty when there is none. An
   * edit can be applied and still have a problem, which must be put right before a save.
   */
  | { type: 'edited'; outcome: 'applied' | 'saved' | 'refused'; problem: string }
  | { type: 'chat'; seat: number; name: string; text: string }
  /** From the server's host, or from the server as it shuts down. */
  | { type: 'announcement'; text: string }
  | { type: 'ping'; seat: number; at: Vec3 };

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** What a hero did in one step. The server acts on these, and a client shows its own at once. */
export type StepEvent =
  | FightStepEvent
  | { type: 'jump' }
  | { type: 'land'; speed: number }
  | { type: 'throw'; from: Vec3; direction: Vec3 }
  /** A packed plan. */
  | { type: 'place'; plan: number }
  | { type: 'slip' }
  | { type: 'parkour'; action: ParkourActionId }
  | { type: 'wallJump'; normal: Vec3 }
  | { type: 'wire'; anchor: Vec3 }
  /** Fired with nothing to take it. */
  | { type: 'wireMiss'; direction: Vec3 }
  | { type: 'wireRelease' }
  | { type: 'crystal'; from: Vec3; direction: Vec3 }
  /** The hands closed on a hold, from the air or from another hold. */
  | { type: 'grab' }
  /** A jump off a hold. */
  | { type: 'leap' };

import type { Room } from '@colyseus/sdk';
import type { Plan } from '#shared/build/grid.ts';
import type { Purse } from '#shared/content/pieces.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Command } from '#shared/net/commands.ts';
import type { GameEvent, StepEvent } from '#shared/net/events.ts';
import type { Input } from '#shared/net/input.ts';
import type { DrawnMonsters } from '#shared/net/monster-columns.ts';
import type { GameState, PlayerState } from '#shared/net/state.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { Level } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import type { Site } from '#shared/world/site.ts';
import type { LinkQuality } from './link-meter.ts';

/** The levels that have been made. A session adds any that it needs and does not find. */
export type LevelCache = Partial<Record<StageId, Level>>;

export type LinkStatus = { kind: 'connected' } | { kind: 'reconnecting' } | { kind: 'closed'; message: string };

/** Where to draw a hero. */
export interface Pose extends Vec3 {
  yaw: number;
}

export interface PredictionCounts {
  /** Own steps that moved. */
  steps: number;
  /** Corrections of over 5 cm that no blow, revival or teleport explains. */
  corrections: number;
  largestMetres: number;
}

export interface SessionSignals {
  event: (event: GameEvent) => void;
  /** The first run of an own step; never a replay. */
  step: (event: StepEvent) => void;
  status: (status: LinkStatus) => void;
  /** The connection has got worse or better. It begins as `good`. */
  link: (quality: LinkQuality) => void;
  /** `pending` changed. */
  pending: () => void;
  /** How far the server is with the level that the leader picked, from 0 to 1. Nothing once it is made or called off. */
  making: (progress: number | undefined) => void;
  /** `site` was replaced, for another stage or another seed's level. The old site is freed as soon as the listeners return. */
  stage: (stage: StageId) => void;
  /** `site.sections` changed, on the same site. */
  sections: (ids: readonly string[]) => void;
  /** `checkpoints` changed, on the same site. */
  checkpoints: (checkpoints: readonly Checkpoint[]) => void;
}

/** One player's live connection to a room, with no screen attached. The browser and the socket bots both play by it. */
export interface Session {
  /** For schema listeners, the join code (`roomId`) and the reconnection token. */
  readonly room: Room<unknown, GameState>;
  readonly state: GameState;
  readonly me: PlayerState;
  /** A spectator is not among `state.players`, and sends no inputs. */
  readonly isSpectating: boolean;
  /** The predicted hero. A spectator's is an unseen one at the place that they `watch`. */
  readonly hero: Readonly<Hero>;
  /** Of `site`. Listeners to the schema hear of a new stage's state just before this changes. */
  readonly stage: StageId;
  /** This client's copy of the level, its colliders and the fort, pending pieces included. Each stage has its own. */
  readonly site: Site;
  /** The route's, as the server has them. Those in `site.level` may be out of date. */
  readonly checkpoints: readonly Checkpoint[];
  readonly monsters: DrawnMonsters;
  /** Own pieces that are solid here, and that the server has not answered yet. */
  readonly pending: readonly Plan[];
  readonly status: LinkStatus;
  readonly counts: Readonly<PredictionCounts>;
  /** The purse, less what pending pieces will cost. */
  purse(): Purse;
  /**
   * Sends and predicts each step that is due, up to half a second of them, asking `fill` to turn a neutral input into
   * each. Call it at any rate, drawn or not. `nowMs`, here and below, is on the clock of `performance.now()`.
   */
  advance(nowMs: number, fill: (input: Input) => void): void;
  /** Brings `monsters` to the moment to draw. */
  sampleMonsters(nowMs: number): void;
  /** Predicted for `me`, interpolated for anyone else. */
  pose(player: PlayerState, out: Pose): Pose;
  /**
   * What a hero is doing at the moment of its `pose`, which alone says where it is. Its clock and the ticks of its move
   * have fractions. Movers are drawn by the clock of `me`, and `pose` keeps other riders on them.
   */
  drawn(player: PlayerState): Readonly<Hero>;
  send(command: Command): void;
  /** Moves a spectator's attention. Call it at any rate. */
  watch(at: Vec3): void;
  /**
   * Until `work` settles no input is sent, and the room goes on counting this player as loading. Call it from a
   * listener to `stage`, or as soon as the session is handed over.
   */
  holdFor(work: Promise<unknown>): void;
  /** Returns the way to stop listening. */
  on<Name extends keyof SessionSignals>(name: Name, listener: SessionSignals[Name]): () => void;
  /** Gives up the seat and frees the physics. */
  leave(): Promise<void>;
}

import type { GameState } from '#shared/net/state.ts';
import type { Player } from './party/player.ts';
import type { World } from './world.ts';

/** The part of the schema that says how a stage is going. */
export type Standing = Pick<
  GameState,
  | 'day'
  | 'secondsLeft'
  | 'phasePercent'
  | 'wave'
  | 'waveCount'
  | 'threatSides'
  | 'nexusHealth'
  | 'runTicks'
  | 'checkpoints'
  | 'task'
  | 'glade'
  | 'goalX'
  | 'goalY'
  | 'goalZ'
  | 'rooms'
  | 'lives'
>;

/** How a stage is played and won. Its row in `STAGES` names these, and all other systems are the same in every stage. */
export interface StageRules {
  /** Readies a new world's lobby, before anyone is in it. */
  readonly prepare?: (world: World) => void;
  /** Leaves the lobby. */
  readonly begin: (world: World) => void;
  /** Called on every tick of every phase, after the players have moved and before the horde does. */
  readonly step: (world: World) => void;
  /** Whether the party is waiting for a wave, which they can call early by being ready. */
  readonly isResting?: (world: World) => boolean;
  /** Puts a player where they start. They are not yet among `world.players`. */
  readonly start: (world: World, player: Player) => void;
  /** Puts a downed player whom nobody helped where they come back. */
  readonly sendBack: (world: World, player: Player) => void;
  /** What is left out is published as it is in a stage that has no such thing. */
  readonly standing: (world: World) => Partial<Standing>;
}

import type { Nav } from '#server/nav/nav.ts';
import type { StageDefinition } from '#shared/content/stages.ts';
import type { Random } from '#shared/core/random.ts';
import type { Chronicle } from '#shared/net/chronicle.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import type { GameEvent } from '#shared/net/events.ts';
import type { Phase } from '#shared/net/state.ts';
import type { Site } from '#shared/world/site.ts';
import type { Boss } from './boss/state.ts';
import type { Pieces } from './building/pieces.ts';
import type { Fight } from './combat/fight.ts';
import type { Course } from './course/course.ts';
import type { Siege } from './defense/siege.ts';
import type { Delve } from './dungeon/delve.ts';
import type { Horde } from './horde/pool.ts';
import type { Pickups } from './items/pickups.ts';
import type { Hunt } from './hunt/hunt.ts';
import type { Holds } from './party/holds.ts';
import type { Ledger, Player } from './party/player.ts';
import type { StageRules } from './rules.ts';
import type { Towers } from './towers/towers.ts';
import type { Night } from './waves/night.ts';
import type { Waves } from './waves/runner.ts';

/** An event, and the seat that it is for; with no seat it is for everyone but `except`. */
export interface Notice {
  readonly event: GameEvent;
  readonly to?: number;
  readonly except?: number;
}

/** One run of one stage. Every system is a function over this. */
export interface World {
  readonly settings: Readonly<RunSettings>;
  readonly stage: StageDefinition;
  readonly rules: StageRules;
  readonly random: Random;
  readonly site: Site;
  readonly nav: Nav;
  readonly horde: Horde;
  readonly pieces: Pieces;
  readonly towers: Towers;
  readonly holds: Holds;
  readonly fight: Fight;
  readonly boss: Boss;
  readonly chronicle: Chronicle;
  readonly pickups: Pickups;
  /** In seat order. */
  readonly players: Player[];
  /** What those who have left had earned, by identity, in case they return. */
  readonly departed: Map<string, Ledger>;
  /** By the level's order; 0 when broken. */
  readonly propHealth: Uint16Array;
  /** Whoever steps the world empties this. */
  readonly notices: Notice[];
  tick: number;
  phase: Phase;
  day: number;
  /** Of the day, or of the current wave. */
  ticksLeft: number;
  /** Tonight's waves, planned at dawn. */
  night: Night;
  siege: Siege | undefined;
  /** Only while a wave is on a road. */
  march?: Waves | undefined;
  /** Only in a stage that is a route to be run. */
  course: Course | undefined;
  /** Only in a stage that has glades to clear. */
  hunt?: Hunt;
  /** Only in a stage that is a dungeon. */
  delve?: Delve;
  raining: boolean;
  nexusHealth: number;
  /** Starting purses that can still be handed out before the next dawn. */
  grantsLeft: number;
  kills: number;
  peakMonsters: number;
}

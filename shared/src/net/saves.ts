import type { Purse } from '#shared/content/pieces.ts';
import type { SkillId } from '#shared/content/skills.ts';
import type { LobbyChoices, RunSettings } from './commands.ts';

/**
 * When a save was made. A dawn is also the start of one of Frontier's pauses, and a dusk its end. A `stop` is any other
 * time in a run, a `chapter` is the lobby of the campaign's next stage, and an `end` is a lobby with nothing to go on to.
 */
export const MOMENTS = ['dawn', 'dusk', 'checkpoint', 'stop', 'chapter', 'end'] as const;
export type Moment = (typeof MOMENTS)[number];

/** What can be said of a save without opening it. */
export interface SaveSummary extends Readonly<LobbyChoices> {
  readonly moment: Moment;
  readonly day: number;
  readonly pieces: number;
  readonly towers: number;
  readonly savedAtMs: number;
  /** Of the heroes who are no bots. */
  readonly names: readonly string[];
}

/** A game that a player can go on with. */
export interface GameListing extends SaveSummary {
  readonly code: string;
}

export interface Dawn extends SaveSummary {
  /** The save's name. */
  readonly name: string;
}

/** A hero of this run whose player is not in the room. */
export interface UnclaimedHero {
  readonly key: string;
  readonly name: string;
  readonly purse: Purse;
  readonly solar: number;
  readonly kills: number;
}

/** What a room knows of its saves. The schema carries it as JSON. */
export interface Shelf {
  /** Counts the saves that have been written at a dawn, a dusk or a checkpoint. */
  readonly written: number;
  /** For the leader, in words fit to show. Empty while all is well. */
  readonly trouble: string;
  /** The run has come from a save, and has yet to be unpaused. */
  readonly isFresh: boolean;
  /** Newest first. */
  readonly dawns: readonly Dawn[];
  readonly heroes: readonly UnclaimedHero[];
}

export const EMPTY_SHELF: Shelf = { written: 0, trouble: '', isFresh: false, dawns: [], heroes: [] };

export type SavedSkillBar = readonly (SkillId | null)[];

export type SaveCommand =
  /** For the leader. `name` is that of one of the shelf's dawns. */
  | { type: 'goBack'; name: string }
  /** For the leader. The hero that the player had becomes unclaimed in its place. */
  | { type: 'handOut'; hero: string; seat: number }
  /** The sender's, on joining and on each change, so that it can follow their hero to another browser. */
  | { type: 'skillBar'; bar: SavedSkillBar };

/** For each stage, difficulty and length. */
export const BOARD_PLACES = 10;

/** A finished run. A stage's are ranked by `reached`, then `nexusHealth`, then the fewest `ticks`. */
export interface RankedRun extends Readonly<RunSettings> {
  readonly isWon: boolean;
  /** Nights or waves outlasted. In a stage that has neither, 1. */
  readonly reached: number;
  readonly nexusHealth: number;
  readonly ticks: number;
  readonly kills: number;
  /** How often the party went back to a save. */
  readonly retries: number;
  readonly names: readonly string[];
  readonly bots: number;
  readonly endedAtMs: number;
}

export type SaveEvent =
  /** To a player who has been given a hero: the bar that its last player had. */
  | { type: 'skillBar'; bar: SavedSkillBar }
  /** The player in this seat now has the hero that `name` had. */
  | { type: 'heroHanded'; seat: number; name: string };

import type { Purse } from '#shared/content/pieces.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { MonsterColumns } from '#shared/net/monster-columns.ts';
import type { GameState, PlayerState } from '#shared/net/state.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { Site } from '#shared/world/site.ts';

/** All that a bot may know, which is what a client knows. A `Session` is one. */
export interface View {
  readonly state: GameState;
  readonly me: PlayerState;
  readonly hero: Readonly<Hero>;
  readonly site: Site;
  readonly monsters: MonsterColumns;
  purse(): Readonly<Purse>;
}

/** The corners of a way through the town's streets. */
export type FindPath = (from: Vec3, to: Vec3) => readonly Vec3[];

/** The others who are here and on their feet. */
export function teammates({ state, me }: View): PlayerState[] {
  return [...state.players.values()].filter((other) => other !== me && other.connected && !other.hero.down);
}

/** The others whom nothing marks as bots. */
export function people({ state, me }: View): PlayerState[] {
  return [...state.players.values()].filter((other) => other !== me && !other.bot);
}

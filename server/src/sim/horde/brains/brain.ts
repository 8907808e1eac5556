import type { World } from '#server/sim/world.ts';

/** The part of a monster that decides what it is after. Getting there and fighting are the same for every brain. */
export interface Brain {
  /** How far from a player, in whole metres along the way and with the price of walls, it can follow them. */
  readonly trackingMetres: number;
  /** With no way to a player it runs straight at them as far as its ground goes, instead of waiting for one. */
  readonly pressesOn: boolean;
  /** A seat or a `Target`. Asked a few times a second. */
  chooseGoal(world: World, slot: number): number;
}

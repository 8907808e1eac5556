import { type Plan, type Slot, slotCenter, unpackPlan } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { flatDistance } from '#shared/core/math.ts';
import { BLUEPRINT } from './blueprint.ts';
import type { Bot } from './bot.ts';
import { people, type View } from './view.ts';

/** Nothing new goes this near to a person's piece, where it could fill a gap that they meant to leave. */
const ELBOW_METRES = BUILDING.cellSize * 1.1;
/** With this many walls of people's standing, the maze is theirs, and bots add no walls to it. */
const OWN_MAZE_WALLS = 6;
const PLANNED: ReadonlySet<Slot> = new Set(BLUEPRINT.flat().map(({ slot }) => slot));

/** The pieces that people have built. Where the builder is unknown, one that fits the bots' own plans is a bot's. */
export function peoplesPieces(view: View): Plan[] {
  const seats = people(view).map(({ seat }) => seat);
  if (seats.length === 0) return [];
  return [...view.state.pieces.values()].flatMap(({ plan: packed, builder }) => {
    const plan = builder < 0 || seats.includes(builder) ? unpackPlan(packed) : undefined;
    // Bots that come over a socket are not marked as bots, and must not take each other for people.
    const isKnown = builder >= 0 && view.me.bot;
    return plan && (isKnown || !PLANNED.has(plan.slot)) ? [plan] : [];
  });
}

export function hasOwnMaze(theirs: readonly Plan[]): boolean {
  return theirs.filter(({ kind }) => kind === 'wall').length >= OWN_MAZE_WALLS;
}

/** Notes that a slot of its plans is filled, or that it was earlier today and so has been cleared on purpose. */
export function noteSlot({ seenBuilt, cleared }: Bot, view: View, slot: Slot, isFilled: boolean): void {
  const { phase, day } = view.state;
  if (phase !== 'day') return;
  if (isFilled) seenBuilt.set(slot, day);
  else if (seenBuilt.get(slot) === day && view.me.bot && people(view).length > 0) cleared.add(slot);
}

/** Returns whether people would want a slot filled. What has stood there before may always go up again. */
export function welcomeOf({ seenBuilt, cleared }: Bot, view: View): (slot: Slot, isWall?: boolean) => boolean {
  const theirs = peoplesPieces(view);
  const wantsNoWalls = hasOwnMaze(theirs);
  const places = theirs.map(({ slot }) => slotCenter(slot));
  return (slot, isWall = false): boolean => {
    if (cleared.has(slot)) return false;
    const at = slotCenter(slot);
    return (
      seenBuilt.has(slot) ||
      (!(isWall && wantsNoWalls) && places.every((place) => flatDistance(place, at) > ELBOW_METRES))
    );
  };
}

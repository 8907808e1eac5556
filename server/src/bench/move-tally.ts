import { Mode } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { PlayerStep } from './baseline.ts';

type Move = 'parkour' | 'wallJump' | 'wire' | 'crystal' | 'hang';

/** How many times the bots began each move. */
export type MoveTally = Readonly<Record<Move, number>>;

/** Counts from what the heroes did, so that a press that came to nothing is left out. */
export function tallyMoves(ticks: readonly (readonly PlayerStep[])[]): MoveTally {
  const count = (isUnderWay: (hero: Hero) => boolean): number =>
    ticks
      .slice(1)
      .flatMap((steps, before) =>
        steps.filter(({ hero }, seat) => isUnderWay(hero) && !isUnderWay(ticks[before][seat].hero)),
      ).length;
  return {
    parkour: count(({ mode }) => mode === Mode.Parkour),
    wallJump: count(({ kickX, kickZ }) => kickX !== 0 || kickZ !== 0),
    wire: count(({ mode }) => mode === Mode.Wire),
    crystal: count(({ crystalTicks }) => crystalTicks > 0),
    hang: count(({ mode }) => mode === Mode.Hang),
  };
}

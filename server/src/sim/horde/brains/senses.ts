import { type Horde, Target } from '#server/sim/horde/pool.ts';

/** The seat of the nearest player in play within so many whole metres, in a straight line. */
export function nearestQuarry({ quarries, x, y, z }: Horde, slot: number, metres: number): number {
  let nearest: number = Target.Nothing;
  let least = metres * metres;
  for (let seat = 0; seat < quarries.length; seat++) {
    const hero = quarries[seat]?.hero;
    if (!hero) continue;
    const squared = (hero.x - x[slot]) ** 2 + (hero.y - y[slot]) ** 2 + (hero.z - z[slot]) ** 2;
    if (squared >= least) continue;
    nearest = seat;
    least = squared;
  }
  return nearest;
}

/** The seat of a player in play who has just hurt the monster. */
export function provokerOf({ provoker, provokedTick, quarries }: Horde, slot: number, tick: number): number {
  return tick < provokedTick[slot] && quarries[provoker[slot]] ? provoker[slot] : Target.Nothing;
}

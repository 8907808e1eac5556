import { type Vec3, vec3 } from '#shared/core/math.ts';
import { definitionOf, type DrawnMonsters, isAlive } from '#shared/net/monster-columns.ts';
import type { Physics } from '#shared/world/physics.ts';
import type { Projector, Spot } from './projector.ts';

const DRAWS_A_SECOND = 20;
const PERIOD_MS = 1000 / DRAWS_A_SECOND;
const FULL_VITALITY = 255;
const MAX_BARS = 48;
const MAX_SIGHT_LINES = 96;
/** Further than this, a bar shows only for a moment after a hit. */
const NEAR_METRES = 22;
const FAR_METRES = 55;
const FRESH_HIT_SECONDS = 3;
const HEADROOM_METRES = 0.35;

export interface MonsterBar extends Spot {
  readonly share: number;
  /** The monster's, in metres. */
  readonly radius: number;
  readonly head: Vec3;
}

/** Decides, for the whole horde at once, when its health bars are drawn and where. */
export class MonsterBars {
  private lastPeriod = -1;

  /** Of those whose heads can be seen, furthest first; undefined while the last drawing still stands. */
  layOut(nowMs: number, monsters: DrawnMonsters, projector: Projector, physics: Physics): MonsterBar[] | undefined {
    const period = Math.floor(nowMs / PERIOD_MS);
    if (period === this.lastPeriod) return undefined;
    this.lastPeriod = period;

    const bars: MonsterBar[] = [];
    for (let slot = 0; slot < monsters.extent; slot++) {
      if (monsters.vitality[slot] === FULL_VITALITY || !isAlive(monsters.state[slot])) continue;
      const { height, radius } = definitionOf(monsters, slot);
      const spot = projector.project(monsters.x[slot], monsters.y[slot] + height + HEADROOM_METRES, monsters.z[slot]);
      if (!spot || spot.depth > (monsters.hitAge[slot] < FRESH_HIT_SECONDS ? FAR_METRES : NEAR_METRES)) continue;
      const head = vec3(monsters.x[slot], monsters.y[slot] + height, monsters.z[slot]);
      bars.push({ ...spot, radius, head, share: monsters.vitality[slot] / FULL_VITALITY });
    }
    return bars
      .toSorted((a, b) => b.depth - a.depth)
      .slice(-MAX_SIGHT_LINES)
      .filter(({ head }) => !physics.isBlocked(projector.eye, head))
      .slice(-MAX_BARS);
  }
}

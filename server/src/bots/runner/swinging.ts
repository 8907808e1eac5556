import { dot, levelWay, offsetTo, pointAlong, vec3, type Vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { Mode, velocityOf } from '#shared/player/body.ts';
import { type Act, aimed, push, secondsToFall, type Senses } from './controls.ts';
import { landOn } from './footwork.ts';

/** Steps between letting go of one ring and firing at the next. */
const REFIRE_STEPS = [10, 20] as const;

function* swingUntil(senses: Senses, ring: Vec3, way: Vec3, isTime: () => boolean): Act {
  yield aimed(senses, push(way, Button.Wire), ring);
  while (senses.hero.mode === Mode.Wire && !isTime()) yield push(vec3(), Button.Wire);
}

/** Lets go of each ring under it, and of the last as soon as the flight would come down on `to`. */
export function* swingAcross(senses: Senses, rings: readonly Vec3[], to: Vec3): Act {
  const way = levelWay(rings[0], to);
  const wouldArrive = (): boolean => {
    const { hero } = senses;
    return dot(offsetTo(to, pointAlong(hero, velocityOf(hero), secondsToFall(hero, to.y))), way) > 0;
  };
  for (const ring of rings.slice(0, -1)) {
    yield* swingUntil(senses, ring, way, () => dot(offsetTo(ring, senses.hero), way) > 0);
    for (let left = senses.random.int(...REFIRE_STEPS); left > 0; left--) yield push(way);
  }
  yield* swingUntil(senses, rings[rings.length - 1], way, wouldArrive);
  yield* landOn(senses, () => to);
}

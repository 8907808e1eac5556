import { HERO } from '#shared/content/hero.ts';
import { PARKOUR_SIGHT, WALL_JUMP } from '#shared/content/parkour.ts';
import {
  directionOf,
  dot,
  flatDistance,
  length2,
  levelWay,
  offsetTo,
  pointAlong,
  raised,
  TAU,
  vec3,
  type Vec3,
} from '#shared/core/math.ts';
import { Button, neutralInput } from '#shared/net/input.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { DOWN } from '#shared/player/ground.ts';
import { type Act, glide, push, type Senses, tap } from './controls.ts';

const ARRIVAL = 0.45;
/** It slows down over this distance, to stop on a spot. */
const BRAKING = 1.5;
const BLOCKED = { speed: 1, steps: 12 } as const;
/** It jumps when there is no ground this far ahead. */
const EDGE_LOOK = 0.45;
/** It presses jump this far inside the distance at which a move would answer. */
const PRESS_MARGIN = 0.15;

function speedOf({ hero }: Senses): number {
  return length2(hero.vx, hero.vz);
}

export function isStanding({ hero }: Senses): boolean {
  return hero.grounded && hero.mode === Mode.Free;
}

export function* comeDown(senses: Senses): Act {
  while (!isStanding(senses)) {
    const { hero } = senses;
    yield hero.mode === Mode.Hang ? push(directionOf(hero.yaw + TAU / 2, 0), tap(senses, Button.Jump)) : neutralInput();
  }
}

/** Runs to a point or past it, and takes anything in the way with a jump. */
export function* runTo(senses: Senses, to: Vec3): Act {
  const way = levelWay(senses.hero, to);
  let blockedSteps = 0;
  while (dot(offsetTo(senses.hero, to), way) > ARRIVAL) {
    blockedSteps = speedOf(senses) < BLOCKED.speed ? blockedSteps + 1 : 0;
    yield push(levelWay(senses.hero, to), blockedSteps > BLOCKED.steps ? tap(senses, Button.Jump) : 0);
  }
}

export function* stopAt(senses: Senses, at: Vec3): Act {
  while (flatDistance(senses.hero, at) > ARRIVAL / 2 || speedOf(senses) > BLOCKED.speed * 2) {
    const pace = Math.min(1, flatDistance(senses.hero, at) / BRAKING);
    yield push(pointAlong(vec3(), levelWay(senses.hero, at), pace));
  }
}

/** Runs at a point, which may move, and jumps at the edge of the ground or on coming `within` of it. */
export function* takeOff(senses: Senses, target: () => Vec3, within = 0): Act {
  const way = (): Vec3 => levelWay(senses.hero, target());
  const isAtEdge = (): boolean => {
    const { hero, site } = senses;
    site.setClock(hero.clock);
    return !site.physics.castRay(
      raised(pointAlong(hero, way(), EDGE_LOOK), HERO.stepHeight),
      DOWN,
      HERO.stepHeight * 2,
    );
  };
  while (!isAtEdge() && flatDistance(senses.hero, target()) > within) yield push(way());
  yield push(way(), Button.Jump);
}

export function* landOn(senses: Senses, target: () => Vec3): Act {
  while (!isStanding(senses)) yield glide(senses, target());
}

export function* jumpTo(senses: Senses, target: () => Vec3): Act {
  yield* takeOff(senses, target);
  yield* landOn(senses, target);
}

/** Presses jump as an obstacle comes into reach, and leaves the choice of action to the step. */
export function* takeObstacle(senses: Senses, face: Vec3, to: Vec3): Act {
  const way = levelWay(face, to);
  const reach = (): number => PARKOUR_SIGHT.reach + speedOf(senses) * PARKOUR_SIGHT.leadSeconds - PRESS_MARGIN;
  while (!isStanding(senses) || dot(offsetTo(senses.hero, face), way) > reach()) yield push(levelWay(senses.hero, to));
  yield push(way, Button.Jump);
  while (!isStanding(senses)) yield push(way);
}

/** Kicks from side to side up a chimney, and leaves it along the top of whichever wall it ends on. */
export function* kickUp(senses: Senses, slot: Vec3, to: Vec3): Act {
  const ahead = levelWay(slot, to);
  const side = pointAlong(vec3(), vec3(ahead.z, 0, -ahead.x), senses.random.pick([-1, 1]));
  yield* stopAt(senses, slot);
  yield push(side, Button.Jump);
  while (!isStanding(senses)) {
    const { hero, site } = senses;
    const way = hero.kickX === 0 && hero.kickZ === 0 ? side : vec3(hero.kickX, 0, hero.kickZ);
    const atWall = hero.mode === Mode.Free && site.physics.castRay(chestOf(hero), way, WALL_JUMP.reach - PRESS_MARGIN);
    yield push(way, atWall ? tap(senses, Button.Jump) : 0);
  }
  while (senses.hero.y > slot.y + HERO.height && dot(offsetTo(senses.hero, to), ahead) > 0) yield push(ahead);
}

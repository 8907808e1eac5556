import { catchPoint, crystalAt } from '#server/bots/runner/climbing.ts';
import { push, tap } from '#server/bots/runner/controls.ts';
import { isSealOpen } from '#shared/boss/act.ts';
import { catchableHolds } from '#shared/boss/sight.ts';
import { BOSS_BLOWS, GIANT } from '#shared/content/boss.ts';
import {
  angleBetween,
  anglesTo,
  directionOf,
  flatDistance,
  levelWay,
  pointAlong,
  turnTowards,
  vec3,
  type Vec3,
} from '#shared/core/math.ts';
import { Button, type Input, neutralInput } from '#shared/net/input.ts';
import { fromFrame } from '#shared/world/frame.ts';
import { type Bout, laneAt, secondsUntil, takeThrow } from './bout.ts';

/** It runs from the fist's mark this long before the blow, until it is this far outside it. */
const FIST = { seconds: 1, margin: 1 } as const;
/** It jumps the quake this long before it. */
const QUAKE_SECONDS = 0.3;
/** It goes round the giant at this distance, inside which the gaze does not reach, by this angle at a time. */
const CIRCLE = { metres: 4.2, radians: 0.7 } as const;
/** From within these of straight before the seal, it throws and jumps. */
const SQUARE_ON = { metres: 7, radians: 0.8 } as const;
/** Above the floor, where it plants its first hold. */
const FIRST_HOLD = 3.5;
const JUMP_WITHIN = 1.2;

/** The way out of a blow that is about to land on it, if one is. */
export function evadeBlow(bout: Bout): Input | undefined {
  const { hero, body } = bout;
  const pose = body.poseAt(hero.clock);
  if (secondsUntil(bout, 'quake') < QUAKE_SECONDS && flatDistance(pose, hero) < BOSS_BLOWS.quake.radius + 1) {
    return push(levelWay(pose, hero), tap(bout, Button.Jump));
  }
  const mark = vec3(pose.aimX, hero.y, pose.aimZ);
  if (secondsUntil(bout, 'fist') > FIST.seconds || flatDistance(mark, hero) > BOSS_BLOWS.fist.radius + FIST.margin) {
    return undefined;
  }
  // Sideways, so that the giant's legs are not in the way.
  const bearing = anglesTo(pose, hero).yaw;
  const side = angleBetween(anglesTo(pose, mark).yaw, bearing) < -0.1 ? -1 : 1;
  return push(directionOf(bearing + (side * Math.PI) / 2.3, 0));
}

function goTo({ hero }: Bout, goal: Vec3): Input {
  return push(pointAlong(vec3(), levelWay(hero, goal), Math.min(1, flatDistance(hero, goal))));
}

function mount(bout: Bout): Input | undefined {
  const { site, hero, body } = bout;
  const first = catchableHolds(site, body, bout.seal, hero.clock, bout.seenTick).at(0);
  if (first) {
    const goal = catchPoint(bout, first);
    const input = goTo(bout, goal);
    if (flatDistance(hero, goal) < JUMP_WITHIN) input.buttons |= tap(bout, Button.Jump);
    return input;
  }
  if (!hero.grounded || !takeThrow(bout)) return undefined;
  const spot = laneAt(bout, Math.max(GIANT.hem.y + 0.4, FIRST_HOLD + body.poseAt(hero.clock).crouch));
  return crystalAt(bout, neutralInput(), fromFrame(body.frameAt(hero.clock + 1), spot));
}

/** One step of a bot on the floor: round to the seal's side, a crystal, and a jump. */
export function stepOnFoot(bout: Bout): Input {
  const { hero, body, seal } = bout;
  const pose = body.poseAt(hero.clock);
  const bearing = anglesTo(pose, hero).yaw;
  const wanted = pose.yaw + (seal.z < 0 ? Math.PI : 0);
  const isSquareOn =
    flatDistance(pose, hero) < SQUARE_ON.metres && Math.abs(angleBetween(bearing, wanted)) < SQUARE_ON.radians;
  const isSafe = isSealOpen(body.acts, hero.clock) && secondsUntil(bout, 'thunder') === Infinity;
  const round = pointAlong(pose, directionOf(turnTowards(bearing, wanted, CIRCLE.radians), 0), CIRCLE.metres);
  return (isSquareOn && isSafe ? mount(bout) : undefined) ?? goTo(bout, round);
}

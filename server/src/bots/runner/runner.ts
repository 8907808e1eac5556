import type { Passage } from '#shared/content/escape/passage.ts';
import { directionOf, distance, flatDistance, TAU, type Vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button, type Input, neutralInput } from '#shared/net/input.ts';
import { bounceUp, climbWall } from './climbing.ts';
import { type Act, push, type Senses, takeAim, tap, within } from './controls.ts';
import { comeDown, jumpTo, kickUp, runTo, takeObstacle } from './footwork.ts';
import { rideFerry, rideRaft } from './riding.ts';
import { swingAcross } from './swinging.ts';

/** A passage has been crossed if it ends this close to its height. */
const SAME_LEVEL = 1;
/** In finding its place again, a metre of height counts as this many over the ground. */
const HEIGHT_COST = 20;
/** No step moves a hero this far, so it has been returned to a checkpoint. */
const TELEPORT_METRES = 3;
/** How long a passage may take, beyond any wait for a mover. */
const PATIENCE_SECONDS = 12;
/** After this many failures without a fall it runs off blindly, which frees it or returns it to a checkpoint. */
const BOLT = { afterFailures: 3, seconds: 3 } as const;

export type Sight = Omit<Senses, 'random'>;

/** Gives one step's input, all but `seenTick`. */
export type Runner = (sight: Sight) => Input;

function cross(senses: Senses, passage: Passage): Act {
  switch (passage.by) {
    case 'foot':
      return runTo(senses, passage.to);
    case 'jump':
      return jumpTo(senses, () => passage.to);
    case 'parkour':
      return takeObstacle(senses, passage.face, passage.to);
    case 'wallJump':
      return kickUp(senses, passage.slot, passage.to);
    case 'wire':
      return swingAcross(senses, passage.rings, passage.to);
    case 'crystals':
      return climbWall(senses, passage);
    case 'bounce':
      return bounceUp(senses, passage);
    case 'raft':
      return rideRaft(senses, passage);
    case 'ferry':
      return rideFerry(senses, passage);
  }
}

function* bolt(senses: Senses): Act {
  const way = directionOf(senses.random.range(0, TAU), 0);
  for (;;) yield push(way, tap(senses, Button.Jump));
}

function nearestPassage(passages: readonly Passage[], feet: Vec3): number {
  const costs = passages.map(({ from }) => flatDistance(from, feet) + Math.abs(from.y - feet.y) * HEIGHT_COST);
  return costs.indexOf(Math.min(...costs));
}

/** Takes passage after passage from wherever it stands, until one goes wrong. */
function* attempt(senses: Senses, passages: readonly Passage[]): Act {
  yield* within(PATIENCE_SECONDS, comeDown(senses));
  yield* takeAim(senses);
  const ahead = passages.slice(nearestPassage(passages, senses.hero));
  yield* within(PATIENCE_SECONDS, runTo(senses, ahead[0].from));
  for (const passage of ahead) {
    const waitSeconds = 'mover' in passage ? senses.site.level.movers[passage.mover].seconds * 2 : 0;
    const inTime = yield* within(PATIENCE_SECONDS + waitSeconds, cross(senses, passage));
    if (!inTime || Math.abs(senses.hero.y - passage.to.y) > SAME_LEVEL) return;
  }
  for (;;) yield neutralInput();
}

function* runCourse(senses: Senses, passages: readonly Passage[]): Act<never> {
  for (let failures = 1; ; failures++) {
    yield* attempt(senses, passages);
    if (failures % BOLT.afterFailures === 0) yield* within(BOLT.seconds, bolt(senses));
  }
}

/** A bot that runs a course, and takes it up again wherever it is put. */
export function createRunner(seed: number, passages: readonly Passage[]): Runner {
  const random = createRandom(seed);
  let run: { readonly senses: Senses; readonly act: Act<never>; lastAt: Vec3 } | undefined;
  return (sight: Sight): Input => {
    const { x, y, z } = sight.hero;
    if (!run || distance(run.lastAt, sight.hero) > TELEPORT_METRES) {
      const senses = { ...sight, random };
      run = { senses, act: runCourse(senses, passages), lastAt: sight.hero };
    }
    run.lastAt = { x, y, z };
    Object.assign(run.senses, sight);
    return run.act.next().value;
  };
}

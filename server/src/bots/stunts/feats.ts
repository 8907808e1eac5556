import { catchHold, plantHolds } from '#server/bots/runner/climbing.ts';
import { type Act, aimed, push, type Senses, tap } from '#server/bots/runner/controls.ts';
import { isStanding } from '#server/bots/runner/footwork.ts';
import { HERO } from '#shared/content/hero.ts';
import { WALL_JUMP } from '#shared/content/parkour.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import {
  directionOf,
  distance,
  dot,
  levelWay,
  offsetTo,
  pointAlong,
  raised,
  vec3,
  type Vec3,
  yawOf,
} from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, neutralInput } from '#shared/net/input.ts';
import { findAnchor } from '#shared/player/abilities/wire/anchor.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { isWalkable } from '#shared/player/ground.ts';
import type { RayHit } from '#shared/world/physics.ts';

/** How far ahead it looks for something to climb or to kick off. */
const FACE_METRES = 5;
/** It jumps this far from a face, from the edge of a floor overhead, and from a wall that it means to meet in the air. */
const JUMP_METRES = { face: 0.8, overhang: 2.2, wall: 1.8 } as const;
const KICK_HEIGHT = 2.4;
const SWING = { pitch: 0.2, leastMetres: 8, letGoMetres: 3.5 } as const;
/** A hold as high as a jump can catch leaves the feet above a grunt's reach. */
const REFUGE = { height: 4, leastMetres: 1, mostMetres: 9, seconds: 1.5 } as const;

/** One use of one of the moves. */
export interface Feat {
  /** What the step reports if it comes off. One without cannot be tried out beforehand, because it needs the server. */
  readonly event?: StepEvent['type'];
  /** Undefined unless there is something to do it on in that level direction. */
  plan(senses: Senses, way: Vec3): ((senses: Senses) => Act) | undefined;
}

function faceAhead({ site, hero }: Senses, way: Vec3, height: number, metres = FACE_METRES): RayHit | undefined {
  const hit = site.physics.castRay(raised(hero, height), way, metres);
  return hit && hit.distance > 0 && !isWalkable(hit) ? hit : undefined;
}

function* jumpAt(senses: Senses, way: Vec3, face: Vec3, metres: number): Act {
  while (dot(offsetTo(senses.hero, face), way) > metres) yield push(way);
  yield push(way, Button.Jump);
}

function* carryOn(senses: Senses, way: Vec3): Act {
  while (!isStanding(senses) && senses.hero.mode !== Mode.Hang) yield push(way);
}

/** Over or onto whatever is ahead, or up over the edge of a floor. The step picks the action. */
export const SCALE: Feat = {
  event: 'parkour',
  plan(senses, way) {
    const low = faceAhead(senses, way, HERO.stepHeight * 2);
    const face = low ?? faceAhead(senses, way, BUILDING.storeyHeight);
    if (!face) return undefined;
    return function* scale(now): Act {
      yield* jumpAt(now, way, face.point, low ? JUMP_METRES.face : JUMP_METRES.overhang);
      yield* carryOn(now, way);
    };
  },
};

/** Off a wall and back the other way: over the heads of those behind, or onto a floor. */
export const KICK: Feat = {
  event: 'wallJump',
  plan(senses, way) {
    const wall = faceAhead(senses, way, KICK_HEIGHT);
    if (!wall) return undefined;
    return function* kick(now): Act {
      yield* jumpAt(now, way, wall.point, JUMP_METRES.wall);
      while (!isStanding(now) && now.hero.kickX === 0 && now.hero.kickZ === 0) {
        const atWall = now.site.physics.castRay(chestOf(now.hero), way, WALL_JUMP.reach);
        yield push(way, atWall ? tap(now, Button.Jump) : 0);
      }
      yield* carryOn(now, vec3(now.hero.kickX, 0, now.hero.kickZ));
    };
  },
};

export const ZIP: Feat = {
  event: 'wire',
  plan({ site, hero }, way) {
    const anchor = findAnchor(site.physics, chestOf(hero), directionOf(yawOf(way.x, way.z), SWING.pitch));
    if (!anchor || distance(hero, anchor) < SWING.leastMetres) return undefined;
    const towards = levelWay(hero, anchor);
    return function* zip(now): Act {
      yield aimed(now, push(towards, Button.Wire), anchor);
      while (now.hero.mode === Mode.Wire && distance(chestOf(now.hero), anchor) > SWING.letGoMetres) {
        yield push(towards, Button.Wire);
      }
      yield* carryOn(now, towards);
    };
  },
};

/** Hangs from a crystal, out of reach, and throws from there. */
export const CLING: Feat = {
  plan(senses, way) {
    const wall = faceAhead(senses, way, REFUGE.height, REFUGE.mostMetres);
    if (!wall?.body.traits.includes('climbable') || wall.distance < REFUGE.leastMetres) return undefined;
    const { physics } = senses.site;
    const spot = pointAlong(wall.point, wall.normal, HERO.radius);
    if (physics.castBetween(chestOf(senses.hero), spot)) return undefined;
    return function* cling(now): Act {
      yield* catchHold(now, yield* plantHolds(now, [(): Vec3 => wall.point]));
      for (let left = ticksOf(REFUGE.seconds); left > 0 && now.hero.mode === Mode.Hang; left--) yield neutralInput();
    };
  },
};

import type { HeroMove } from '#client/view/heroes/heroes-view.ts';
import { PARKOUR_ACTION_IDS } from '#shared/content/parkour.ts';
import { directionOf, vec3 } from '#shared/core/math.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { reachProgress } from '#shared/player/abilities/climb/climb.ts';
import { courseOf, parkourProgress } from '#shared/player/abilities/parkour/parkour.ts';
import { courseWay } from '#shared/player/abilities/parkour/play.ts';
import { anchorOf } from '#shared/player/abilities/wire/wire.ts';
import { Mode } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { holdOut, holdPoint } from '#shared/world/hold.ts';
import type { Site } from '#shared/world/site.ts';

/** Nobody is told where someone else aimed a wire that missed, so it is drawn ahead of them and this far up. */
const GUESSED_PITCH = 0.5;

/** What a hero's figure should be doing. `clock` is the one by which movers are drawn. */
export function moveOf(hero: Readonly<Hero>, site: Site, clock: number): HeroMove | undefined {
  if (hero.mode === Mode.Wire) return { kind: 'wire', anchor: anchorOf(hero) };
  if (hero.mode === Mode.Parkour) {
    const course = courseOf(hero);
    const action = PARKOUR_ACTION_IDS[hero.parkourAction];
    return { kind: 'parkour', action, progress: parkourProgress(hero), ledge: course.ledge, way: courseWay(course) };
  }
  const hold = hero.mode === Mode.Hang ? site.holds.get(hero.hold) : undefined;
  if (!hold) return undefined;
  const progress = reachProgress(hero);
  return { kind: 'hang', id: hero.hold, hold: holdPoint(site, hold, clock), out: holdOut(site, hold, clock), progress };
}

/** Other players' moves are not sent as events. They show in the change between two states of their hero. */
export function movesBetween(before: Readonly<Hero>, after: Readonly<Hero>): StepEvent[] {
  const events: StepEvent[] = [];
  if (before.jolts !== after.jolts) return events;
  if (before.mode === Mode.Wire && after.mode !== Mode.Wire) events.push({ type: 'wireRelease' });
  const begun = after.mode === Mode.Free ? freeMoveBetween(before, after) : moveBegun(before, after);
  if (begun) events.push(begun);
  if (isHeld(after.buttons & ~before.buttons, Button.Wire) && after.mode === Mode.Free) {
    events.push({ type: 'wireMiss', direction: directionOf(after.yaw, GUESSED_PITCH) });
  }
  return events;
}

function moveBegun(before: Readonly<Hero>, after: Readonly<Hero>): StepEvent | undefined {
  const isNew = before.mode !== after.mode;
  if (after.mode === Mode.Hang) return isNew || before.hold !== after.hold ? { type: 'grab' } : undefined;
  if (after.mode === Mode.Wire) {
    return isNew || before.anchorX !== after.anchorX ? { type: 'wire', anchor: anchorOf(after) } : undefined;
  }
  const action = PARKOUR_ACTION_IDS[after.parkourAction];
  return isNew || before.startX !== after.startX ? { type: 'parkour', action } : undefined;
}

function freeMoveBetween(before: Readonly<Hero>, after: Readonly<Hero>): StepEvent | undefined {
  const { kickX, kickZ } = after;
  if (after.grounded)
    return before.grounded || before.mode !== Mode.Free ? undefined : { type: 'land', speed: -before.vy };
  if ((kickX !== 0 || kickZ !== 0) && (kickX !== before.kickX || kickZ !== before.kickZ)) {
    return { type: 'wallJump', normal: vec3(kickX, 0, kickZ) };
  }
  if (after.vy <= 0) return undefined;
  return before.grounded ? { type: 'jump' } : before.mode === Mode.Hang ? { type: 'leap' } : undefined;
}

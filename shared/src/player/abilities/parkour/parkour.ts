import { t } from '@colyseus/schema';
import { HERO } from '#shared/content/hero.ts';
import { PARKOUR_ACTION_IDS, PARKOUR_ACTIONS, PARKOUR_SIGHT } from '#shared/content/parkour.ts';
import { directionOf, length2, pointAlong, vec3, yawOf } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { pushOf } from '#shared/net/input.ts';
import { canEnter, carryTo, type Character, Mode, setVelocity, type Step, wantsJump } from '#shared/player/body.ts';
import { chooseAction } from './choose.ts';
import { detectObstacle } from './detect.ts';
import { type Course, courseWay, pointOnCourse } from './play.ts';

export const PARKOUR_FIELDS = {
  /** An index into `PARKOUR_ACTION_IDS`. */
  parkourAction: t.uint8().default(0),
  parkourTicks: t.uint8().default(0),
  parkourSpeed: t.float32().default(0),
  startX: t.float32().default(0),
  startY: t.float32().default(0),
  startZ: t.float32().default(0),
  ledgeX: t.float32().default(0),
  ledgeY: t.float32().default(0),
  ledgeZ: t.float32().default(0),
  endX: t.float32().default(0),
  endY: t.float32().default(0),
  endZ: t.float32().default(0),
};

type Runner = Character & Record<keyof typeof PARKOUR_FIELDS, number>;

export function courseOf(hero: Readonly<Runner>): Course {
  return {
    start: vec3(hero.startX, hero.startY, hero.startZ),
    ledge: vec3(hero.ledgeX, hero.ledgeY, hero.ledgeZ),
    end: vec3(hero.endX, hero.endY, hero.endZ),
  };
}

/** How much of its action a hero has done, 0 to 1. */
export function parkourProgress({ parkourAction, parkourTicks }: Readonly<Runner>): number {
  return parkourTicks / ticksOf(PARKOUR_ACTIONS[PARKOUR_ACTION_IDS[parkourAction]].seconds);
}

/** From the ground it takes a press of jump. In the air, or hanging, pushing towards a ledge is enough. */
function begin(hero: Runner, step: Step): void {
  const push = pushOf(step.input);
  const airborne = !hero.grounded;
  if (!wantsJump(hero, step) && !(airborne && push)) return;
  const speed = length2(hero.vx, hero.vz);
  const reach = PARKOUR_SIGHT.reach + (airborne ? 0 : speed * PARKOUR_SIGHT.leadSeconds);
  const obstacle = detectObstacle(step.site, { feet: hero, way: push ?? directionOf(hero.yaw, 0), reach });
  const choice = obstacle && chooseAction(obstacle, airborne);
  if (!choice) return;
  const { ledge } = obstacle;
  const { end, action } = choice;
  Object.assign(hero, { startX: hero.x, startY: hero.y, startZ: hero.z, endX: end.x, endY: end.y, endZ: end.z });
  Object.assign(hero, { ledgeX: ledge.x, ledgeY: ledge.y, ledgeZ: ledge.z });
  hero.mode = Mode.Parkour;
  hero.ride = -1;
  hero.parkourAction = PARKOUR_ACTION_IDS.indexOf(action);
  hero.parkourTicks = 0;
  hero.parkourSpeed = Math.min(speed, HERO.sprintSpeed);
  step.motion.jumpTaken = true;
  step.events.push({ type: 'parkour', action });
}

export function stepParkour(hero: Runner, step: Step): void {
  if (canEnter(hero, Mode.Parkour)) begin(hero, step);
  if (hero.mode !== Mode.Parkour) return;
  const action = PARKOUR_ACTIONS[PARKOUR_ACTION_IDS[hero.parkourAction]];
  const course = courseOf(hero);
  const way = courseWay(course);
  hero.parkourTicks++;
  carryTo(hero, step, pointOnCourse(action, course, parkourProgress(hero)));
  step.motion.facing = yawOf(way.x, way.z);
  if (parkourProgress(hero) < 1) return;
  hero.mode = Mode.Free;
  // The next step finds out whether there really is ground here.
  hero.grounded = true;
  setVelocity(hero, pointAlong(vec3(), way, pushOf(step.input) ? hero.parkourSpeed * action.speedKept : 0));
}

import { HERO } from '#shared/content/hero.ts';
import { angleBetween, length2, turnTowards, yawOf } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld, MOVE_SCALE } from '#shared/net/input.ts';
import { type Character, countDown, isPressed, Mode, type Step } from './body.ts';
import { moveCharacter } from './mover.ts';

const GRACE_TICKS = ticksOf(HERO.ledgeGraceSeconds);
const BUFFER_TICKS = ticksOf(HERO.jumpBufferSeconds);

function run(body: Character, { input, motion }: Step): void {
  if (motion.drive) {
    body.vx = motion.drive.x;
    body.vz = motion.drive.z;
    return;
  }
  const tilt = length2(input.moveX, input.moveZ);
  // Letting go in the air keeps the momentum of a jump or a shove.
  if (tilt === 0 && !body.grounded) return;
  const sprints = motion.pace === undefined && isHeld(input.buttons, Button.Sprint);
  const pace = sprints ? HERO.sprintSpeed : HERO.runSpeed * (motion.pace ?? 1);
  // Steering in the air turns the speed of a swing and does not brake it.
  const top = body.grounded ? pace : Math.max(pace, length2(body.vx, body.vz));
  const scale = top / Math.max(tilt, MOVE_SCALE);
  const changeX = input.moveX * scale - body.vx;
  const changeZ = input.moveZ * scale - body.vz;
  const most = (body.grounded ? HERO.groundAcceleration : HERO.airAcceleration) * TICK_SECONDS;
  const share = most / Math.max(most, length2(changeX, changeZ));
  body.vx += changeX * share;
  body.vz += changeZ * share;
}

function countJumpTimers(body: Character, { input, motion }: Step): void {
  body.jumpTicks = isPressed(body, input, Button.Jump) ? BUFFER_TICKS : countDown(body.jumpTicks);
  body.graceTicks = body.grounded ? GRACE_TICKS : countDown(body.graceTicks);
  if (motion.jumpTaken) body.jumpTicks = body.graceTicks = 0;
}

function jumpOrFall(body: Character, { events }: Step): void {
  if (body.jumpTicks > 0 && body.graceTicks > 0) {
    body.vy = HERO.jumpSpeed;
    body.grounded = false;
    body.jumpTicks = 0;
    body.graceTicks = 0;
    events.push({ type: 'jump' });
  }
  if (!body.grounded) body.vy = Math.max(body.vy - HERO.gravity * TICK_SECONDS, -HERO.maxFallSpeed);
}

function face(body: Character, { input, motion }: Step): void {
  const running = input.moveX !== 0 || input.moveZ !== 0;
  const wanted = motion.facing ?? (running ? yawOf(input.moveX, input.moveZ) : undefined);
  if (wanted === undefined) return;
  body.yaw = angleBetween(0, turnTowards(body.yaw, wanted, HERO.turnRadiansPerSecond * TICK_SECONDS));
}

/** Running, sprinting and jumping: all that the character can do by itself. */
export function stepLocomotion(body: Character, step: Step): void {
  countJumpTimers(body, step);
  face(body, step);
  if (body.mode !== Mode.Free || step.motion.carried) return;
  run(body, step);
  jumpOrFall(body, step);
  const airborne = !body.grounded;
  const fallSpeed = -body.vy;
  moveCharacter(body, step);
  if (!body.grounded) return;
  body.vy = 0;
  if (airborne) step.events.push({ type: 'land', speed: fallSpeed });
}

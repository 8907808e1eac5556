import { HERO } from '#shared/content/hero.ts';
import { clamp, length2, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { moverOf } from '#shared/world/mover.ts';
import type { Body } from '#shared/world/physics.ts';
import type { Terrain } from '#shared/world/terrain.ts';
import type { Character, Step } from './body.ts';
import { type Contact, deepestContact } from './contact.ts';
import { groundUnder, isWalkable, ledgeUnder } from './ground.ts';

/** Less than the capsule's radius, so that no speed carries its axis into or through a solid. */
const MAX_STRIDE = 0.25;
const MAX_PUSHES = 4;
/** An overlap that pushing could not mend and that is deeper than this means that the body does not fit. */
const SQUEEZE = 0.02;
const NEARLY_VERTICAL = 0.05;

interface Surroundings {
  readonly terrain: Terrain;
  readonly bodies: readonly Body[];
}

/** Takes away the part of the velocity over the ground that runs against a level unit direction. */
function slideAlong(body: Character, outX: number, outZ: number): void {
  const into = Math.min(0, body.vx * outX + body.vz * outZ);
  body.vx -= into * outX;
  body.vz -= into * outZ;
}

/** Puts the feet on what is under them. A slope too steep to stand on acts as a wall, down which the body slides. */
function settle(body: Character, { terrain, bodies }: Surroundings, wasGrounded: boolean): void {
  const drop = wasGrounded ? HERO.stepHeight : 0;
  let ground = groundUnder(terrain, bodies, body, drop);
  if (ground && !isWalkable(ground) && ground.y > body.y) {
    const { x, y, z } = ground.normal;
    const level = length2(x, z);
    const back = Math.min(MAX_STRIDE, ((ground.y - body.y) * y) / level + 1e-3);
    body.x += (x / level) * back;
    body.z += (z / level) * back;
    slideAlong(body, x / level, z / level);
    ground = groundUnder(terrain, bodies, body, drop);
    // Still under a steep face: the crease between two of them, which has to hold the body.
    if (ground && ground.y > body.y + 1e-3) ground = { y: ground.y, normal: vec3(0, 1, 0) };
  }
  if (!ground || !isWalkable(ground)) ground = body.vy <= 0 ? ledgeUnder(terrain, bodies, body, drop) : undefined;
  if (ground) body.y = ground.y;
  body.grounded = ground !== undefined && body.vy <= 0;
  body.ride = body.grounded ? moverOf(ground?.body) : -1;
}

function pushOut(body: Character, { depth, normal }: Contact): void {
  if (normal.y < 0 && !body.grounded) {
    body.x += normal.x * depth;
    body.y += normal.y * depth;
    body.z += normal.z * depth;
    if (normal.y < -0.5) body.vy = Math.min(body.vy, 0);
    return;
  }
  // Height belongs to the feet, so every other contact pushes sideways: far enough for the capsule to clear it.
  const level = length2(normal.x, normal.z);
  if (level < NEARLY_VERTICAL) return;
  const gap = HERO.radius - depth;
  const push = gap > 0 ? Math.sqrt(HERO.radius ** 2 - (gap * normal.y) ** 2) - gap * level : depth;
  body.x += (normal.x / level) * push;
  body.z += (normal.z / level) * push;
  slideAlong(body, normal.x / level, normal.z / level);
}

function stride(body: Character, around: Surroundings, seconds: number): void {
  const start: Vec3 = vec3(body.x, body.y, body.z);
  const wasGrounded = body.grounded;
  body.x += body.vx * seconds;
  body.y += body.vy * seconds;
  body.z += body.vz * seconds;
  settle(body, around, wasGrounded);
  let contact = deepestContact(around.bodies, body);
  if (!contact) return;
  for (let pushes = 0; contact && pushes < MAX_PUSHES; pushes++) {
    pushOut(body, contact);
    settle(body, around, wasGrounded);
    contact = deepestContact(around.bodies, body);
  }
  // A body that was already squeezed, by a piece built against it, may go anywhere that is no tighter.
  if (contact && contact.depth > Math.max(SQUEEZE, (deepestContact(around.bodies, start)?.depth ?? 0) + 1e-3)) {
    Object.assign(body, start);
    body.vx = 0;
    body.vz = 0;
    body.grounded = wasGrounded || body.vy <= 0;
    body.vy = 0;
  }
}

/** Moves a character by its velocity for one tick, through the site. */
export function moveCharacter(body: Character, { site, motion }: Step): void {
  const travel = Math.sqrt(body.vx ** 2 + body.vy ** 2 + body.vz ** 2) * TICK_SECONDS;
  const side = HERO.radius * 2 + travel;
  const center = raised(body, HERO.height / 2);
  const near = site.physics.near(center, vec3(side, HERO.height / 2 + HERO.stepHeight + travel, side));
  const { passes } = motion;
  const around = { terrain: site.level.terrain, bodies: passes ? near.filter((other) => !passes(other)) : near };
  const strides = Math.max(1, Math.ceil(travel / MAX_STRIDE));
  for (let done = 0; done < strides; done++) stride(body, around, TICK_SECONDS / strides);
  const edge = site.level.halfSize - HERO.radius;
  body.x = clamp(body.x, -edge, edge);
  body.z = clamp(body.z, -edge, edge);
}

import { clamp, length2 } from '#shared/core/math.ts';
import { stepsOf } from './breeds.ts';
import type { Motion } from './motion.ts';
import { type Horde, paceOf } from './pool.ts';

/** Shares of its own speed: the least that is worth starting for, and the least that is worth keeping up. */
const START_SHARE = 0.38;
const STOP_SHARE = 0.22;
/** The share of the difference from its wanted velocity that it makes up for each step. */
const EASING = 0.24;
const MAX_PARTING_SPEED = 3;
/** A monster veers away from the more crowded hand, so that a column widens to fill its street. */
const ELBOW_ROOM = { veerPerMetre: 0.7, maxVeer: 0.25 } as const;

const FLANK = {
  /** How far it turns from its heading to get round those ahead, tried in this order. */
  turns: [60, 95, 125].map((degrees) => ({
    cos: Math.cos((degrees * Math.PI) / 180),
    sin: Math.sin((degrees * Math.PI) / 180),
  })),
  pace: 0.8,
  /** It keeps to a flank this long, unless the way ahead clears. */
  steps: stepsOf(0.6),
  /** With more neighbours than this it is inside the crowd, where there is no way round. */
  maxNeighbours: 4,
  /** It settles down to wait after this many flanks that brought it no nearer by `gainMetres`. */
  tries: 9,
  gainMetres: 1,
  rerouteMetres: 8,
  /** Further than this from its goal it is in a queue, and gives that time to move before it pushes in further up. */
  queueMetres: 10,
  queueBalks: 2,
  /** After finding no room this many times, about five seconds, one in a queue tries again, to either hand. */
  restlessBalks: 7,
  /** The way ahead is clear if it allows this share of full speed. */
  clearShare: 0.8,
} as const;

/** Takes out of the velocity whatever would run into a neighbour, and returns how many were in the way. */
function slide(motion: Motion): number {
  const { contacts, contactX, contactZ, contactSpeed } = motion;
  let { vx, vz } = motion;
  let met = 0;
  for (let contact = 0; contact < contacts; contact++) {
    const excess = vx * contactX[contact] + vz * contactZ[contact] - contactSpeed[contact];
    if (excess <= 0) continue;
    vx -= excess * contactX[contact];
    vz -= excess * contactZ[contact];
    met++;
  }
  motion.vx = vx;
  motion.vz = vz;
  return met;
}

/** Slows the velocity until it runs into nobody: sliding off one neighbour can lead into another. */
function brake(motion: Motion): void {
  const { contacts, contactX, contactZ, contactSpeed, vx, vz } = motion;
  let share = 1;
  for (let contact = 0; contact < contacts; contact++) {
    const closing = (vx * contactX[contact] + vz * contactZ[contact]) * share;
    if (closing > contactSpeed[contact] + 0.01) share *= contactSpeed[contact] / closing;
  }
  motion.vx = vx * share;
  motion.vz = vz * share;
}

/** Sets the velocity that the neighbours leave it along its heading, and returns whether that is enough to move for. */
function tryAhead(horde: Horde, slot: number): boolean {
  const { motion } = horde;
  const speed = paceOf(horde, slot);
  const veer = clamp(-motion.crowding * ELBOW_ROOM.veerPerMetre, -ELBOW_ROOM.maxVeer, ELBOW_ROOM.maxVeer);
  motion.vx = (horde.headingX[slot] + horde.headingZ[slot] * veer) * speed;
  motion.vz = (horde.headingZ[slot] - horde.headingX[slot] * veer) * speed;
  if (slide(motion) > 0) brake(motion);
  const moving = horde.vx[slot] !== 0 || horde.vz[slot] !== 0;
  const least = speed * (horde.flankSteps[slot] > 0 ? FLANK.clearShare : moving ? STOP_SHARE : START_SHARE);
  return motion.vx ** 2 + motion.vz ** 2 >= least * least;
}

/** The same for each turn to one hand, until one has room. */
function tryFlank(horde: Horde, slot: number, hand: number): boolean {
  const { motion } = horde;
  const speed = paceOf(horde, slot) * FLANK.pace;
  const aheadX = horde.headingX[slot] * speed;
  const aheadZ = horde.headingZ[slot] * speed;
  for (const { cos, sin } of FLANK.turns) {
    motion.vx = aheadX * cos + aheadZ * sin * hand;
    motion.vz = aheadZ * cos - aheadX * sin * hand;
    if (slide(motion) > 0) brake(motion);
    if (motion.vx ** 2 + motion.vz ** 2 >= (speed * FLANK.clearShare) ** 2) return true;
  }
  return false;
}

/** Works a blocked monster round the edge of those ahead, which is what spreads a crowd along a wall or round a player. */
function flank(horde: Horde, slot: number): boolean {
  const { flankSteps, flankTries, flankHand, flankFrom, remaining } = horde;
  if (flankSteps[slot] > 0) {
    const hasRoom = tryFlank(horde, slot, flankHand[slot]);
    flankSteps[slot] = hasRoom ? Math.max(0, flankSteps[slot] - horde.motion.steps) : 0;
    return hasRoom;
  }
  if (horde.motion.contacts > FLANK.maxNeighbours) return false;
  const gain = flankFrom[slot] - remaining[slot];
  // So large a loss is a new route or a new goal, and no fault of the flanking.
  if (flankTries[slot] === 0 || gain > FLANK.gainMetres || gain < -FLANK.rerouteMetres) {
    flankTries[slot] = 0;
    flankFrom[slot] = remaining[slot];
    flankHand[slot] = horde.motion.crowding > 0 ? -1 : 1;
  }
  const inQueue = remaining[slot] > FLANK.queueMetres;
  if (inQueue && flankTries[slot] === 0 && horde.balks[slot] < FLANK.queueBalks) return false;
  const restless = inQueue && horde.balks[slot] >= FLANK.restlessBalks;
  if (flankTries[slot] >= FLANK.tries && !restless) return false;
  if (!tryFlank(horde, slot, flankHand[slot])) {
    if ((inQueue && !restless) || !tryFlank(horde, slot, -flankHand[slot])) return false;
    flankHand[slot] *= -1;
  }
  flankTries[slot] = restless ? 1 : flankTries[slot] + 1;
  flankSteps[slot] = FLANK.steps;
  return true;
}

function addPush(horde: Horde, slot: number): void {
  const { motion } = horde;
  const share = Math.min(1, MAX_PARTING_SPEED / length2(motion.pushX, motion.pushZ));
  motion.vx += motion.pushX * share;
  motion.vz += motion.pushZ * share;
  const excess = Math.max(1, length2(motion.vx, motion.vz) / paceOf(horde, slot));
  motion.vx /= excess;
  motion.vz /= excess;
}

/** Works out a monster's velocity among the neighbours that it has sensed. False if it had better stand still. */
export function steer(horde: Horde, slot: number): boolean {
  const { motion } = horde;
  const ahead = tryAhead(horde, slot);
  if (ahead) horde.flankSteps[slot] = 0;
  const walks = ahead || flank(horde, slot);
  const pushed = motion.pushX !== 0 || motion.pushZ !== 0;
  motion.vx = walks ? horde.vx[slot] + (motion.vx - horde.vx[slot]) * EASING * motion.steps : 0;
  motion.vz = walks ? horde.vz[slot] + (motion.vz - horde.vz[slot]) * EASING * motion.steps : 0;
  if (walks) slide(motion);
  if (pushed) addPush(horde, slot);
  return walks || pushed;
}

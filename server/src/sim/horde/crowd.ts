import { WALKER } from '#shared/content/horde.ts';
import { length2 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { MAX_CONTACTS } from './motion.ts';
import { hashOf, type Horde } from './pool.ts';
import { END, type SpatialHash } from './spatial-hash.ts';

/** Gaps between bodies, in metres: where a neighbour starts to matter, and what a monster leaves to one ahead. */
const HEED_GAP = 0.55;
const QUEUE_GAP = 0.12;
/** A monster with the right of way presses this far into the other, who then steps aside. */
const SQUEEZE = 0.15;
/** Less overlap than this is left alone, so that a packed crowd comes to rest. */
const TOLERATED_OVERLAP = 0.04;
/** Per second: how fast a gap may be closed, and how fast an overlap is undone. */
const CLOSING_RATE = 5.5;
const PARTING_RATE = 5;
/** Per metre of overlap with a larger monster, the share of that one's speed at which a small one leaves its path. */
const DODGING_RATE = 2;

/** How long after a monster moves off the ones behind it look for the room that it has left. */
const FOLLOW_STEPS = 2;

/** Of two that are in each other's way, whether `slot` goes first. */
function goesFirst({ remaining }: Horde, slot: number, other: number): boolean {
  return remaining[slot] < remaining[other] || (remaining[slot] === remaining[other] && slot < other);
}

/** Has a waiting monster look about again within so many steps. */
function rouse({ state, balks, timer }: Horde, slot: number, steps: number): void {
  if (state[slot] === MonsterState.Walk && balks[slot] > 0 && timer[slot] > steps) timer[slot] = steps;
}

function heed(horde: Horde, slot: number, other: number, towers: boolean): void {
  const { motion, headingX, headingZ, state } = horde;
  let x = horde.x[other] - horde.x[slot];
  let z = horde.z[other] - horde.z[slot];
  // Two in the very same place part in a direction that depends on who they are.
  if (x === 0 && z === 0) {
    x = (slot - other) * 1e-4;
    z = (((slot + other) % 7) - 3) * x;
  }
  const distance = length2(x, z);
  x /= distance;
  z /= distance;
  const gap = distance - horde.radius[slot] - horde.radius[other];
  const inMyWay = x * headingX[slot] + z * headingZ[slot] > 0;
  const inItsWay = x * headingX[other] + z * headingZ[other] < 0;
  const immovable = towers || state[other] !== MonsterState.Walk;
  const givesWay = immovable || (inMyWay === inItsWay ? !goesFirst(horde, slot, other) : inMyWay);
  if (gap < -TOLERATED_OVERLAP) {
    if (givesWay) {
      motion.pushX += x * (gap - TOLERATED_OVERLAP) * PARTING_RATE;
      motion.pushZ += z * (gap - TOLERATED_OVERLAP) * PARTING_RATE;
    } else {
      rouse(horde, other, 0);
    }
    if (towers) {
      // Straight away from a larger one is straight along its path, so it steps to the side as well.
      const aside = (x * horde.vz[other] - z * horde.vx[other] > 0 ? 1 : -1) * gap * DODGING_RATE;
      motion.pushX += horde.vz[other] * aside;
      motion.pushZ -= horde.vx[other] * aside;
    }
  }
  motion.crowding += (x * headingZ[slot] - z * headingX[slot]) * (HEED_GAP - Math.max(0, gap));
  if (motion.contacts === MAX_CONTACTS) return;
  const room = gap + (givesWay ? -QUEUE_GAP : SQUEEZE);
  const receding = x * horde.vx[other] + z * horde.vz[other];
  const contact = motion.contacts++;
  motion.contactSlot[contact] = other;
  motion.contactX[contact] = x;
  motion.contactZ[contact] = z;
  motion.contactSpeed[contact] = Math.max(0, room * CLOSING_RATE + Math.max(0, receding));
}

function senseHash(horde: Horde, slot: number, hash: SpatialHash): void {
  const { x, y, z, radius } = horde;
  const { first, next } = hash;
  const own = hashOf(horde, slot);
  const towers = hash !== own && hash === horde.large;
  const wades = hash !== own && !towers;
  const hereX = x[slot];
  const hereZ = z[slot];
  const reach = radius[slot] + (wades ? 0 : HEED_GAP);
  const span = reach + hash.maxRadius;
  const west = hash.lineOf(hereX - span);
  const east = hash.lineOf(hereX + span);
  const south = hash.lineOf(hereZ + span);
  const { nearby } = horde.motion;
  let count = 0;
  for (let row = hash.lineOf(hereZ - span); row <= south; row++) {
    for (let column = west; column <= east; column++) {
      for (let other = first[hash.cellAt(column, row)]; other !== END; other = next[other]) {
        const offsetX = x[other] - hereX;
        const offsetZ = z[other] - hereZ;
        const range = reach + radius[other];
        // Gathered with no branch, since the processor cannot foresee which are in range.
        nearby[count] = other;
        count += Number(offsetX * offsetX + offsetZ * offsetZ < range * range);
      }
    }
  }
  for (let index = 0; index < count; index++) {
    const other = nearby[index];
    if (other === slot || Math.abs(y[other] - y[slot]) > WALKER.headroom) continue;
    if (wades) rouse(horde, other, 0);
    else heed(horde, slot, other, towers);
  }
}

/** For a monster that has sensed its neighbours and is moving: a queue starts as a wave, not as each happens to look. */
export function rouseThoseBehind(horde: Horde, slot: number): void {
  const { contacts, contactSlot, contactX, contactZ } = horde.motion;
  for (let contact = 0; contact < contacts; contact++) {
    const behind = contactX[contact] * horde.headingX[slot] + contactZ[contact] * horde.headingZ[slot] < 0;
    if (behind) rouse(horde, contactSlot[contact], FOLLOW_STEPS);
  }
}

/** Finds the neighbours that limit a monster's velocity. Returns whether one that it gives way to overlaps it. */
export function senseCrowd(horde: Horde, slot: number): boolean {
  const { motion } = horde;
  motion.contacts = 0;
  motion.pushX = motion.pushZ = motion.crowding = 0;
  senseHash(horde, slot, horde.large);
  senseHash(horde, slot, horde.small);
  return motion.pushX !== 0 || motion.pushZ !== 0;
}

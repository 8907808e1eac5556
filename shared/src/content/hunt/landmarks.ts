import { TAU, type Vec2, yawOf } from '#shared/core/math.ts';
import { SIDES } from '#shared/world/level.ts';
import type { Grounds } from './grounds.ts';
import {
  CAMP,
  CANES,
  CLEARING,
  denOf,
  FORD,
  GATE,
  HOLLOW,
  offsetIn,
  type Place,
  RING,
  RUINS,
  shortOf,
  SHRINE,
  YARD,
} from './plan.ts';

/** Where the weapon lies, on the paving before the shrine. */
export const WEAPON_SPOT: Vec2 = offsetIn(SHRINE, 0, -3);
/** The high terrace of the ruins, whose top holds a prize. */
export const SANCTUM = { spot: offsetIn(RUINS, 10, -5), yaw: -TAU / 4, width: 9, depth: 6, height: 2 } as const;

const QUARTER = TAU / 4;
/** Metres short of the shrine. */
const TORII_TUNNEL: readonly number[] = [27, 24, 21, 18, 15, 12];

/** Across the path, `metres` before a place's edge. */
function blockPath(grounds: Grounds, kind: 'log' | 'wall', place: Place, metres: number, aside: number): void {
  const spot = shortOf(place, place.radius + metres, aside);
  grounds.barrier(kind, spot, spot.yaw + aside * 0.1, kind === 'log' ? 6.5 : 5);
}

function dressShrine(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(SHRINE, x, z);
  for (const metres of TORII_TUNNEL) {
    const spot = shortOf(SHRINE, metres);
    grounds.stand('torii', spot, spot.yaw + Math.PI, 0.85);
  }
  for (const hand of [-1, 1]) {
    grounds.stand('stoneLantern', offsetIn(GATE, hand * 4, -4.6), 0, 1.1);
    grounds.stand('stoneLantern', at(hand * 4.4, -5), 0, 1.2);
    grounds.stand('banner', at(hand * 5, -8.2));
  }
  grounds.stand('shrine', at(0, -8), 0, 2.3);
  grounds.tree('maple', at(8, -4), 1.35);
  grounds.tree('ginkgo', at(-9.5, 0), 1.2);
  grounds.stand('boulder', at(8, 4), 1, 1.3);
  grounds.stand('jizo', offsetIn(GATE, 5.6, 0), -QUARTER, 1.1);
  grounds.heap(at(5.6, 0.5), 0.9, ['pot', 'pot']);
}

function dressCanes(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(CANES, x, z);
  blockPath(grounds, 'log', CANES, 14, -0.6);
  const pots = shortOf(CANES, CANES.radius + 19, -3.2);
  grounds.heap(pots, pots.yaw + QUARTER, ['pot', 'crate', 'pot']);
  grounds.barrier('wall', at(5, 3), 0.3, 3.5);
  for (const [x, z] of [
    [-8, 2],
    [-3, -8],
    [8.5, -5.5],
    [7, 7],
  ])
    grounds.stand('bamboo', at(x, z), x, 1.1);
}

function dressYard(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(YARD, x, z);
  const { lots } = grounds;
  blockPath(grounds, 'wall', YARD, 14, -0.8);
  lots.add({ kind: 'house', at: lots.ground(at(-10.4, -1)), yaw: QUARTER, width: 7.6, depth: 6, storeys: 1 });
  grounds.stand('well', at(1, -9.5), 0.4);
  grounds.barrier('log', at(6, 5), -0.7, 5);
  grounds.heap(at(-7.5, 6), 0.2, ['barrel', 'crate', 'barrel']);
  grounds.heap(at(4, -10), -0.5, ['crate', 'crate', 'pot']);
}

function dressHollow(grounds: Grounds): void {
  grounds.encircle('jizo', HOLLOW, 8.5, [-0.14, -0.1, -0.06, -0.02, 0.02, 0.06, 0.1], 1.15);
  grounds.encircle('jizo', HOLLOW, 8.5, [0.4, 0.45, 0.5], 1.15);
  grounds.encircle('stoneLantern', HOLLOW, 8.5, [-0.19, 0.34, 0.55]);
  grounds.tree('maple', offsetIn(HOLLOW, 1, -10.6), 1.3);
  grounds.heap(offsetIn(HOLLOW, -6, 3), 0.5, ['pot', 'pot']);
}

function dressFord(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(FORD, x, z);
  const { lots } = grounds;
  blockPath(grounds, 'wall', FORD, 9, -0.6);
  lots.add({ kind: 'footbridge', at: { ...lots.ground(FORD.center), y: FORD.height }, yaw: 0 });
  lots.reserve(FORD.center, { x: 6, z: 2.2 });
  for (const hand of [-1, 1]) {
    grounds.stand('stoneLantern', at(hand * 6.6, hand * 2.9));
    grounds.leap(lots.ground(at(-4.5, hand * 7)), lots.ground(at(5, hand * 7)));
    grounds.stand('boulder', at(hand * 3.4, -11.5), hand, 1.2);
    grounds.stand('boulder', at(1 + hand * 3.3, 10.6), hand * 2, 0.8);
  }
  grounds.tree('maple', at(-9, -9), 1.4);
  grounds.heap(at(-11, 5), 0.3, ['barrel', 'pot']);
}

function dressRuins(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(RUINS, x, z);
  const { spot, yaw, ...size } = SANCTUM;
  const top = grounds.terrace(spot, yaw, size);
  for (const z of [-3.4, 3.4]) {
    grounds.lots.add({ kind: 'pillar', at: { ...top, x: top.x + 2, z: top.z + z }, yaw: z, scale: 1 });
  }
  grounds.terrace(at(-10.5, 5), QUARTER, { width: 6, depth: 5, height: 1.7 });
  for (const [x, z, scale] of [
    [-1, -8, 1.15],
    [3.5, -9.5, 0.7],
    [-5.5, 0.5, 1],
    [7, 5, 1.15],
    [-1.5, 11, 0.75],
    [9.5, 9, 1],
  ]) {
    grounds.stand('pillar', at(x, z), x, scale);
  }
  grounds.barrier('wall', at(-11, -4), 1.1, 5);
  grounds.barrier('wall', at(-3, 3.8), 0.2, 4);
  grounds.barrier('wall', at(12, 3.5), 0, 4);
  grounds.tree('ginkgo', at(4, -14), 1.5);
  grounds.heap(at(-7, 11.5), -0.3, ['pot', 'pot', 'pot']);
  grounds.heap(at(-3, -13), 0, ['pot', 'crate']);
}

function dressCamp(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(CAMP, x, z);
  blockPath(grounds, 'wall', CAMP, 13, -0.8);
  grounds.stand('torch', at(-3.4, -0.6), 0, 1.7);
  grounds.encircle('tent', CAMP, 10.2, [0.14, 0.25, 0.36, 0.68, 0.79], 1.15);
  grounds.encircle('banner', CAMP, 11.5, [0.05, 0.43, 0.62]);
  grounds.heap(at(-3.5, -8.5), 0.2, ['barrel', 'barrel', 'crate']);
  grounds.heap(at(-4, 10), 0, ['crate', 'barrel']);
}

function dressRing(grounds: Grounds): void {
  blockPath(grounds, 'wall', RING, 14, -0.6);
  grounds.encircle('pillar', RING, 10.5, [0.04, 0.2, 0.42, 0.58, 0.74], 1.2);
  grounds.encircle('torch', RING, 10.5, [0.12, 0.5, 0.66, 0.82], 1.15);
  grounds.encircle('boulder', RING, 12.3, [0.09, 0.54, 0.7], 1.3);
  grounds.heap(offsetIn(RING, 8.5, -0.5), QUARTER, ['pot', 'barrel']);
}

function dressClearing(grounds: Grounds): void {
  const at = (x: number, z: number): Vec2 => offsetIn(CLEARING, x, z);
  blockPath(grounds, 'wall', CLEARING, 20, -0.8);
  for (const side of SIDES) {
    const mouth = denOf(side, CLEARING.radius + 1);
    grounds.stand('torii', mouth, mouth.yaw + Math.PI, 1.5);
  }
  grounds.encircle('stoneLantern', CLEARING, 8.4, [0.07, 0.18, 0.32, 0.43, 0.555, 0.695, 0.82, 0.93], 1.1);
  grounds.terrace(at(-11.5, -11.5), yawOf(1, 1), { width: 6, depth: 5, height: 1.8 });
  grounds.barrier('wall', at(10, -10), yawOf(-1, 1), 6);
  grounds.barrier('log', at(-10, 10), yawOf(1, -1), 6);
  grounds.tree('cherry', at(14.5, -14.5), 1.9);
  grounds.tree('ginkgo', at(-14.5, 14.5), 1.6);
  grounds.heap(at(15, -5.5), QUARTER, ['barrel', 'crate', 'pot']);
  grounds.heap(at(-17, 5), -QUARTER, ['crate', 'barrel', 'pot']);
  grounds.heap(at(4.5, 17), 0.3, ['pot', 'pot', 'crate']);
}

export function placeLandmarks(grounds: Grounds): void {
  for (const dress of [dressShrine, dressCanes, dressYard, dressHollow, dressFord]) dress(grounds);
  for (const dress of [dressRuins, dressCamp, dressRing, dressClearing]) dress(grounds);
}

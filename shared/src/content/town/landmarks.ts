import { TAU, type Vec2, yawOf } from '#shared/core/math.ts';
import type { Area } from '#shared/world/level.ts';
import { type Foliage, GATEHOUSE, type Ornament, RAMPART, type Span } from '#shared/world/structures.ts';
import type { Lots } from './lots.ts';
import { GROVE, HALF_SIZE, MARKET, PAGODA_HILL, STREET_RADIUS, STREET_YAWS, turned, WELL_SQUARE } from './plan.ts';

const RAMPART_LENGTH = 19;
const LANTERN_STRINGS_AT: readonly number[] = [-38.5, -46.5, -57.5, -65, -72];

/** The large trees that frame the plaza. Red and pink ones keep to the corners, away from the streets' fighting. */
const PLAZA_TREES: readonly (Vec2 & { foliage: Foliage; scale: number })[] = [
  { x: 23.6, z: 23.4, foliage: 'cherry', scale: 1.65 },
  { x: 24, z: -24, foliage: 'cherry', scale: 1.75 },
  { x: -24, z: -24, foliage: 'ginkgo', scale: 1.6 },
  { x: -23.8, z: 23.2, foliage: 'maple', scale: 1.3 },
  { x: -22.5, z: 39.5, foliage: 'cherry', scale: 1.35 },
];

function ornament(lots: Lots, kind: Ornament['kind'], spot: Vec2, yaw: number, scale = 1): void {
  lots.add({ kind, at: lots.ground(spot), yaw, scale });
}

function span(lots: Lots, kind: Span['kind'], spot: Vec2, yaw: number, length: number): void {
  lots.add({ kind, at: lots.ground(spot), yaw, length });
}

/** Stands things round an area, facing its middle, at the given shares of a turn. */
function encircle(
  lots: Lots,
  kind: Ornament['kind'],
  { center }: Area,
  radius: number,
  turns: readonly number[],
): void {
  for (const turn of turns) {
    const offset = turned(turn * TAU, 0, -radius);
    ornament(lots, kind, { x: center.x + offset.x, z: center.z + offset.z }, turn * TAU);
  }
}

function dressStreet(lots: Lots, yaw: number): void {
  const at = (x: number, z: number): Vec2 => turned(yaw, x, z);
  ornament(lots, 'torii', at(0, -34), yaw, 2.45);
  for (const z of LANTERN_STRINGS_AT) span(lots, 'lanternString', at(0, z), yaw, (STREET_RADIUS + 0.6) * 2);
  ornament(lots, 'gatehouse', at(0, -HALF_SIZE - GATEHOUSE.halfDepth + 0.5), yaw);
  for (const hand of [-1, 1]) {
    ornament(lots, 'stoneLantern', at(hand * 6.4, -22.2), yaw, 1.2);
    ornament(lots, 'stoneLantern', at(hand * 33, -48.6), yaw);
    ornament(lots, 'banner', at(hand * 6.6, -27), yaw);
    ornament(lots, 'banner', at(hand * 6.4, -80.6), yaw);
    for (let x = GATEHOUSE.halfWidth + RAMPART_LENGTH / 2; x < HALF_SIZE; x += RAMPART_LENGTH) {
      span(lots, 'rampart', at(hand * x, -HALF_SIZE - RAMPART.halfThickness + 0.2), yaw, RAMPART_LENGTH);
    }
    const garden = at(hand * 26, -86.5);
    if (lots.isLevel(garden, { x: 4, z: 1 }, yaw, 0.05)) span(lots, 'fence', garden, yaw, 8);
  }
}

function dressLookout(lots: Lots): void {
  ornament(lots, 'torii', { x: -17.1, z: 47.4 }, 0);
  ornament(lots, 'stoneLantern', { x: -17.5, z: 27.2 }, 0.4);
  ornament(lots, 'stoneLantern', { x: -19.8, z: 44.5 }, 0);
  ornament(lots, 'stoneLantern', { x: -14.6, z: 44.5 }, 0);
  ornament(lots, 'bamboo', { x: -21.4, z: 31.5 }, 0);
}

function dressSquares(lots: Lots): void {
  ornament(lots, 'pagoda', PAGODA_HILL.center, 0, 1.45);
  for (const z of [-58, -62.5, -67]) ornament(lots, 'torii', { x: PAGODA_HILL.center.x, z }, 0);
  encircle(lots, 'stall', MARKET, 8.5, [0.02, 0.13, 0.24, 0.52, 0.63, 0.74, 0.88]);
  span(lots, 'lanternString', MARKET.center, TAU / 8, 12);
  span(lots, 'lanternString', MARKET.center, TAU / 3, 12);
  ornament(lots, 'well', WELL_SQUARE.center, TAU / 8);
  encircle(lots, 'stoneLantern', WELL_SQUARE, 7.5, [0, 0.25, 0.5, 0.75]);
  encircle(lots, 'stall', WELL_SQUARE, 7.5, [0.375, 0.875]);
  encircle(lots, 'stoneLantern', GROVE, 4, [0, 0.25, 0.5, 0.75]);
  ornament(lots, 'torii', { x: -58.5, z: 58.5 }, yawOf(1, -1));
  for (const along of [68, 71, 74, 77])
    ornament(lots, 'torii', { x: along + 0.5, z: along - 0.8 }, yawOf(-1, -1), 0.85);
}

export function placeLandmarks(lots: Lots): void {
  for (const yaw of Object.values(STREET_YAWS)) dressStreet(lots, yaw);
  dressLookout(lots);
  dressSquares(lots);
  for (const { foliage, scale, ...spot } of PLAZA_TREES) {
    lots.add({ kind: 'tree', at: lots.ground(spot), yaw: spot.x, foliage, scale });
  }
}

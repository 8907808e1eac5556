import { Box3, BufferAttribute, type BufferGeometry, Color, Vector3 } from 'three';
import { inSlices, type Work } from '#shared/core/work.ts';
import type { Bounds } from '#shared/world/solid.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';

const INTENSITY = 3.2;
/** The share of a lamp's light that reaches a face which is edge on to it. */
const WRAP = 0.4;
/** Where lamps crowd, their sum levels off towards this. */
const BRIGHTEST = 2.6;
/** The world material darkens what is low, and fights need a floor that shows. */
const FLOOR_LIFT = 1.3;
const CONTACT = { reach: 1.5, depth: 0.5 } as const;
const TRIANGLES_A_SLICE = 400;

/** 1 on open floor, and less at the foot of something. */
function openness(obstacles: readonly Bounds[], x: number, y: number, z: number): number {
  let gap: number = CONTACT.reach;
  for (const { min, max } of obstacles) {
    if (min.y > y + 0.1 || max.y < y + 0.5) continue;
    gap = Math.min(gap, Math.max(min.x - x, x - max.x, min.z - z, z - max.z, 0));
  }
  return 1 - CONTACT.depth * (1 - gap / CONTACT.reach);
}

/**
 * Sums every lamp at every corner into the attribute `lamplight`, so that a room may have any number of them and a frame
 * pays for none. Floors darken at the feet of `obstacles`. The normals are used up.
 */
export function* bakeLight(geometry: BufferGeometry, lamps: readonly Lamp[], obstacles: readonly Bounds[]): Work {
  const [places, normals, paints, glows] = ['position', 'normal', 'color', 'glow'].map(
    (name) => geometry.getAttribute(name).array,
  );
  const sums = new Float32Array(places.length);
  const bounds = new Box3().setFromArray(places);
  const lights = lamps
    .filter(({ at, reach, brightness }) => brightness > 0 && bounds.distanceToPoint(new Vector3(...at)) < reach)
    .map(({ at: [x, y, z], paint, reach, brightness }) => ({
      x,
      y,
      z,
      reach,
      colour: new Color(paint).multiplyScalar(brightness * INTENSITY),
    }));
  const lightCorner = (at: number): void => {
    const [x, y, z] = [places[at], places[at + 1], places[at + 2]];
    for (const light of lights) {
      const dx = light.x - x;
      const dy = light.y - y;
      const dz = light.z - z;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared >= light.reach * light.reach) continue;
      const range = Math.sqrt(squared) + 0.01;
      const facing = (normals[at] * dx + normals[at + 1] * dy + normals[at + 2] * dz) / range;
      const share = (1 - range / light.reach) ** 2 * Math.max(WRAP + (1 - WRAP) * facing, 0);
      sums[at] += light.colour.r * share;
      sums[at + 1] += light.colour.g * share;
      sums[at + 2] += light.colour.b * share;
    }
    // What glows keeps its own colour.
    const kept = Math.max(1 - glows[at / 3], 0) / (1 + Math.max(sums[at], sums[at + 1], sums[at + 2]) / BRIGHTEST);
    for (let channel = 0; channel < 3; channel++) sums[at + channel] *= kept;
    if (normals[at + 1] < 0.5) return;
    const open = openness(obstacles, x, y, z) * FLOOR_LIFT;
    for (let channel = 0; channel < 3; channel++) paints[at + channel] *= open;
  };
  yield* inSlices(places.length / 3, TRIANGLES_A_SLICE * 3, (corner) => lightCorner(corner * 3));
  geometry.setAttribute('lamplight', new BufferAttribute(sums, 3));
  for (const unused of ['normal', 'sceneSet', 'finish']) geometry.deleteAttribute(unused);
}

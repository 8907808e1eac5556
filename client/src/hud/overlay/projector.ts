import type { PerspectiveCamera } from 'three';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { Point } from './paint.ts';

export interface Spot extends Point {
  /** Metres in front of the camera. */
  depth: number;
}

export interface PinnedSpot extends Point {
  /** Which way the place lies, clockwise from the right, if it is out of view. */
  readonly bearing: number | undefined;
}

/** Pinned markers ride an ellipse of this share of the screen, which keeps them off the HUD's corners and edges. */
const PIN_RING = { x: 0.72, y: 0.58 } as const;
const NEAREST_METRES = 0.3;

/**
 * From the world to the screen, in pixels of a 1280 x 720 layout. The HUD loads ahead of the engine, so it takes only
 * types from Three.js.
 */
export class Projector {
  width = 0;
  height = 0;
  eye: Vec3 = vec3();
  /** A 4 x 4 matrix, column by column. */
  private toClip: readonly number[] = [];
  /** Of the place projected last. */
  private readonly clip = { x: 0, y: 0, w: 0 };

  aim(camera: PerspectiveCamera, width: number, height: number): void {
    this.toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements;
    this.eye = camera.position;
    this.width = width;
    this.height = height;
  }

  get center(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** Undefined for a place that is behind the camera or off the screen. */
  project(x: number, y: number, z: number): Spot | undefined {
    const { clip, toClip } = this;
    const row = (at: number): number => toClip[at] * x + toClip[at + 4] * y + toClip[at + 8] * z + toClip[at + 12];
    clip.x = row(0);
    clip.y = row(1);
    clip.w = row(3);
    if (clip.w < NEAREST_METRES || Math.abs(clip.x) > clip.w || Math.abs(clip.y) > clip.w) return undefined;
    return { x: ((1 + clip.x / clip.w) * this.width) / 2, y: ((1 - clip.y / clip.w) * this.height) / 2, depth: clip.w };
  }

  /** Where a place is on the screen, or else on the side towards which to turn for it. */
  pin(x: number, y: number, z: number): PinnedSpot {
    const spot = this.project(x, y, z);
    if (spot) return { ...spot, bearing: undefined };
    // What is behind belongs at the bottom, whatever its height.
    const down = this.clip.w < 0 ? -this.clip.w : -this.clip.y;
    const bearing = Math.atan2(down, this.clip.x);
    return {
      x: ((1 + Math.cos(bearing) * PIN_RING.x) * this.width) / 2,
      y: ((1 + Math.sin(bearing) * PIN_RING.y) * this.height) / 2,
      bearing,
    };
  }
}

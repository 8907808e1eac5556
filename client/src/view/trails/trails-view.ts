import { type BufferGeometry, Mesh, type ShaderMaterial } from 'three';
import { createTrailGlow } from '#client/art/effects/trail-glow.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { clamp } from '#shared/core/math.ts';
import { unpackTrails } from '#shared/net/trails.ts';
import type { Level } from '#shared/world/level.ts';
import { buildTrailGeometry } from './trail-geometry.ts';

const FADE_SECONDS = 1.2;

/** The glowing ways that the horde will take tonight, in one draw call. */
export class TrailsView {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly level: Level;
  private readonly clock = { value: 0 };
  private readonly shown = { value: 0 };
  private packed = '';

  constructor(level: Level) {
    this.level = level;
    this.root = new Mesh(buildTrailGeometry([], level.terrain), createTrailGlow(this.clock, this.shown));
    this.root.frustumCulled = false;
  }

  /** `packed` is `state.trails`. When there are none any more, the last ones fade. */
  update(packed: string, dt: number): void {
    if (packed !== '' && packed !== this.packed) {
      this.packed = packed;
      this.root.geometry.dispose();
      this.root.geometry = buildTrailGeometry(unpackTrails(packed), this.level.terrain);
    }
    this.clock.value += dt;
    this.shown.value = clamp(this.shown.value + (packed === '' ? -dt : dt) / FADE_SECONDS, 0, 1);
    this.root.visible = this.shown.value > 0;
  }

  dispose(): void {
    disposeMeshes(this.root);
  }
}

import { type BufferGeometry, type Mesh, Sphere } from 'three';
import type { Vec2, Vec3 } from '#shared/core/math.ts';
import { createBlankSlice } from '#client/art/kit/blank-slice.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { packModels, type Span } from '#client/art/pieces/model-atlas.ts';
import {
  createPartMaterial,
  createPartShadowMaterial,
  Exit,
  EXIT_SECONDS,
  PART_ATTRIBUTES,
  type PartUniforms,
} from '#client/art/pieces/part-material.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';

/** Every instance draws this many vertices, so a model takes as many instances as it needs. */
const SLICE_VERTICES = 64 * 3;
const LONG_AGO = -1000;
/** How far a part may be from its place while it flies in, works loose or recoils, in metres. */
const STRAY = 3;

/** Where each changing number lies in an instance. */
const FIELDS = {
  x: 4,
  y: 5,
  z: 6,
  yaw: 7,
  raised: 8,
  health: 9,
  hitAt: 10,
  mark: 11,
  goneAt: 13,
  exit: 14,
  lit: 15,
  blow: 16,
  pitch: 20,
  recoil: 21,
  confines: 22,
} as const;

/** One model standing in a batch: the instances that draw it. */
export interface Standing {
  readonly slices: number[];
}

export interface Spot {
  readonly at: Vec3;
  readonly yaw: number;
  /** The height, from `at`, at which its rubble comes to rest. */
  readonly floor: number;
}

/** What fragments meet, in their model's own space. */
export interface Confines {
  /** The way to each wall, divided by its distance: a place is past it if their dot product is over 1. Zero for none. */
  readonly walls: readonly [Vec2, Vec2];
  /** How much the ground rises in a metre. */
  readonly slope: Vec2;
}

function slicesOf({ first, end }: Span): number {
  return Math.ceil((end - first) / SLICE_VERTICES);
}

function reachOf(model: BufferGeometry): number {
  model.computeBoundingSphere();
  const { center, radius } = model.boundingSphere ?? new Sphere();
  return center.length() + radius;
}

/** Any mix of breakable models in one draw. Once told what happened and when, the GPU animates them unaided. */
export class PartBatch {
  readonly mesh: Mesh;
  private readonly instances: Instances;
  private readonly uniforms: PartUniforms;
  private readonly spans: readonly Span[];
  /** By instance. */
  private readonly owners: Standing[] = [];
  /** Oldest first. */
  private readonly leaving: { standing: Standing; goneAt: number }[] = [];

  /** It has room for `capacity` of the largest model. */
  constructor(atmosphere: Atmosphere, models: readonly BufferGeometry[], capacity: number) {
    const { texture, spans } = packModels(models);
    this.spans = spans;
    const reach = Math.max(0, ...models.map(reachOf)) + STRAY;
    this.uniforms = { atlas: { value: texture }, clock: { value: 0 }, reach: { value: reach } };
    const material = createPartMaterial(atmosphere, this.uniforms);
    this.instances = new Instances(
      createBlankSlice(SLICE_VERTICES),
      material,
      PART_ATTRIBUTES,
      capacity * Math.max(0, ...spans.map(slicesOf)),
    );
    this.mesh = this.instances.mesh;
    this.mesh.customDepthMaterial = createPartShadowMaterial(this.uniforms);
    this.mesh.castShadow = this.mesh.receiveShadow = true;
  }

  private get clock(): number {
    return this.uniforms.clock.value;
  }

  /** Stands a model up, whole and sound. Rubble makes way for it; with no room even so, it is not drawn. */
  add(model: number, { at, yaw, floor }: Spot): Standing {
    const { instances, leaving } = this;
    const span = this.spans[model];
    const lacksRoom = (): boolean => instances.count + slicesOf(span) > instances.capacity;
    while (leaving.length > 0 && lacksRoom()) this.dropOldestRubble();
    const standing: Standing = { slices: [] };
    if (lacksRoom()) return standing;
    const seed = Math.abs(at.x * 0.731 + at.y * 1.37 + at.z * 0.377 + yaw) % 16;
    for (let first = span.first; first < span.end; first += SLICE_VERTICES) {
      const slice = instances.count++;
      const shape = [first, span.end, floor, seed, at.x, at.y, at.z, yaw];
      const life = [this.clock, 0, Exit.None, 0];
      instances.data.fill(0, slice * instances.stride, (slice + 1) * instances.stride);
      instances.data.set([...shape, 1, 1, LONG_AGO, 0, ...life], slice * instances.stride);
      instances.touch(slice, slice + 1);
      standing.slices.push(slice);
      this.owners.push(standing);
    }
    return standing;
  }

  /** Each runs from 0 to 1. */
  set(standing: Standing, field: 'raised' | 'health' | 'mark' | 'lit', value: number): void {
    this.write(standing, FIELDS[field], value);
  }

  /** Turns a model about its origin, and throws it back along the way that it points. */
  turn(standing: Standing, yaw: number, pitch = 0, recoil = 0): void {
    this.write(standing, FIELDS.yaw, yaw);
    this.write(standing, FIELDS.pitch, pitch);
    this.write(standing, FIELDS.recoil, recoil);
  }

  move(standing: Standing, { x, y, z }: Vec3): void {
    this.write(standing, FIELDS.x, x);
    this.write(standing, FIELDS.y, y);
    this.write(standing, FIELDS.z, z);
  }

  hit(standing: Standing): void {
    this.write(standing, FIELDS.hitAt, this.clock);
  }

  /** Plays an exit, and frees the model's room when it is over. */
  remove(standing: Standing, exit: Exit): void {
    this.write(standing, FIELDS.mark, 0);
    this.write(standing, FIELDS.goneAt, this.clock);
    this.write(standing, FIELDS.exit, exit);
    this.leaving.push({ standing, goneAt: this.clock });
  }

  /** Throws the parts of a model that is shattering away from a point, at about `speed` metres a second. */
  strike(standing: Standing, { x, y, z }: Vec3, speed: number, { slope, walls }: Confines): void {
    const confines = [slope, ...walls].flatMap((way) => [way.x, way.z]);
    for (const [field, value] of [x, y, z, speed].entries()) this.write(standing, FIELDS.blow + field, value);
    for (const [field, value] of confines.entries()) this.write(standing, FIELDS.confines + field, value);
  }

  /** Takes a model away at once. The last instance fills each gap, so that those in use stay together. */
  drop(standing: Standing): void {
    const { instances, owners } = this;
    const { stride } = instances;
    for (let gap = standing.slices.pop(); gap !== undefined; gap = standing.slices.pop()) {
      const last = --instances.count;
      const [moved] = owners.splice(last);
      if (gap === last) continue;
      instances.data.copyWithin(gap * stride, last * stride, (last + 1) * stride);
      instances.touch(gap, gap + 1);
      moved.slices[moved.slices.indexOf(last)] = gap;
      owners[gap] = moved;
    }
  }

  clear(): void {
    this.instances.count = this.owners.length = this.leaving.length = 0;
  }

  update(dt: number): void {
    this.uniforms.clock.value += dt;
    while (this.leaving.length > 0 && this.clock - this.leaving[0].goneAt > EXIT_SECONDS) this.dropOldestRubble();
  }

  dispose(): void {
    disposeMeshes(this.mesh);
    this.uniforms.atlas.value.dispose();
  }

  private write({ slices }: Standing, field: number, value: number): void {
    const { instances } = this;
    for (const slice of slices) {
      const at = slice * instances.stride + field;
      if (instances.data[at] === Math.fround(value)) continue;
      instances.data[at] = value;
      instances.touch(slice, slice + 1);
    }
  }

  private dropOldestRubble(): void {
    const [{ standing }] = this.leaving.splice(0, 1);
    this.drop(standing);
  }
}

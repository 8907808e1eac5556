import { Matrix4, type Mesh, Quaternion, type Texture, Vector3 } from 'three';
import type { Vec3 } from '#shared/core/math.ts';
import { createThingMaterial, type Thing, THING_ATTRIBUTES, THING_MODELS } from '#client/art/effects/things/things.ts';
import { createBlankSlice } from '#client/art/kit/blank-slice.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { packModels, type Span } from '#client/art/pieces/model-atlas.ts';
import { buildParts } from '#client/art/pieces/part-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';

/** Every instance draws this many vertices, so a model takes as many instances as it needs. */
const SLICE_VERTICES = 16 * 3;
const MOST_SLICES = 4096;
const UP = new Vector3(0, 1, 0);

const [matrix, turn, twist] = [new Matrix4(), new Quaternion(), new Quaternion()];
const [place, axis, size] = [new Vector3(), new Vector3(), new Vector3()];

/** Every loose thing in one draw. Each is shown for one frame, and must be put again for the next. */
export class ThingsView {
  readonly mesh: Mesh;
  private readonly instances: Instances;
  private readonly atlas: Texture;
  private readonly spans: Readonly<Record<string, Span>>;
  private written = 0;

  constructor(atmosphere: Atmosphere) {
    const { texture, spans } = packModels(Object.values(THING_MODELS).map(buildParts));
    const material = createThingMaterial(atmosphere, texture);
    this.atlas = texture;
    this.spans = Object.fromEntries(Object.keys(THING_MODELS).map((thing, index) => [thing, spans[index]]));
    this.instances = new Instances(createBlankSlice(SLICE_VERTICES), material, THING_ATTRIBUTES, MOST_SLICES);
    this.mesh = this.instances.mesh;
  }

  /** Stands a thing's +Y along `up`, which is a unit vector, and turns it about that by `spin`. */
  put(thing: Thing, at: Vec3, up: Vec3, spin: number, scale = 1): void {
    turn.setFromUnitVectors(UP, axis.copy(up)).multiply(twist.setFromAxisAngle(UP, spin));
    this.putBy(thing, matrix.compose(place.copy(at), turn, size.setScalar(scale)));
  }

  putBy(thing: Thing, { elements }: Matrix4): void {
    const { first, end } = this.spans[thing];
    const { data, stride, capacity } = this.instances;
    if (this.written + (end - first) / SLICE_VERTICES > capacity) return;
    for (let vertex = first; vertex < end; vertex += SLICE_VERTICES) {
      const at = this.written++ * stride;
      data.set(elements, at);
      data[at + 3] = vertex;
      data[at + 7] = end - 1;
    }
  }

  /** Shows what has been put since the last call. */
  flush(): void {
    this.instances.count = this.written;
    this.instances.touch(0, this.written);
    this.written = 0;
  }

  dispose(): void {
    this.atlas.dispose();
  }
}

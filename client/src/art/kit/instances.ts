import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from 'three';

/** Copies of one model in one draw, each described by a few `vec4` attributes that its shader makes sense of. */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  /** `stride` floats for each instance, in the order of the attributes' names. */
  readonly data: Float32Array;
  readonly stride: number;
  readonly capacity: number;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly changed = { start: 0, count: 0 };

  constructor(model: BufferGeometry, material: Material, attributes: readonly string[], capacity: number) {
    this.capacity = capacity;
    this.stride = attributes.length * 4;
    this.data = new Float32Array(capacity * this.stride);
    this.buffer = new InstancedInterleavedBuffer(this.data, this.stride).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex(model.index);
    for (const [name, attribute] of Object.entries(model.attributes)) geometry.setAttribute(name, attribute);
    for (const [index, name] of attributes.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    }
    geometry.instanceCount = 0;
    geometry.boundingSphere = new Sphere();
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  get count(): number {
    return this.mesh.geometry.instanceCount;
  }

  /** With none, the mesh costs no draw call. */
  set count(count: number) {
    this.mesh.geometry.instanceCount = count;
  }

  /** Marks the instances from `from` up to `to` for upload. Marks add up until the next draw. */
  touch(from: number, to: number): void {
    if (to <= from) return;
    const { changed, buffer, stride } = this;
    const pending = buffer.updateRanges.length > 0;
    const end = Math.max(to * stride, pending ? changed.start + changed.count : 0);
    changed.start = Math.min(from * stride, pending ? changed.start : Infinity);
    changed.count = end - changed.start;
    if (!pending) buffer.updateRanges.push(changed);
    buffer.needsUpdate = true;
  }
}

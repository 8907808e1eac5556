import type { BufferGeometry, Material, Mesh } from 'three';
import type { Vec3 } from '#shared/core/math.ts';
import type { Spray } from '#client/art/effects/sprays.ts';
import { PARTICLE_ATTRIBUTES, SHAPES } from '#client/art/effects/particles.ts';
import { Instances } from '#client/art/kit/instances.ts';

/** What sets one particle apart from the rest of its spray. */
export interface Launch {
  readonly at: Vec3;
  readonly velocity: Vec3;
  seconds: number;
  /** Multiplies the spray's radius. */
  size: number;
}

/** A ring of particles in which the newest overwrites the oldest. */
export class ParticlePool {
  readonly mesh: Mesh;
  private readonly instances: Instances;
  private next = 0;
  private lastDeath = 0;

  constructor(model: BufferGeometry, material: Material, capacity: number) {
    this.instances = new Instances(model, material, PARTICLE_ATTRIBUTES, capacity);
    this.mesh = this.instances.mesh;
  }

  add(spray: Spray, { at, velocity, seconds, size }: Launch, now: number): void {
    const { instances, next } = this;
    const { data } = instances;
    const first = next * instances.stride;
    data[first] = at.x;
    data[first + 1] = at.y;
    data[first + 2] = at.z;
    data[first + 3] = now + spray.delay;
    data[first + 4] = velocity.x;
    data[first + 5] = velocity.y;
    data[first + 6] = velocity.z;
    data[first + 7] = seconds;
    spray.colour.toArray(data, first + 8);
    data[first + 11] = spray.radius * size;
    data[first + 12] = SHAPES.indexOf(spray.shape);
    data[first + 13] = spray.gravity;
    data[first + 14] = spray.drag;
    data[first + 15] = spray.stretch;
    instances.touch(next, next + 1);
    instances.count = Math.max(instances.count, next + 1);
    this.next = (next + 1) % instances.capacity;
    this.lastDeath = Math.max(this.lastDeath, now + spray.delay + seconds);
  }

  /** Once all are dead the pool starts again, and costs no draw until then. */
  sweep(now: number): void {
    if (now > this.lastDeath) this.instances.count = this.next = 0;
  }
}

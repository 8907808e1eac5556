import { type BufferGeometry, InstancedBufferAttribute, InstancedBufferGeometry } from 'three';
import { createRandom } from '#shared/core/random.ts';

/** Many copies of a shape, each with four random numbers in the attribute `chance` from which a shader places it. */
export function createSwarm(shape: BufferGeometry, count: number, seed: number): InstancedBufferGeometry {
  const random = createRandom(seed);
  const swarm = new InstancedBufferGeometry();
  swarm.setIndex(shape.index);
  for (const [name, attribute] of Object.entries(shape.attributes)) swarm.setAttribute(name, attribute);
  swarm.setAttribute(
    'chance',
    new InstancedBufferAttribute(
      new Float32Array(count * 4).map(() => random.next()),
      4,
    ),
  );
  swarm.instanceCount = count;
  return swarm;
}

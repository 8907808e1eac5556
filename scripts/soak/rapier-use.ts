import { VectorOps } from '@dimforge/rapier3d-compat';
import { vec3 } from '#shared/core/math.ts';

/**
 * The bytes in use in Rapier's memory, whose allocator keeps no count. The free space is filled with vectors, and then
 * one more page to learn their size. So it leaves the memory two pages larger, and suits only a rare reading.
 */
export function rapierBytesInUse(memory: WebAssembly.Memory): number {
  const vectors: ReturnType<typeof VectorOps.intoRaw>[] = [];
  const fill = (): { bytes: number; count: number } => {
    const bytes = memory.buffer.byteLength;
    while (memory.buffer.byteLength === bytes) vectors.push(VectorOps.intoRaw(vec3()));
    return { bytes, count: vectors.length };
  };
  const [now, grown] = [fill(), fill()];
  for (const vector of vectors) vector.free();
  return now.bytes - now.count * Math.round((grown.bytes - now.bytes) / (grown.count - now.count));
}

import { BufferAttribute, BufferGeometry } from 'three';

/** For a shader that pulls its own vertices: Three.js still needs attributes, to count them and to switch features on. */
export function createBlankSlice(vertices: number): BufferGeometry {
  const blank = new BufferAttribute(new Float32Array(vertices * 3).fill(1), 3);
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal', 'color', 'glow']) geometry.setAttribute(name, blank);
  return geometry;
}

import { type Vec3, vec3 } from '#shared/core/math.ts';

/** What the ground is made of underfoot. */
export type Surface = 'grass' | 'earth' | 'stone' | 'wood' | 'iron' | 'water';

/** What a solid does for the wire and for a thrown crystal. */
export type Trait = 'takesWire' | 'climbable' | 'bouncy';

interface SolidBase {
  readonly surface: Surface;
  /** Unless given, the level's own. */
  readonly traits?: readonly Trait[];
}

export interface BoxSolid extends SolidBase {
  readonly shape: 'box';
  readonly center: Vec3;
  readonly half: Vec3;
  readonly yaw: number;
}

/** A convex solid. Its triangles wind counter-clockwise, seen from outside. */
export interface HullSolid extends SolidBase {
  readonly shape: 'hull';
  readonly mesh: TriangleMesh;
}

/** One convex volume: the common currency of collision and of the navmesh. */
export type Solid = BoxSolid | HullSolid;

export interface TriangleMesh {
  /** x, y, z of each vertex, in world space. */
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** Turns a point about Y and moves it, from an object's own space into the world. */
export function toWorld(origin: Vec3, yaw: number, local: Vec3): Vec3 {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return vec3(origin.x + local.x * cos + local.z * sin, origin.y + local.y, origin.z - local.x * sin + local.z * cos);
}

/** The four corners of a level rectangle about the Y axis, counter-clockwise from above. */
export function rectangle(halfX: number, y: number, halfZ: number): Vec3[] {
  return [vec3(-halfX, y, -halfZ), vec3(-halfX, y, halfZ), vec3(halfX, y, halfZ), vec3(halfX, y, -halfZ)];
}

/** The convex body between two rings of equally many corners, each counter-clockwise from above. */
export function prism(bottom: readonly Vec3[], top: readonly Vec3[]): TriangleMesh {
  const sides = bottom.length;
  const indices: number[] = [];
  for (let corner = 0; corner < sides; corner++) {
    const next = (corner + 1) % sides;
    indices.push(corner, next, sides + next, corner, sides + next, sides + corner);
    if (corner > 0 && next > 0) indices.push(0, next, corner, sides, sides + corner, sides + next);
  }
  const positions = [...bottom, ...top].flatMap((point) => [point.x, point.y, point.z]);
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

export function solidMesh(solid: Solid): TriangleMesh {
  if (solid.shape === 'hull') return solid.mesh;
  const { center, half, yaw } = solid;
  const ring = (y: number): Vec3[] => rectangle(half.x, y, half.z).map((corner) => toWorld(center, yaw, corner));
  return prism(ring(-half.y), ring(half.y));
}

/** Those of its mesh, without making one. */
function boxBounds({ center, half, yaw }: BoxSolid): Bounds {
  const [sin, cos] = [Math.abs(Math.sin(yaw)), Math.abs(Math.cos(yaw))];
  const [x, y, z] = [Math.abs(half.x), Math.abs(half.y), Math.abs(half.z)];
  const corner = (sign: number): Vec3 =>
    vec3(
      Math.fround(center.x + sign * x * cos + sign * z * sin),
      Math.fround(center.y + sign * y),
      Math.fround(center.z + sign * x * sin + sign * z * cos),
    );
  return { min: corner(-1), max: corner(1) };
}

export function solidBounds(solid: Solid): Bounds {
  if (solid.shape === 'box') return boxBounds(solid);
  const { positions } = solid.mesh;
  const min = vec3(Infinity, Infinity, Infinity);
  const max = vec3(-Infinity, -Infinity, -Infinity);
  for (let at = 0; at < positions.length; at += 3) {
    min.x = Math.min(min.x, positions[at]);
    min.y = Math.min(min.y, positions[at + 1]);
    min.z = Math.min(min.z, positions[at + 2]);
    max.x = Math.max(max.x, positions[at]);
    max.y = Math.max(max.y, positions[at + 1]);
    max.z = Math.max(max.z, positions[at + 2]);
  }
  return { min, max };
}

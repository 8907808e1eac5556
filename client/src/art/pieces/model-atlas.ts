import { type BufferGeometry, DataTexture, FloatType, RGBAFormat } from 'three';

const TEXELS_PER_VERTEX = 3;
const VERTICES_PER_ROW = 256;

/** A model's vertices in an atlas, from `first` up to `end`. */
export interface Span {
  readonly first: number;
  readonly end: number;
}

export const ATLAS_GLSL: string = /* glsl */ `
uniform highp sampler2D atlas;

struct Corner {
  vec3 place, normal, colour, partMiddle;
  float glow, order;
};

Corner cornerAt(int vertex) {
  ivec2 texel = ivec2(vertex % ${VERTICES_PER_ROW} * ${TEXELS_PER_VERTEX}, vertex / ${VERTICES_PER_ROW});
  vec4 shape = texelFetch(atlas, texel, 0);
  vec4 paint = texelFetch(atlas, texel + ivec2(1, 0), 0);
  vec4 part = texelFetch(atlas, texel + ivec2(2, 0), 0);
  vec3 normal = vec3((ivec3(paint.w) >> ivec3(0, 8, 16)) & 255) / 127.0 - 1.0;
  return Corner(shape.xyz, normal, paint.rgb, part.xyz, shape.w, part.w);
}
`;

function packNormal(x: number, y: number, z: number): number {
  return [x, y, z].reduce((packed, value, axis) => packed | (Math.round((value + 1) * 127) << (axis * 8)), 0);
}

/**
 * Puts models made by a `PartBuilder` into one texture, from which a vertex shader can pull any of them. That lets one
 * draw hold every kind of piece, without the multi-draw extension that `BatchedMesh` needs and some browsers lack.
 * Empty triangles round each model up to a multiple of `step` vertices.
 */
export function packModels(models: readonly BufferGeometry[], step = 1): { texture: DataTexture; spans: Span[] } {
  const roomFor = (vertices: number): number => Math.ceil(vertices / step) * step;
  const total = models.reduce((count, model) => count + roomFor(model.attributes.position.count), 0);
  const rows = Math.ceil(total / VERTICES_PER_ROW);
  const texels = new Float32Array(rows * VERTICES_PER_ROW * TEXELS_PER_VERTEX * 4);
  let next = 0;
  const spans = models.map(({ attributes: { position, normal, color, glow, part } }): Span => {
    const first = next;
    next += roomFor(position.count);
    for (let i = 0; i < position.count; i++) {
      const shape = [position.getX(i), position.getY(i), position.getZ(i), glow.getX(i)];
      const paint = [
        color.getX(i),
        color.getY(i),
        color.getZ(i),
        packNormal(normal.getX(i), normal.getY(i), normal.getZ(i)),
      ];
      texels.set(
        [...shape, ...paint, part.getX(i), part.getY(i), part.getZ(i), part.getW(i)],
        (first + i) * TEXELS_PER_VERTEX * 4,
      );
    }
    return { first, end: next };
  });
  const texture = new DataTexture(texels, VERTICES_PER_ROW * TEXELS_PER_VERTEX, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return { texture, spans };
}

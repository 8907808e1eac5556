import { BufferAttribute, BufferGeometry, type Color, EdgesGeometry, type IUniform, ShaderMaterial } from 'three';
import { VEIL } from '#client/art/shading/veil.ts';
import { type Plan, slotCenter, slotFor } from '#shared/build/grid.ts';
import { pieceSolid } from '#shared/build/piece-solid.ts';
import type { PieceKind } from '#shared/content/pieces.ts';
import { vec3 } from '#shared/core/math.ts';
import { solidMesh } from '#shared/world/solid.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { CELL } from './piece-frames.ts';

/** A ghost's vertex colours are greys that say how solid it is there. */
const [EDGE, GRID_LINE, FACE, CLEAR] = [1, 0.75, 0.05, 0].map((strength) => shade(0xffffff, strength));
const GRID_REACH = 4.5;

const VERTEX = /* glsl */ `
varying vec3 vLocal;
varying float vStrength, vFace;
attribute float glow;

void main() {
  vLocal = position;
  vStrength = color.r;
  vFace = glow;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
uniform vec3 tint;
uniform float seconds;
varying vec3 vLocal;
varying float vStrength, vFace;

float stripe(float offset, float halfWidth) {
  return 1.0 - smoothstep(halfWidth, halfWidth + fwidth(offset) + 0.004, abs(offset));
}

void main() {
  float rise = vLocal.y + vLocal.z * 0.75;
  float planks = stripe(abs(fract(vLocal.x / 0.4) - 0.5) * 0.4 - 0.2, 0.008);
  float braces = max(stripe(abs(rise) - 1.05, 0.1), stripe(rise - vLocal.x * 0.55, 0.11) * step(abs(rise), 1.05));
  float scan = pow(fract(rise * 0.22 - seconds * 0.5), 8.0);
  float strength = vStrength + vFace * (planks * 0.18 + braces * 0.1 + scan * 0.1 + 0.07 * smoothstep(0.5, -1.5, rise));
  gl_FragColor = vec4(tint * (0.7 + strength * 1.4), min(strength, 0.92));
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

function pointsOf(geometry: BufferGeometry): Point[] {
  const { position } = geometry.attributes;
  return Array.from({ length: position.count }, (_, i): Point => [
    position.getX(i),
    position.getY(i),
    position.getZ(i),
  ]);
}

/** The volume that the piece will fill, about its slot's centre and unturned. */
function solidOf(kind: PieceKind): BufferGeometry {
  const plan: Plan = { slot: slotFor(vec3(), kind, 0), kind, rotation: 0, material: 'wood' };
  const { positions, indices } = solidMesh(pieceSolid(plan));
  const { x, y, z } = slotCenter(plan.slot);
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  return geometry.setIndex([...indices]).translate(-x, -y, -z);
}

/** A line of the grid along x, full strength for `half` either side of the origin and fading beyond. */
function drawGridLine(b: ShapeBuilder, half: number): void {
  const width = 0.025;
  b.mirror(() => {
    b.quad([0, 0, width], [half, 0, width], [half, 0, -width], [0, 0, -width], GRID_LINE);
    const end = half + GRID_REACH;
    b.quad(
      [half, 0, width],
      [end, 0, width],
      [end, 0, -width],
      [half, 0, -width],
      [GRID_LINE, CLEAR, CLEAR, GRID_LINE],
    );
  });
}

/** A glassy copy of a piece's solid with bright edges, standing on the lines of the grid that pass through it. */
export function buildGhost(kind: PieceKind): BufferGeometry {
  const b = new ShapeBuilder({ faceVariation: 0 });
  const solid = solidOf(kind);
  const faces = pointsOf(solid.toNonIndexed());
  const edges = pointsOf(new EdgesGeometry(solid));
  b.glowing(1, () => {
    for (let i = 0; i < faces.length; i += 3) b.triangle(faces[i], faces[i + 1], faces[i + 2], FACE);
  });
  for (let i = 0; i < edges.length; i += 2)
    b.tube([edges[i], edges[i + 1]], { radius: 0.022, sides: 3, paint: EDGE, open: true });
  // A wall stands on one line of the grid, and everything else between two.
  const halfDepth = Math.max(...faces.map(([, , z]) => z)) > 1 ? CELL / 2 : 0;
  const y = Math.min(...faces.map((point) => point[1])) + 0.16;
  for (const z of new Set([halfDepth, -halfDepth])) b.place({ at: [0, y, z] }, () => drawGridLine(b, CELL / 2));
  b.mirror(() => b.place({ at: [CELL / 2, y, 0], turn: Math.PI / 2 }, () => drawGridLine(b, halfDepth)));
  return b.toGeometry();
}

export function createGhostMaterial(uniforms: { tint: IUniform<Color>; seconds: IUniform<number> }): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    vertexColors: true,
    ...VEIL,
  });
}

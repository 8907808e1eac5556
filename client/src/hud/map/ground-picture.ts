import { Color, Triangle, Vector3 } from 'three';
import { clamp, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { solidMesh, type Surface } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { type Brush, brushOf } from '#client/hud/overlay/paint.ts';

const PICTURE_PIXELS = 1536;
const RELIEF_PIXELS = 96;
const GROUND: Readonly<Record<Surface, string>> = {
  grass: '#2f3d33',
  earth: '#544c3e',
  stone: '#63604f',
  wood: '#6a5238',
  iron: '#4c5866',
  water: '#2c5068',
};
const BUILDING_COLOUR = '#98907c';
/** Maps are lit from the north-west. */
const LIGHT = new Vector3(-0.55, 0.7, -0.45);

/** The parts of a level that never change, seen from above with north up. It spans the level's whole square. */
export function drawGround(level: Level): HTMLCanvasElement {
  const canvas = createSquare(PICTURE_PIXELS);
  const brush = brushOf(canvas);
  const span = level.halfSize * 2;
  brush.scale(PICTURE_PIXELS / span, PICTURE_PIXELS / span);
  brush.translate(level.halfSize, level.halfSize);
  brush.fillStyle = GROUND.grass;
  brush.fillRect(-level.halfSize, -level.halfSize, span, span);

  brush.lineCap = 'round';
  for (const { from, to, radius, surface } of level.pavings) {
    brush.strokeStyle = GROUND[surface];
    brush.lineWidth = radius * 2;
    brush.beginPath();
    brush.moveTo(from.x, from.z);
    // A line of no length would be skipped, round ends and all.
    brush.lineTo(to.x + 0.01, to.z);
    brush.stroke();
  }
  brush.drawImage(drawRelief(level), -level.halfSize, -level.halfSize, span, span);
  paintSolids(brush, level);
  return canvas;
}

function createSquare(pixels: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
}

function drawRelief({ terrain, halfSize }: Level): HTMLCanvasElement {
  const canvas = createSquare(RELIEF_PIXELS);
  const image = new ImageData(RELIEF_PIXELS, RELIEF_PIXELS);
  const normal = vec3();
  const metresAt = (pixel: number): number => (((pixel + 0.5) / RELIEF_PIXELS) * 2 - 1) * halfSize;
  for (let index = 0; index < RELIEF_PIXELS ** 2; index++) {
    terrainHeight(terrain, metresAt(index % RELIEF_PIXELS), metresAt(Math.floor(index / RELIEF_PIXELS)), normal);
    const lit = LIGHT.dot(normal) - LIGHT.y;
    const grey = lit > 0 ? 255 : 0;
    image.data.set([grey, grey, grey, clamp(Math.abs(lit), 0, 0.3) * (lit > 0 ? 130 : 255)], index * 4);
  }
  brushOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** Every upward face, lowest first, shaded by its slope, which is what makes roofs read as roofs. */
function paintSolids(brush: Brush, level: Level): void {
  const faces = level.solids.flatMap((solid) => {
    const { positions, indices } = solidMesh(solid);
    const corner = (at: number): Vector3 => new Vector3().fromArray(positions, indices[at] * 3);
    return Array.from({ length: indices.length / 3 }, (_, face) => {
      const triangle = new Triangle(corner(face * 3), corner(face * 3 + 1), corner(face * 3 + 2));
      return { triangle, normal: triangle.getNormal(new Vector3()), height: triangle.getMidpoint(new Vector3()).y };
    });
  });
  brush.lineJoin = 'round';
  // Covers the hairline between the two halves of a face.
  brush.lineWidth = 0.15;
  const upward = faces.filter(({ normal }) => normal.y > 0.05).toSorted((a, b) => a.height - b.height);
  for (const { triangle, normal } of upward) {
    const colour = new Color(BUILDING_COLOUR).multiplyScalar(Math.max(0.3, LIGHT.dot(normal) * 1.25)).getStyle();
    brush.fillStyle = colour;
    brush.strokeStyle = colour;
    brush.beginPath();
    for (const { x, z } of [triangle.a, triangle.b, triangle.c]) brush.lineTo(x, z);
    brush.closePath();
    brush.fill();
    brush.stroke();
  }
}

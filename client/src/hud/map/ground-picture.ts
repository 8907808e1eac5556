import { clamp, distance, lerp, type Vec3, vec3 } from '#shared/core/math.ts';
import { boundsMeet } from '#shared/world/bounds-grid.ts';
import { isWild, WILD, type WildKind } from '#shared/world/frontier-structures.ts';
import type { Level } from '#shared/world/level.ts';
import type { Route } from '#shared/world/route.ts';
import { type Solid, solidBounds, solidMesh, type Surface } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { type Brush, brushOf, traceCircle } from '#client/hud/overlay/paint.ts';
import { paintBamboo } from './glade-marks.ts';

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

/** A colour, and the range of its lightness from a face in shade to one in full light. */
interface Tint {
  readonly hue: number;
  readonly saturation: number;
  readonly darkest: number;
  readonly lightest: number;
}

const BUILDING: Tint = { hue: 43, saturation: 12, darkest: 28, lightest: 61 };
/** A route is drawn pale over a dark drop, since only it can be stood on. */
const PATH: Tint = { hue: 38, saturation: 26, darkest: 30, lightest: 68 };
const OFF_PATH: Tint = { hue: 234, saturation: 22, darkest: 20, lightest: 33 };
const DROP = '#262a48';
const SNOWFIELD = '#3c4862';
/** A road is what its level is about, so it stands out more than a street. */
const ROAD = '#a08c70';
const WILD_INK: Readonly<Record<WildKind, string>> = { fir: '#24403f', ginkgo: '#80683c', outcrop: '#5c6078' };
/** Maps are lit from the north-west. */
const LIGHT = vec3(-0.55, 0.7, -0.45);

export function backdropOf(level: Level): string {
  return level.route ? DROP : level.road ? SNOWFIELD : GROUND.grass;
}

/** The parts of a level that never change, seen from above with north up. It spans the level's whole square. */
export function drawGround(level: Level): HTMLCanvasElement {
  const canvas = createSquare(PICTURE_PIXELS);
  const brush = brushOf(canvas);
  const span = level.halfSize * 2;
  brush.scale(PICTURE_PIXELS / span, PICTURE_PIXELS / span);
  brush.translate(level.halfSize, level.halfSize);
  brush.fillStyle = backdropOf(level);
  brush.fillRect(-level.halfSize, -level.halfSize, span, span);

  brush.lineCap = 'round';
  for (const { from, to, radius, surface } of level.pavings) {
    brush.strokeStyle = level.road && surface === 'earth' ? ROAD : GROUND[surface];
    brush.lineWidth = radius * 2;
    brush.beginPath();
    brush.moveTo(from.x, from.z);
    // A line of no length would be skipped, round ends and all.
    brush.lineTo(to.x + 0.01, to.z);
    brush.stroke();
  }
  brush.drawImage(drawRelief(level), -level.halfSize, -level.halfSize, span, span);
  paintBamboo(brush, level);
  const { solids, route } = level;
  if (route) paintWay(brush, solids, route);
  else paintSolids(brush, solids, BUILDING);
  paintWild(brush, level);
  return canvas;
}

function paintWild(brush: Brush, { structures }: Level): void {
  for (const { kind, at, scale } of structures.filter(isWild)) {
    brush.fillStyle = WILD_INK[kind];
    traceCircle(brush, { x: at.x, y: at.z }, WILD[kind].reach * scale);
    brush.fill();
  }
}

/** Of the fixed solids, those that touch a section are part of the way, and the rest are only scenery. */
function paintWay(brush: Brush, fixed: readonly Solid[], { sections }: Route): void {
  const way = sections.flatMap(({ solids }) => solids);
  const boxes = way.map(solidBounds);
  const landings = fixed.filter((solid) => {
    const own = solidBounds(solid);
    return boxes.some((box) => boundsMeet(box, own));
  });
  paintSolids(brush, fixed, OFF_PATH);
  paintSolids(brush, [...landings, ...way], PATH);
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
    const lit = lightOn(normal) - LIGHT.y;
    const grey = lit > 0 ? 255 : 0;
    image.data.set([grey, grey, grey, clamp(Math.abs(lit), 0, 0.3) * (lit > 0 ? 130 : 255)], index * 4);
  }
  brushOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

function lightOn(normal: Vec3): number {
  return LIGHT.x * normal.x + LIGHT.y * normal.y + LIGHT.z * normal.z;
}

function facesOf(solid: Solid): { corners: Vec3[]; normal: Vec3; height: number }[] {
  const { positions, indices } = solidMesh(solid);
  const points = Array.from(indices, (index) => vec3(...positions.subarray(index * 3, index * 3 + 3)));
  return Array.from({ length: points.length / 3 }, (_, face) => {
    const corners = points.slice(face * 3, face * 3 + 3);
    const [a, b, c] = corners;
    const [u, v] = [b, c].map(({ x, y, z }) => vec3(x - a.x, y - a.y, z - a.z));
    const across = vec3(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x);
    const size = distance(across, vec3());
    return { corners, normal: vec3(across.x / size, across.y / size, across.z / size), height: (a.y + b.y + c.y) / 3 };
  });
}

/** Every upward face, lowest first, shaded by its slope, which is what makes roofs read as roofs. */
function paintSolids(brush: Brush, solids: readonly Solid[], tint: Tint): void {
  const upward = solids.flatMap(facesOf).filter(({ normal }) => normal.y > 0.05);
  brush.lineJoin = 'round';
  // Covers the hairline between the two halves of a face.
  brush.lineWidth = 0.15;
  for (const { corners, normal } of upward.toSorted((a, b) => a.height - b.height)) {
    const lightness = lerp(tint.darkest, tint.lightest, Math.max(0, lightOn(normal)));
    brush.fillStyle = `hsl(${tint.hue} ${tint.saturation}% ${lightness}%)`;
    brush.strokeStyle = brush.fillStyle;
    brush.beginPath();
    for (const { x, z } of corners) brush.lineTo(x, z);
    brush.closePath();
    brush.fill();
    brush.stroke();
  }
}

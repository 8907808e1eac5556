import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { isWild, WILD, type WildKind } from '#shared/world/frontier-structures.ts';
import { type Level, nexusOf, roadOf } from '#shared/world/level.ts';
import { roadLength } from '#shared/world/road.ts';
import { rectangle, toWorld } from '#shared/world/solid.ts';
import { type Structure, structureSolids } from '#shared/world/structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { type Chart, type ChartOrder, element, rounded, svgDocument, triple } from './chart.ts';

const INK = { snow: '#eef1f8', shade: '#3a4a80', road: '#a08468', verge: '#6c5450', wall: '#4a4458' } as const;
const MARKS = { rift: '#e02850', nexus: '#18b8e0', radius: 2.6 } as const;
/** Each kind's colour at a hue of 0, and the degrees that a hue of 1 turns it. */
const WILD_INK: Readonly<Record<WildKind, { hue: number; rest: string }>> = {
  fir: { hue: 165, rest: '38% 30%' },
  ginkgo: { hue: 40, rest: '80% 54%' },
  outcrop: { hue: 245, rest: '10% 55%' },
};
const HUE_DEGREES = -12;
/** Hills are shaded as if lit from the north-west, in squares of this size. */
const RELIEF = { metres: 2, faintest: 0.02, gain: 0.8, blur: 1.2 } as const;

function pointList(points: readonly Vec3[]): string {
  return points.map(({ x, z }) => `${rounded(x)},${rounded(z)}`).join(' ');
}

function drawRelief({ terrain, halfSize }: Level): string {
  const { metres, faintest, gain, blur } = RELIEF;
  const normal = vec3();
  const squares: string[] = [];
  for (let x = -halfSize; x < halfSize; x += metres) {
    for (let y = -halfSize; y < halfSize; y += metres) {
      terrainHeight(terrain, x + metres / 2, y + metres / 2, normal);
      const opacity = (normal.x + normal.z) * gain;
      if (opacity > faintest) squares.push(element('rect', { x, y, width: metres, height: metres, opacity }));
    }
  }
  const soften = element('filter', { id: 'soft' }, element('feGaussianBlur', { stdDeviation: blur }));
  return soften + element('g', { fill: INK.shade, filter: 'url(#soft)' }, squares.join(''));
}

function drawStructure(structure: Structure): string[] {
  if (isWild(structure)) {
    const { kind, at, scale, hue } = structure;
    const fill = `hsl(${Math.round(WILD_INK[kind].hue + hue * HUE_DEGREES)} ${WILD_INK[kind].rest})`;
    return [element('circle', { class: kind, cx: at.x, cy: at.z, r: WILD[kind].reach * scale, fill })];
  }
  return structureSolids(structure).flatMap((solid) => {
    if (solid.shape !== 'box') return [];
    const corners = rectangle(solid.half.x, 0, solid.half.z).map((corner) => toWorld(solid.center, solid.yaw, corner));
    return element('polygon', { points: pointList(corners), fill: INK.wall });
  });
}

function drawFrontier(level: Level, title: string): string {
  const { halfSize, structures } = level;
  const { points, halfWidth } = roadOf(level);
  const line = (stroke: string, width: number): string =>
    element('polyline', { points: pointList(points), fill: 'none', stroke, 'stroke-width': width });
  const mark = ({ x, z }: Vec3, fill: string): string => element('circle', { cx: x, cy: z, r: MARKS.radius, fill });
  const [x, y, width, height] = [-halfSize, -halfSize, halfSize * 2, halfSize * 2];
  return svgDocument(
    title,
    [x, y, width, height],
    [
      element('rect', { x, y, width, height, fill: INK.snow }),
      drawRelief(level),
      line(INK.verge, halfWidth * 2),
      line(INK.road, halfWidth * 2 - 1),
      ...structures.flatMap(drawStructure),
      mark(points[0], MARKS.rift),
      mark(nexusOf(level), MARKS.nexus),
    ],
  );
}

export function chartFrontier({ seed }: ChartOrder): Chart {
  const level = createFrontier(seed);
  const road = roadOf(level);
  const listed = level.structures.filter(isWild).map(({ kind, at, scale, yaw, hue }) => ({
    kind,
    at: triple(at),
    radius: rounded(WILD[kind].reach * scale),
    scale: rounded(scale),
    yaw: rounded(yaw),
    hue: rounded(hue),
  }));
  const rocks = listed.filter(({ kind }) => WILD[kind].surface === 'stone');
  const trees = listed.filter((thing) => !rocks.includes(thing));
  const title = `Frontier, seed ${seed}`;
  return {
    facts: {
      size: level.halfSize * 2,
      road: { length: roadLength(road), width: road.halfWidth * 2, points: road.points.map(triple) },
      base: triple(nexusOf(level)),
      trees,
      rocks,
    },
    lines: [`${title}: ${roadLength(road)} m of road, ${trees.length} trees and ${rocks.length} rocks.`],
    svg: drawFrontier(level, title),
  };
}

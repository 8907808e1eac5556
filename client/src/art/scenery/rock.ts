import type { Color } from 'three';
import { clamp } from '#shared/core/math.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import { blend, type Paint, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { isSpire, onRock, reliefAt, type RimPoint, rockRandom, rockRim, rockSides } from './rock-form.ts';
import { drawRockGrowth, MOSS } from './rock-growth.ts';
import { drawVeins } from './rock-veins.ts';
import type { Finish, SceneryBuilder } from './scenery-builder.ts';

export const STONES: readonly number[] = [0xa89488, 0x8e8490, 0xb8a08a, 0x7e788c, 0x9c8c8a];
const VEINED_STONES: readonly number[] = [0x33406c, 0x2a335c, 0x3c4a78];
const DEEP_STONE = 0x5c5878;
const KERB = 0xc8bcac;
const TURF = 0x6c8838;
const STRATA = {
  lip: 0.22,
  thinnest: 1.1,
  thickest: 2.6,
  growth: 0.13,
  spire: 2.4,
  mossy: 0.4,
  cracked: 0.35,
  detailedDepth: 20,
} as const;
/** Metres of rim to a column of facets, which are broader on a bigger rock. */
const FACET = { near: 0.75, perMetreOfRim: 0.022, far: 7, spire: 2.6, variation: 0.09 } as const;
/** Anything thicker has its foot in the mountain. */
const THICKEST_SLAB = 9;

interface Stratum {
  readonly from: number;
  readonly to: number;
  /** How far it stands out, from -1 to 1. */
  readonly bulge: number;
  readonly paint: Color;
  readonly isMossy: boolean;
}

function layStrata(rock: Rock): Stratum[] {
  const random = rockRandom(rock);
  const paints = rock.kind === 'veinedRock' ? VEINED_STONES : STONES;
  const strata: Stratum[] = [];
  for (let from: number = STRATA.lip; from < rock.height;) {
    const thickness =
      random.range(STRATA.thinnest, STRATA.thickest) *
      (isSpire(rock) ? STRATA.spire + (from * STRATA.growth) / 2 : 1 + from * STRATA.growth);
    const to = from + thickness * 1.4 > rock.height ? rock.height : from + thickness;
    const paint = blend(random.pick(paints), DEEP_STONE, clamp(from / 50, 0, 0.6));
    const isMossy = (rock.kind === 'crag' || isSpire(rock)) && random.next() < STRATA.mossy;
    strata.push({ from, to, bulge: random.range(-1, 1), paint, isMossy });
    from = to;
  }
  return strata;
}

/** Faces between two rings, each triangle a facet of its own. */
function drawBand(builder: SceneryBuilder, upper: Point[], lower: Point[], paintOf: (column: number) => Paint): void {
  for (let column = 0; column < upper.length; column++) {
    const next = (column + 1) % upper.length;
    builder.triangle(lower[column], lower[next], upper[next], paintOf(column));
    builder.triangle(lower[column], upper[next], upper[column], paintOf(column));
  }
}

/** How one column of facets lies in one stratum. Neighbours share a block, until a crack parts them. */
interface Block {
  readonly out: number;
  readonly dip: number;
  readonly paint: Color;
  readonly isMossy: boolean;
}

function breakIntoBlocks(
  { random, isNear }: SceneryBuilder,
  { bulge, paint, isMossy }: Stratum,
  flutes: number[],
): Block[] {
  let block: Block | undefined;
  return flutes.map((flute) => {
    if (isNear && block && random.next() < STRATA.cracked) {
      const crack = { out: -1.25, dip: block.dip, paint: shade(block.paint, 0.8), isMossy: false };
      block = undefined;
      return crack;
    }
    block ??= {
      out: bulge * 0.25 + random.range(-0.1, 0.5),
      dip: random.range(-1, 1),
      paint: shade(paint, random.range(0.82, 1.18)),
      isMossy: isMossy && random.next() < 0.6,
    };
    return { ...block, out: block.out + flute * 0.3, dip: block.dip * 0.7 + random.range(-0.3, 0.3) };
  });
}

/** Each stratum has a shoulder that catches the light, a face, and a dark undercut. Gives the lowest ring. */
function drawStrata(builder: SceneryBuilder, rock: Rock, rim: readonly RimPoint[], brim: Point[]): Point[] {
  const { random, isNear } = builder;
  const flutes = rim.map(() => random.range(-1, 1));
  let seam = brim;
  for (const stratum of layStrata(rock)) {
    const { from, to } = stratum;
    const blocks = breakIntoBlocks(builder, stratum, flutes);
    const ring = (share: number, dip: number, out: (block: Block) => number): Point[] =>
      rim.map((point, column) => {
        const depth = from + (to - from) * (share + blocks[column].dip * dip);
        return onRock(rock, point, depth, reliefAt(rock, depth) * out(blocks[column]));
      });
    const facets =
      (brightness: number) =>
      (column: number): Paint =>
        builder.vary(shade(blocks[column].paint, brightness), FACET.variation);
    const shoulder = ring(0.2, 0.08, ({ out }) => out + random.range(-0.25, 0.25));
    const foot = ring(1, to === rock.height ? 0 : 0.1, ({ out }) => Math.min(out, 0) * 0.4 - random.range(0.4, 0.9));
    const hasUndercut = isNear && from < STRATA.detailedDepth;
    const waist = hasUndercut ? ring(0.8, 0.07, ({ out }) => out + random.range(-0.45, 0.2)) : foot;
    drawBand(builder, seam, shoulder, (column) =>
      blocks[column].isMossy
        ? builder.vary(blend(shade(MOSS, 0.6), stratum.paint, random.range(0, 0.3)), 0.2)
        : facets(1.22)(column),
    );
    drawBand(builder, shoulder, waist, facets(hasUndercut ? 1 : 0.88));
    if (hasUndercut) drawBand(builder, waist, foot, facets(0.58));
    seam = foot;
  }
  return seam;
}

function drawFan(builder: SceneryBuilder, middle: Point, ring: readonly Point[], paint: Paint): void {
  for (const [index, point] of ring.entries()) builder.triangle(middle, point, ring[(index + 1) % ring.length], paint);
}

/** Tongues of turf that hang over the edge. */
function drawFringe(builder: SceneryBuilder, rock: Rock): void {
  const rim = rockRim(rock, 0.55);
  for (const [index, point] of rim.entries()) {
    const next = rim[(index + 1) % rim.length];
    const middle = { ...point, x: (point.x + next.x) / 2, z: (point.z + next.z) / 2 };
    const [left, right] = [point, next].map((end) => onRock(rock, end, STRATA.lip * 0.6, 0.1));
    const tip = onRock(rock, middle, builder.random.range(0.35, 0.85), 0.2);
    builder.triangle(left, tip, right, [TURF, shade(TURF, 0.55), TURF]);
  }
}

function topFinish({ kind, top }: Rock): Finish {
  if (kind === 'caveRoof') return 'lawn';
  return top === 'stone' ? 'paving' : 'ground';
}

/** Layered stone whose top is exactly its solid's. */
export function drawRock(builder: SceneryBuilder, rock: Rock): void {
  const girth = rockSides(rock).reduce((sum, { length }) => sum + length, 0);
  const nearGap = isSpire(rock) ? FACET.spire : FACET.near + girth * FACET.perMetreOfRim;
  const rim = rockRim(rock, builder.isNear ? nearGap : FACET.far);
  const edge = rim.map((point) => onRock(rock, point, 0));
  const brim = rim.map((point) => onRock(rock, point, STRATA.lip, 0.1));
  const isPaved = rock.top === 'stone';
  builder.finished(topFinish(rock), () => drawFan(builder, [0, rock.height, 0], edge, 0xffffff));
  drawBand(builder, edge, brim, () => builder.vary(isPaved ? KERB : TURF));
  builder.finished('rock', () => {
    const base = drawStrata(builder, rock, rim, brim);
    const keel = rock.spread < 1 ? -rock.height / 3 : 0;
    if (rock.height < THICKEST_SLAB) drawFan(builder, [0, keel, 0], base.toReversed(), DEEP_STONE);
  });
  if (builder.isNear && !isPaved && rock.kind !== 'caveRoof' && !isSpire(rock)) drawFringe(builder, rock);
  if (rock.kind === 'veinedRock') drawVeins(builder, rock);
  else drawRockGrowth(builder, rock);
}

/** A rock in a few dozen triangles, for a section that is not loaded. */
export function sketchRock(builder: SceneryBuilder, rock: Rock): void {
  const rim = rockRim(rock, Infinity);
  const ring = (depth: number): Point[] => rim.map((point) => onRock(rock, point, depth));
  const strata = layStrata(rock).filter((_, index) => index % 2 === 0);
  drawFan(builder, [0, rock.height, 0], ring(0), rock.top === 'stone' ? KERB : TURF);
  builder.finished('rock', () => {
    for (const [index, { from, paint }] of strata.entries()) {
      const to = strata.at(index + 1)?.from ?? rock.height;
      drawBand(builder, ring(index === 0 ? 0 : from), ring(to), () => builder.vary(shade(paint, 0.85)));
    }
    drawFan(builder, [0, 0, 0], ring(rock.height).toReversed(), DEEP_STONE);
  });
}

import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { outlineOf } from '#shared/boss/body.ts';
import { BOSS_PHASES, GIANT, type Girth } from '#shared/content/boss.ts';
import { lerp, TAU } from '#shared/core/math.ts';
import { Ember, ember, GIANT_PAINT as PAINT, type GiantBuilder } from './giant-builder.ts';

const { hem, waist, chest, collar } = GIANT;
const LEVELS: readonly Girth[] = [hem, waist, chest, collar];
/** Each lame's lower edge stands this far proud of the solid, and ends in a trim this deep. */
const LAME = { proud: 0.12, trim: 0.09 } as const;
const SKIRT_LAMES = 6;
const BELLY_LAMES = 4;
const BREAST_Y = 7.9;
const BELT_TWISTS = 22;
const SPINE = { plates: 7, paint: 0x27385c } as const;
const VEIN_STEP = 0.55;

/** The solid's outline at a height, grown by `proud`. */
function girthAt(y: number, proud = 0): Girth {
  const upper = Math.max(
    1,
    LEVELS.findIndex((level) => level.y >= y),
  );
  const [from, to] = [LEVELS[upper - 1], LEVELS[upper]];
  const share = (y - from.y) / (to.y - from.y);
  return {
    y,
    halfWidth: lerp(from.halfWidth, to.halfWidth, share) + proud,
    halfDepth: lerp(from.halfDepth, to.halfDepth, share) + proud,
  };
}

function ringOf(girth: Girth): Point[] {
  return outlineOf(girth).map(({ x, y, z }) => [x, y, z]);
}

function drawLames(b: GiantBuilder, from: number, to: number, paints: readonly number[], isTrimmed: boolean): void {
  const height = (to - from) / paints.length;
  for (const [index, paint] of paints.entries()) {
    const y = from + index * height;
    const girths = [girthAt(y), girthAt(y, LAME.proud), girthAt(y + LAME.trim, LAME.proud), girthAt(y + height)];
    b.skin(girths.map(ringOf), [PALETTE.ink, isTrimmed ? PALETTE.gold : shade(paint, 0.7), b.vary(paint, 0.08)], true);
  }
}

function striped(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (index % 2 ? PAINT.plate : PAINT.lacquer));
}

function drawArmour(b: GiantBuilder): void {
  drawLames(b, hem.y, waist.y, striped(SKIRT_LAMES), true);
  drawLames(b, waist.y, BREAST_Y, striped(BELLY_LAMES), false);
  const breast = [girthAt(BREAST_Y), girthAt(BREAST_Y, LAME.proud), girthAt(BREAST_Y + LAME.trim, LAME.proud)];
  const neck = { y: collar.y + 0.25, halfWidth: 0.9, halfDepth: 0.9 };
  const rings = [...breast, chest, girthAt(collar.y - 0.14), girthAt(collar.y, 0.06), neck].map(ringOf);
  b.skin(rings, [PALETTE.ink, PALETTE.gold, PAINT.plate, shade(PAINT.plate, 1.25), PALETTE.gold, PAINT.plate]);
  // The gaps between the skirt's panels.
  for (const [corner, low] of ringOf(girthAt(hem.y, LAME.proud * 0.7)).entries()) {
    b.tube([low, ringOf(girthAt(waist.y, 0.02))[corner]], { radius: [0.17, 0.1], sides: 4, paint: PAINT.cloth });
  }
}

function drawBelt(b: GiantBuilder): void {
  const at = (turn: number, y: number): Point => {
    const [sin, cos] = [Math.sin(turn * TAU), Math.cos(turn * TAU)];
    const square = (Math.abs(sin) ** 3.5 + Math.abs(cos) ** 3.5) ** (-1 / 3.5);
    return [sin * square * (waist.halfWidth + 0.08), waist.y + y, cos * square * (waist.halfDepth + 0.04)];
  };
  for (let twist = 0; twist < BELT_TWISTS; twist++) {
    const path = [at(twist / BELT_TWISTS, -0.24), at((twist + 1.3) / BELT_TWISTS, 0.26)];
    b.tube(path, { radius: 0.23, sides: 5, paint: b.vary(PALETTE.bone, 0.08) });
  }
}

/** Tatters from the hem to the floor, and a cloak that is thrown back to leave the spine bare. */
function drawCloth(b: GiantBuilder): void {
  const edge = ringOf(girthAt(hem.y, -0.15));
  b.twoSided(() => {
    for (const [corner, [x, y, z]] of edge.entries()) {
      const [nextX, , nextZ] = edge[(corner + 1) % edge.length];
      const along = (share: number, height: number): Point => [lerp(x, nextX, share), height, lerp(z, nextZ, share)];
      for (let tatter = 0; tatter < 3 && corner % 4 === 0; tatter++) {
        const [from, to, paint] = [tatter / 3, (tatter + 1) / 3, b.vary(PAINT.cape, 0.25)];
        b.quad(along(from, y), along(to, y), along(to, 1.7), along(from, 1.7), paint);
        b.triangle(along(from, 1.7), along(to, 1.7), along((from + to) / 2, b.random.range(0.3, 0.9)), paint);
      }
    }
    b.mirror(() => {
      for (let fold = 0; fold < 3; fold++) {
        const top = (at: number): Point => [1.7 + at * 0.3, 9.9 - at * 0.1, -1.1 + at * 0.15];
        const low = (at: number): Point => [2.5 + at * 0.7, 3 + at * 0.15, -1.5 - (at % 2) * 0.4 + at * 0.1];
        const paint = b.vary(PAINT.cape, 0.25);
        b.quad(top(fold), top(fold + 1), low(fold + 1), low(fold), paint);
        b.triangle(low(fold), low(fold + 1), [2.85 + fold * 0.7, b.random.range(0.7, 1.6), -1.7], paint);
      }
    });
  });
}

/** Plain and dark, so that a climber and their crystals show against it. */
function drawSpine(b: GiantBuilder): void {
  const height = (BREAST_Y - hem.y) / SPINE.plates;
  const corner = (side: number, y: number, proud: number): Point => {
    const { halfWidth, halfDepth } = girthAt(y);
    return [side * halfWidth * GIANT.flatShare, y, -halfDepth - proud];
  };
  for (let plate = 0; plate < SPINE.plates; plate++) {
    const [low, high] = [hem.y + plate * height, hem.y + (plate + 1) * height];
    const [under, over] = [LAME.proud + 0.05, LAME.proud + 0.01];
    const paints = [0.75, 0.75, 1.2, 1.2].map((brightness) => shade(SPINE.paint, brightness));
    b.quad(corner(1, low, under), corner(-1, low, under), corner(-1, high, over), corner(1, high, over), paints);
  }
}

/** Cyan marks what takes a crystal, here as on the mountain. */
function drawVeins(b: GiantBuilder, side: 1 | -1, top: number): void {
  const on = (x: number, y: number): Point => [x, y, side * girthAt(y, LAME.proud + 0.04).halfDepth];
  b.mirror(() => {
    const path: Point[] = [];
    for (let y = hem.y + 0.2; y < top - 0.6; y += VEIN_STEP) path.push(on(b.random.range(0.3, 0.75), y));
    b.tube(path, { radius: 0.045, sides: 3, paint: PALETTE.nexus, open: true });
    for (const from of path.filter((_, index) => index % 2 === 1)) {
      b.spike(from, on(from[0] + 0.35, from[1] + 0.4), { radius: 0.05, sides: 3, paint: PALETTE.nexus });
    }
  });
}

function drawSeal(b: GiantBuilder, channel: number): void {
  const rim = [
    { y: -0.1, radius: 0.95 },
    { y: 0.17, radius: 0.9 },
    { y: 0.22, radius: 0.72 },
  ];
  b.loft(rim, { sides: 8, paint: PALETTE.gold });
  const gem = [
    { y: 0.2, radius: 0.66 },
    { y: 0.36, radius: 0.4, paint: PAINT.eyes },
    { y: 0.42, radius: 0 },
  ];
  ember(b, channel, 1.5, () => b.loft(gem, { sides: 8, paint: PAINT.fire }));
}

export function drawTrunk(b: GiantBuilder): void {
  drawArmour(b);
  drawSpine(b);
  drawBelt(b);
  drawCloth(b);
  ember(b, Ember.BackVeins, 1.4, () => drawVeins(b, -1, collar.y - 0.6));
  ember(b, Ember.FrontVeins, 1.4, () => drawVeins(b, 1, chest.y - 0.4));
  for (const [phase, { seal }] of BOSS_PHASES.entries()) {
    const turn: Point = [(Math.sign(seal.z) * Math.PI) / 2, 0, 0];
    b.place({ at: [seal.x, seal.y, seal.z], turn }, () => drawSeal(b, Ember.FirstSeal + phase));
  }
}

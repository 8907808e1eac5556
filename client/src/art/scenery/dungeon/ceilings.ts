import { vec3 } from '#shared/core/math.ts';
import type { Masonry } from '#shared/world/dungeon-fittings.ts';
import { toWorld } from '#shared/world/solid.ts';
import { blend, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawPaperLantern, PAPER } from '#client/art/scenery/paper-lantern.ts';
import { SIGNALS } from '#client/art/scenery/signals.ts';
import { flat } from './glassware.ts';
import { drawChain, drawHoop } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';
import type { RoomPlan } from './room-plan.ts';
import { drawTimber, partsOf } from './stonework.ts';
import type { Theme } from './themes.ts';

/** A coffer is this share of its ceiling's height wide. */
const COFFER = 0.2;
const LAMPS = { apart: 10, drop: 2.1, reach: 4.5 } as const;
/** The light under a lamp comes from this low, so that it pools on the floor and leaves the walls in shade. */
const POOL = { height: 1.9, reach: 7 } as const;
const SHAFT = { sides: 8, spread: 0.07, strength: 0.1 } as const;

function drawLantern(b: LabBuilder): void {
  drawChain(b, [0, 0.7 - LAMPS.drop, 0], [0, 0, 0]);
  drawPaperLantern(b, [0, -LAMPS.drop, 0], 2, PAPER.amber, 0);
  b.spike([0, -LAMPS.drop - 1.25, 0], [0, -LAMPS.drop - 0.7, 0], { radius: 0.1, paint: PALETTE.vermilion });
  b.light([0, -LAMPS.drop, 0], GLOWS.fire, LAMPS.reach, 0.7);
}

/** A globe of the room's brew, in the rings of an armillary. */
function drawOrb(b: LabBuilder, { glow }: Theme): void {
  drawChain(b, [0, 0.8 - LAMPS.drop, 0], [0, 0, 0]);
  b.place({ at: [0, -LAMPS.drop, 0] }, () => {
    b.glowing(1.5, () => b.blob({ radius: 0.42, paint: glow, topPaint: 0xffffff, detail: 1, roughness: 0 }));
    for (const [tilt, radius] of flat(1.57, 0.82, 0.45, 0.72, -0.5, 0.62))
      b.place({ turn: [tilt, tilt * 2, 0] }, () => drawHoop(b, radius, 0.04, LAB.brass));
    b.light([0, 0, 0], glow, LAMPS.reach, 0.6, 1.6);
  });
}

/** A well to the night sky, and the moonlight that falls `drop` metres from it. */
function drawMoonWell(b: LabBuilder, radius: number, drop: number): void {
  const { sides, spread, strength } = SHAFT;
  b.glowing(1.4, () => b.turned(flat(-0.32, 0, -0.32, radius), sides, 0xb0d0ff, true));
  b.place({ at: [0, -0.34, 0] }, () => {
    drawHoop(b, radius, 0.2, LAB.brass, sides);
    b.around(4, () => b.box({ size: [0.1, 0.1, radius * 2], at: [radius * 0.35, 0, 0], paint: LAB.lacquer }));
  });
  const [bright, none] = [shade(GLOWS.moon, strength), shade(GLOWS.moon, 0)];
  b.inLayer('sheer', () =>
    b.twoSided(() =>
      b.around(sides * 2, (ray) => {
        const [top, foot] = [radius, radius + drop * spread].map((out) => out * (ray % 2 === 0 ? 0.95 : 0.55));
        b.quad(
          [-0.2 * foot, -drop, foot],
          [0.2 * foot, -drop, foot],
          [0.2 * top, -0.3, top],
          [-0.2 * top, -0.3, top],
          [none, none, bright, bright],
        );
      }),
    ),
  );
  b.light([0, radius - drop, 0], GLOWS.moon, radius * 4.5, 0.9);
  b.light([0, -1.5, 0], GLOWS.moon, radius * 4, 0.6, radius * 1.6);
}

function drawCoffers(b: LabBuilder, width: number, depth: number, drop: number, { cloth, plaster }: Theme): void {
  const [columns, rows] = [width, depth].map((side) => partsOf([-side / 2, side / 2], Math.max(2, drop * COFFER)));
  const paint = shade(blend(cloth, plaster, 0.5), 0.6);
  for (const [left, right] of columns) {
    for (const [near, far] of rows) {
      b.quad([left, 0, near], [right, 0, near], [right, 0, far], [left, 0, far], b.vary(paint));
      b.spike([left, -0.2, near], [left, -0.36, near], { radius: 0.26, paint: LAB.brass });
    }
  }
  for (const [x] of columns.slice(1))
    drawTimber(b, [x, -0.1, -depth / 2], [x, -0.1, depth / 2], 0.22, 0.22, LAB.timber);
  for (const [z] of rows.slice(1)) drawTimber(b, [-width / 2, -0.09, z], [width / 2, -0.09, z], 0.22, 0.22, LAB.timber);
}

export function drawCeiling(b: LabBuilder, ceiling: Masonry, plan: RoomPlan): void {
  const { theme, room } = plan;
  const { x: width, z: depth } = ceiling.size;
  const drop = ceiling.at.y - room.boxes[0].min.y;
  const isFirst = room.fittings.find(({ kind }) => kind === 'ceiling') === ceiling;
  const hasWell = theme.overhead === 'grate' && isFirst;
  drawCoffers(b, width, depth, drop, theme);
  if (hasWell) drawMoonWell(b, Math.max(1.5, drop / 5), drop);
  const [xs, zs] = [width, depth].map((side) =>
    partsOf([-side / 2, side / 2], LAMPS.apart).map(([from, to]) => (from + to) / 2),
  );
  for (const [x, , z] of xs.flatMap((across) => zs.map((along): Point => [across, 0, along]))) {
    const under = toWorld(ceiling.at, ceiling.yaw, vec3(x, -LAMPS.drop * 2, z));
    if ((hasWell && Math.hypot(x, z) < drop / 3) || !plan.isClear(under, 0.8, 3.5)) continue;
    b.place({ at: [x, 0, z] }, () => (theme.overhead === 'orb' ? drawOrb(b, theme) : drawLantern(b)));
    const paint = theme.overhead === 'orb' ? blend(theme.glow, 0xffffff, 0.35) : GLOWS.fire;
    b.light([x, POOL.height - drop, z], paint, POOL.reach, 1.1);
  }
}

/** Its gold rings say that it takes the wire. */
export function drawBeam(b: LabBuilder, { size }: Masonry, { theme }: RoomPlan): void {
  drawTimber(b, [-size.x / 2, size.y / 2, 0], [size.x / 2, size.y / 2, 0], size.y, size.z, theme.post);
  for (const [x] of partsOf([-size.x / 2, size.x / 2], Math.min(size.x / 2, 6)).slice(1)) {
    b.block([x, -0.03, 0], [0.3, size.y, size.z + 0.06], LAB.lacquer);
    b.glowing(0.8, () => b.outward([x, -0.25, 0], () => drawHoop(b, 0.22, 0.05, SIGNALS.wire, 8)));
  }
}

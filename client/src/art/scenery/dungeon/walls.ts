import { vec3 } from '#shared/core/math.ts';
import type { Masonry } from '#shared/world/dungeon-fittings.ts';
import { DUNGEON_GRID } from '#shared/world/dungeon.ts';
import { toWorld } from '#shared/world/solid.ts';
import { type Paint, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawBlight, drawClawBadge } from './curse-growth.ts';
import { HANGINGS } from './hangings.ts';
import { drawPipe } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { LAB } from './lab-palette.ts';
import type { RoomPlan } from './room-plan.ts';
import { ashlar, drawCourses, drawSheet, drawTimber, partsOf, type Span } from './stonework.ts';
import type { Frieze, Theme } from './themes.ts';

/** Stone reaches up to the rail, and plaster from there to the cornice. */
export const WALL = { plinth: 0.5, rail: 4.6, cornice: 7.2, face: DUNGEON_GRID.wall / 2 } as const;
const POST = { width: 0.5, corner: 0.8, proud: 0.18 } as const;
/** A rib of the vault, from its post out under the ceiling: how far down and how far out. */
const RIB = [
  [2, 0.05],
  [1.2, 0.3],
  [0.55, 0.95],
  [0.15, 2],
] as const;
const NARROWEST_DRESSED = 3.2;

function drawWindow(b: LabBuilder, [low, high]: Span, { glow }: Theme): void {
  const half = 1.05;
  const [bright, dim] = [shade(glow, 0.75), shade(glow, 0.18)];
  b.glowing(1, () => b.panel([-half, half], [low, high], 0.02, [bright, bright, dim, dim]));
  for (const [x] of partsOf([-half, half], 0.35).slice(1))
    b.panel([x - 0.03, x + 0.03], [low, high], 0.04, LAB.lacquer);
  for (const [y] of partsOf([low, high], 0.55).slice(1))
    b.panel([-half, half], [y - 0.03, y + 0.03], 0.04, LAB.lacquer);
  b.mirror(() => b.block([half, low, 0.05], [0.14, high - low, 0.14], LAB.timber));
  for (const y of [low - 0.12, high]) b.block([0, y, 0.07], [half * 2 + 0.45, 0.13, 0.2], LAB.timber);
  b.light([0, (low + high) / 2, 1], glow, 2.5 + high - low, 0.4);
}

function drawBanner(b: LabBuilder, [low, high]: Span, { cloth }: Theme): void {
  const half = 0.55 + (high - low) * 0.09;
  b.glowing(0.12, () => {
    drawSheet(b, [-half, half], [low, high], 0.22, cloth);
    b.mirror(() => {
      b.triangle([0, low, 0.22], [half, low - 0.45, 0.22], [half, low, 0.22], cloth);
      b.panel([half - 0.14, half - 0.07], [low - 0.2, high], 0.23, LAB.brass);
    });
    b.outward([0, (low + high) / 2, 0.23], () =>
      b.turned(
        [
          [0, half * 0.76],
          [0, 0],
        ],
        12,
        LAB.paper,
        true,
      ),
    );
  });
  drawClawBadge(b, [0, (low + high) / 2 - half * 0.62, 0.24], half * 1.2);
  b.block([0, high, 0.2], [half * 2 + 0.4, 0.1, 0.1], LAB.brass);
}

function drawDucts(b: LabBuilder, [low]: Span, _theme: Theme, half: number): void {
  const run = (y: number): Point[] => [-half, 0, half].map((x) => [x, y, 0.3]);
  drawPipe(b, run(low + 0.15), 0.19);
  drawPipe(b, run(low + 0.62), 0.1);
}

const FRIEZES: Readonly<Record<Frieze, (b: LabBuilder, up: Span, theme: Theme, half: number) => void>> = {
  plaster: (b, [low, high], _theme, half) =>
    b.mirror(() => b.beam([half, low - 0.4, 0], [0, high + 0.3, 0], { width: 0.2, depth: 0.14, paint: LAB.timber })),
  window: drawWindow,
  banner: drawBanner,
  duct: drawDucts,
};

function drawRail(b: LabBuilder, [left, right]: Span, y: number, depth: number, paint: Paint): void {
  drawTimber(b, [left, y, 0], [right, y, 0], 0.34, depth, paint);
}

/** The plaster of a bay, with its face at z = 0, from `low` up. */
export function drawUpperWall(b: LabBuilder, across: Span, low: number, height: number, theme: Theme): void {
  drawSheet(b, across, [low, height], 0, b.vary(theme.plaster, 0.06));
  drawRail(b, across, low + 0.1, 0.26, LAB.timber);
  drawRail(b, across, WALL.cornice - 0.17, 0.3, theme.post);
}

function drawLowerWall(b: LabBuilder, across: Span, { stone }: Theme): void {
  b.place({ at: [0, 0, 0.07] }, () =>
    drawCourses(b, across, [0, WALL.plinth], { ...ashlar(b, shade(stone, 0.6)), length: 2, bevel: 0.12 }),
  );
  drawCourses(b, across, [WALL.plinth, WALL.rail], ashlar(b, stone));
}

/** A post with its middle at the origin, as tall as its wall. */
function drawPost(b: LabBuilder, width: number, height: number, { post, stone }: Theme): void {
  drawTimber(b, [0, 0, 0], [0, height, 0], width, width, post);
  b.block([0, 0, 0], [width + 0.2, 0.7, width + 0.2], shade(stone, 0.75), 0.06);
  for (const y of [0.7, WALL.rail - 0.1])
    b.block([0, y, 0], [width + 0.06, y < 1 ? 0.14 : 0.4, width + 0.06], LAB.brass);
}

function drawRib(b: LabBuilder, top: number, { post }: Theme): void {
  const path = RIB.map(([down, out]): Point => [0, top - down, out]);
  b.tube(path, { radius: [0.2, 0.24, 0.24, 0.2], sides: 4, paint: [post, post, LAB.timber] });
}

function drawBay(b: LabBuilder, wall: Masonry, [left, right]: Span, plan: RoomPlan): void {
  const { theme } = plan;
  const [half, bay] = [(right - left) / 2, plan.nextBay()];
  const before = toWorld(wall.at, wall.yaw, vec3((left + right) / 2, 0, WALL.face + 0.7));
  const [isWide, hasFloor] = [half * 2 >= NARROWEST_DRESSED, plan.hasFloor(before)];
  // High in a hall, a bay is all frieze.
  const isLofty = plan.isLofty(before);
  const low = isLofty ? 0 : WALL.rail;
  const frieze = theme.friezes[bay % theme.friezes.length];
  if (!isLofty) drawLowerWall(b, [-half, half], theme);
  drawUpperWall(b, [-half, half], low, wall.size.y, theme);
  if (isWide) FRIEZES[frieze](b, [low + (isLofty ? 1.4 : 0.7), WALL.cornice - 0.7], theme, half);
  if (!isWide || !hasFloor || !plan.isClear(before, 0.6, 3)) return;
  if (b.random.next() < plan.blight) drawBlight(b, b.random.range(3.5, 6));
  else HANGINGS[theme.hangings[bay % theme.hangings.length]](b, theme);
}

export function drawWall(b: LabBuilder, wall: Masonry, plan: RoomPlan): void {
  const { x: width, y: height } = wall.size;
  const bays = partsOf([-width / 2, width / 2], DUNGEON_GRID.cell);
  const top = plan.ceilingY - wall.at.y;
  for (const [index, bay] of bays.entries()) {
    b.place({ at: [(bay[0] + bay[1]) / 2, 0, WALL.face] }, () => drawBay(b, wall, bay, plan));
    if (index === 0) continue;
    plan.innerPosts.push(toWorld(wall.at, wall.yaw, vec3(bay[0], 0, WALL.face)));
    b.place({ at: [bay[0], 0, WALL.face + POST.proud - POST.width / 2] }, () => {
      drawPost(b, POST.width, height, plan.theme);
      if (top < DUNGEON_GRID.storey) drawRib(b, top, plan.theme);
    });
  }
  // These are as thick as the wall, so they close its end where it turns an outer corner.
  for (const x of [WALL.face - width / 2, width / 2 - WALL.face])
    if (plan.claimPost(wall, x)) b.place({ at: [x, 0, 0] }, () => drawPost(b, POST.corner, height, plan.theme));
}

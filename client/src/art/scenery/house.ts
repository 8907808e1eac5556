import { createRandom, type Random } from '#shared/core/random.ts';
import { HOUSE, type House, houseStoreys, type Storey } from '#shared/world/structures.ts';
import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import { drawLatticeWindow } from './lattice-window.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import { drawRoof } from './roof.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

interface Finish {
  readonly tile: Paint;
  readonly plaster: Paint;
  readonly boards: Paint;
  readonly curtain: Paint;
}

export const HOUSE_FINISHES: readonly Finish[] = [
  { tile: PALETTE.tile, plaster: PALETTE.plaster, boards: 0x5e3f2c, curtain: 0x2c4478 },
  { tile: 0x465066, plaster: 0xd9c5a0, boards: 0x6a3226, curtain: 0xa52c28 },
  { tile: 0x4c6468, plaster: 0xeadfca, boards: 0x54402f, curtain: 0x2f5c56 },
];

/** Heights above a storey's floor. */
const WALL = { sill: 0.95, head: 2.3, bayWidth: 1.9, post: 0.2, board: 0.38 } as const;
const WINDOW_CHANCE = { front: 0.85, elsewhere: 0.55, lit: 0.85 } as const;
const PLINTH = 0x8d8a8c;
const FOOTING = 0.3;

/** One wall of one storey, turned to face +Z with its floor at 0. */
interface Wall {
  readonly halfLength: number;
  readonly z: number;
  readonly isFront: boolean;
  readonly isGround: boolean;
  readonly finish: Finish;
}

/** A length of framing: a box close by, and only its face from afar. */
function drawTimber(builder: SceneryBuilder, x: number, y: number, z: number, width: number, height: number): void {
  if (builder.isNear) builder.box({ at: [x, y, z], size: [width, height, 0.2], paint: PALETTE.timber });
  else builder.panel([x - width / 2, x + width / 2], [y - height / 2, y + height / 2], z + 0.08, PALETTE.timber);
}

function drawDoorway(builder: SceneryBuilder, { z, finish }: Wall, halfWidth: number): void {
  drawLatticeWindow(builder, { x: 0, halfWidth, sill: 0.1, head: WALL.head, z: z + 0.045 }, true);
  builder.twoSided(() =>
    builder.swaying(0.012, () => {
      for (const x of [-0.62, 0, 0.62])
        builder.panel([x - 0.29, x + 0.29], [1.45, 2.4], z + 0.24, builder.vary(finish.curtain));
      builder.place({ at: [0, 1.92, z + 0.255], turn: [0, 0, Math.PI / 4] }, () =>
        builder.panel([-0.15, 0.15], [-0.15, 0.15], 0, PALETTE.bone),
      );
    }),
  );
}

function drawWall(builder: SceneryBuilder, wall: Wall, plan: Random): void {
  const { halfLength, z, isFront, isGround, finish } = wall;
  const height = HOUSE.eaveHeight;
  const underEaves = shade(finish.plaster, 0.62);
  builder.panel([-halfLength, halfLength], [0, height], z, [finish.plaster, finish.plaster, underEaves, underEaves]);
  const boards = builder.isNear ? Math.round((halfLength * 2) / WALL.board) : 1;
  for (let board = 0; board < boards; board++) {
    const left = halfLength * ((board * 2) / boards - 1);
    builder.panel(
      [left, left + (halfLength * 2) / boards],
      [0, WALL.sill],
      z + 0.04,
      builder.vary(finish.boards, 0.22),
    );
  }
  drawTimber(builder, 0, WALL.head + 0.09, z, halfLength * 2 + 0.36, 0.17);
  drawTimber(builder, 0, WALL.sill - 0.04, z - 0.03, halfLength * 2, 0.1);

  // An odd count leaves a bay in the middle for the door.
  const bays = Math.round(halfLength / WALL.bayWidth - 0.5) * 2 + 1;
  const halfBay = halfLength / bays;
  for (let post = 0; post <= bays; post++)
    drawTimber(builder, post * halfBay * 2 - halfLength, height / 2, z + 0.01, WALL.post, height);
  for (let bay = 0; bay < bays; bay++) {
    const x = (bay * 2 + 1) * halfBay - halfLength;
    const halfWidth = halfBay - WALL.post;
    const isDoor = isFront && isGround && bay * 2 + 1 === bays;
    const hasWindow = plan.next() < (isFront ? WINDOW_CHANCE.front : WINDOW_CHANCE.elsewhere);
    const isLit = plan.next() < WINDOW_CHANCE.lit;
    if (isDoor) drawDoorway(builder, wall, halfWidth);
    else if (hasWindow) drawLatticeWindow(builder, { x, halfWidth, sill: WALL.sill, head: WALL.head, z }, isLit);
    if (isGround && hasWindow && isLit)
      builder.lamp({ at: [x, 1, z + 1], set: 'lanterns', reach: 3.8, brightness: 0.42, halo: 0 });
  }
}

function drawStorey(builder: SceneryBuilder, storey: Storey, finish: Finish, plan: Random): void {
  const isGround = storey.floorY === HOUSE.plinthHeight;
  builder.place({ at: [0, storey.floorY, 0] }, () =>
    builder.aroundRectangle(storey.halfWidth, storey.halfDepth, (halfLength, z, side) =>
      drawWall(builder, { halfLength, z, isFront: side === 0, isGround, finish }, plan),
    ),
  );
  drawRoof(builder, storey, finish.tile);
}

export function drawHouse(builder: SceneryBuilder, house: House, finishIndex: number): void {
  const { width, depth } = house;
  const { plinthHeight, plinthMargin } = HOUSE;
  // Its own generator, so that the near and the far model have the same windows.
  const plan = createRandom(finishIndex + Math.round(width));
  builder.box({
    at: [0, (plinthHeight - FOOTING) / 2, 0],
    size: [width + plinthMargin * 2, plinthHeight + FOOTING, depth + plinthMargin * 2],
    paint: PLINTH,
  });
  for (const storey of houseStoreys(house)) drawStorey(builder, storey, HOUSE_FINISHES[finishIndex], plan);
  builder.mirror(() => drawPaperLantern(builder, [width / 2 - 0.8, 2.55, depth / 2 + 0.85], 1.15, PAPER.red));
  drawPaperLantern(builder, [width / 2 - 0.4, 2.6, -depth / 2 - 0.8], 0.95, PAPER.amber);
}

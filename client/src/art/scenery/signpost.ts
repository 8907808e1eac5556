import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const BOARD = { halfWidth: 0.52, low: 1.05, high: 1.8, paint: 0xe8cf9c, glow: 0.3 } as const;
const ROOF = { halfWidth: 0.78, run: 0.34, rise: 0.22, shingles: 6 } as const;
const WRITING = { columns: 5, strokes: 4, gap: 0.17, pitch: 0.135 } as const;

function drawWriting(builder: SceneryBuilder): void {
  const { random } = builder;
  for (let column = 0; column < WRITING.columns; column++) {
    const x = (column - (WRITING.columns - 1) / 2) * WRITING.gap;
    for (let stroke = 0; stroke < WRITING.strokes - (column % 2); stroke++) {
      const y = BOARD.high - 0.17 - stroke * WRITING.pitch;
      for (const slant of [0, Math.PI / 2]) {
        builder.place(
          { at: [x, y + random.range(-0.02, 0.02), 0], turn: [0, 0, slant + random.range(-0.5, 0.5)] },
          () => builder.panel([-0.05, 0.05], [-0.011, 0.011], 0.034, PALETTE.ink),
        );
      }
    }
  }
  builder.panel([-0.4, -0.3], [BOARD.low + 0.07, BOARD.low + 0.16], 0.034, PALETTE.vermilion);
}

function drawRoofSlope(builder: SceneryBuilder): void {
  const width = (ROOF.halfWidth * 2) / ROOF.shingles;
  for (let shingle = 0; shingle < ROOF.shingles; shingle++) {
    builder.box({
      at: [(shingle + 0.5) * width - ROOF.halfWidth, BOARD.high + 0.06 + ROOF.rise / 2, ROOF.run / 2],
      turn: [Math.atan2(ROOF.rise, ROOF.run), 0, 0],
      size: [width * 0.96, 0.04 + (shingle % 2) * 0.025, Math.hypot(ROOF.rise, ROOF.run)],
      paint: builder.vary(PALETTE.tile),
    });
  }
}

/** A roofed notice board that reads from both sides. */
export function drawSignpost(builder: SceneryBuilder): void {
  const { halfWidth, low, high, paint, glow } = BOARD;
  const ridgeY = high + ROOF.rise + 0.09;
  builder.mirror(() => {
    builder.beam([halfWidth + 0.06, -0.3, 0], [halfWidth, high + 0.2, 0], { width: 0.11, paint: PALETTE.vermilion });
    builder.blob({ at: [halfWidth + 0.05, 0.04, 0], radius: [0.22, 0.17, 0.2], paint: shade(PALETTE.stone, 0.8) });
    builder.spike([ROOF.halfWidth - 0.05, ridgeY, 0], [ROOF.halfWidth + 0.16, ridgeY + 0.15, 0], {
      radius: 0.06,
      paint: PALETTE.gold,
    });
  });
  builder.glowing(glow, () =>
    builder.box({ at: [0, (low + high) / 2, 0], size: [halfWidth * 2, high - low, 0.06], paint }),
  );
  for (const y of [low, high])
    builder.box({ at: [0, y, 0], size: [halfWidth * 2 + 0.34, 0.07, 0.09], paint: PALETTE.timber });
  builder.box({ at: [0, ridgeY, 0], size: [ROOF.halfWidth * 2, 0.08, 0.1], paint: PALETTE.timber });
  for (const turn of [0, Math.PI]) {
    builder.place({ turn }, () => {
      drawRoofSlope(builder);
      if (builder.isNear) drawWriting(builder);
    });
  }
  drawPaperLantern(builder, [ROOF.halfWidth, high - 0.16, 0], 0.5, PAPER.amber, 0.35);
}

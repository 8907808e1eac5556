import { type Brush, INK, paintText, type Point } from './paint.ts';
import type { Projector } from './projector.ts';
import type { Scene } from './scene.ts';

const NUMBER = { size: 19, killSize: 25, lift: 26, rise: 34, spread: 30, popShare: 0.15 } as const;
/** A figure's width and a line's height, as shares of the type's size. */
const TYPE = { figure: 0.66, line: 0.9 } as const;
/** A number that would have to be lifted further than this to be read is left out. */
const MOST_LIFT = 60;
/** Successive multiples of this land far apart, so that a burst of numbers fans out. */
const GOLDEN_ANGLE = 2.39996;

interface Label extends Point {
  readonly text: string;
  readonly size: number;
  readonly colour: string;
  readonly opacity: number;
}

function halfWidthOf({ text, size }: Label): number {
  return (text.length * size * TYPE.figure) / 2;
}

/** The newest keeps its place, and pushes older ones up until each can be read. */
function stack(oldestFirst: readonly Label[]): Label[] {
  // Lowest first, so that one pass lifts a label over all that are in its way.
  const placed: Label[] = [];
  for (const label of oldestFirst.toReversed()) {
    let { y } = label;
    for (const other of placed) {
      const clearance = ((label.size + other.size) * TYPE.line) / 2;
      const isBeside = Math.abs(label.x - other.x) >= halfWidthOf(label) + halfWidthOf(other);
      if (!isBeside && Math.abs(y - other.y) < clearance) y = other.y - clearance;
    }
    if (label.y - y > MOST_LIFT) continue;
    placed.push({ ...label, y });
    placed.sort((a, b) => b.y - a.y);
  }
  return placed;
}

export function paintDamageNumbers(brush: Brush, projector: Projector, { game, nowMs, reducedMotion }: Scene): void {
  const labels: Label[] = [];
  game.damageNumbers.forEach(nowMs, ({ at, damage, killed, target }, age, serial) => {
    const spot = projector.project(at.x, at.y, at.z);
    if (!spot) return;
    const travel = reducedMotion ? 0.7 : 1 - (1 - age) ** 3;
    const pop = reducedMotion ? 1 : 1 + 0.5 * Math.max(0, 1 - age / NUMBER.popShare);
    labels.push({
      x: spot.x + Math.sin(serial * GOLDEN_ANGLE) * NUMBER.spread * travel,
      y: spot.y - NUMBER.lift - NUMBER.rise * travel,
      text: String(Math.round(damage)),
      // In whole pixels, so that the browser has few sizes of type to make.
      size: Math.round((killed && target === 'monster' ? NUMBER.killSize : NUMBER.size) * pop),
      colour: killed ? INK.gold : INK.text,
      opacity: Math.min(1, (1 - age) * 3),
    });
  });
  for (const { text, size, colour, opacity, ...at } of stack(labels)) {
    brush.globalAlpha = opacity;
    paintText(brush, at, text, { size, colour, isTitle: true });
  }
  brush.globalAlpha = 1;
}

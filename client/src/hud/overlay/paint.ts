import { ICON_SIZE, type IconName, iconPath } from '#client/hud/icons.ts';

/** The style sheet's colours, for what is drawn on a canvas. */
export const INK = {
  text: '#f6ecd9',
  panel: '#12101e',
  shade: '#12101ecc',
  gold: '#ffd27a',
  nexus: '#6febff',
  danger: '#ff5a48',
  fire: '#ffa04a',
  good: '#6dffa4',
} as const;

export type Brush = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

interface BarStyle {
  readonly rim?: number;
  readonly width: number;
  readonly height: number;
  readonly colour: string;
}

interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly isTitle?: boolean;
}

const BAR_SLANT = 0.36;
const OUTLINE_WIDTH = 2.5;
const iconShapes = new Map<IconName, Path2D>();

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('This browser cannot draw on a canvas');
  return brush;
}

/** A slanted bar, like those of the style sheet, centred on `at`. */
export function paintBar(brush: Brush, at: Point, share: number, { width, height, colour, rim = 1 }: BarStyle): void {
  brush.save();
  brush.transform(1, 0, -BAR_SLANT, 1, at.x, at.y);
  brush.fillStyle = INK.shade;
  brush.fillRect(-width / 2 - rim, -height / 2 - rim, width + 2 * rim, height + 2 * rim);
  brush.fillStyle = colour;
  brush.fillRect(-width / 2, -height / 2, width * share, height);
  brush.restore();
}

export function paintText(brush: Brush, at: Point, text: string, { size, colour, isTitle }: TextStyle): void {
  brush.font = isTitle ? `700 ${size}px Cinzel, serif` : `600 ${size}px 'Barlow Semi Condensed', sans-serif`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.lineJoin = 'round';
  brush.lineWidth = size / 5;
  brush.strokeStyle = INK.shade;
  brush.strokeText(text, at.x, at.y);
  brush.fillStyle = colour;
  brush.fillText(text, at.x, at.y);
}

export function paintIcon(brush: Brush, at: Point, name: IconName, size: number, colour: string): void {
  const shape = iconShapes.get(name) ?? new Path2D(iconPath(name));
  iconShapes.set(name, shape);
  brush.save();
  brush.translate(at.x - size / 2, at.y - size / 2);
  brush.scale(size / ICON_SIZE, size / ICON_SIZE);
  brush.fillStyle = colour;
  brush.fill(shape);
  brush.restore();
}

/** Fills the current path, with a dark edge that keeps it readable on any background. */
export function fillOutlined(brush: Brush, colour: string): void {
  brush.lineJoin = 'round';
  brush.lineWidth = OUTLINE_WIDTH;
  brush.strokeStyle = INK.shade;
  brush.stroke();
  brush.fillStyle = colour;
  brush.fill();
}

/** Strokes the current path, with the same dark edge. */
export function strokeOutlined(brush: Brush, colour: string, width: number): void {
  Object.assign(brush, { strokeStyle: INK.shade, lineWidth: width + OUTLINE_WIDTH }).stroke();
  Object.assign(brush, { strokeStyle: colour, lineWidth: width }).stroke();
}

export function traceCircle(brush: Brush, at: Point, radius: number): void {
  brush.beginPath();
  brush.arc(at.x, at.y, radius, 0, Math.PI * 2);
}

export function traceDiamond(brush: Brush, { x, y }: Point, halfWidth: number, halfHeight: number): void {
  brush.beginPath();
  brush.moveTo(x, y - halfHeight);
  brush.lineTo(x + halfWidth, y);
  brush.lineTo(x, y + halfHeight);
  brush.lineTo(x - halfWidth, y);
  brush.closePath();
}

/** A notched arrowhead. `angle` is clockwise from the right, as a canvas measures it. */
export function paintArrow(brush: Brush, at: Point, angle: number, size: number, colour: string): void {
  brush.save();
  brush.translate(at.x, at.y);
  brush.rotate(angle);
  brush.beginPath();
  brush.moveTo(size, 0);
  brush.lineTo(-size * 0.75, size * 0.75);
  brush.lineTo(-size * 0.35, 0);
  brush.lineTo(-size * 0.75, -size * 0.75);
  brush.closePath();
  fillOutlined(brush, colour);
  brush.restore();
}

export function stepFrom(from: Point, angle: number, reach: number): Point {
  return { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach };
}

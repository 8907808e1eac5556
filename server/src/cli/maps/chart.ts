import type { Vec3 } from '#shared/core/math.ts';

/** What `duskhold map` was asked for. */
export interface ChartOrder {
  readonly seed: number;
}

/** A generated level, told three ways. */
export interface Chart {
  /** For `--json`, beside the stage and the seed. */
  readonly facts: object;
  readonly lines: readonly string[];
  readonly svg: string;
}

/** To the centimetre, which keeps the JSON and the drawing short. */
export function rounded(metres: number): number {
  return Math.round(metres * 100) / 100;
}

export function triple({ x, y, z }: Vec3): number[] {
  return [x, y, z].map(rounded);
}

/** One SVG element. Nothing is escaped, so it is not for text from outside. */
export function element(name: string, attributes: Readonly<Record<string, string | number>>, inner = ''): string {
  const listed = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`,
  );
  return `<${name}${listed.join('')}>${inner}</${name}>`;
}

/** A drawing in metres, with north up: X to the right and Z down. */
export function svgDocument(title: string, viewBox: readonly number[], shapes: readonly string[]): string {
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: viewBox.join(' '), width: 900, role: 'img' };
  return `${element('svg', frame, ['', element('title', {}, title), ...shapes, ''].join('\n'))}\n`;
}

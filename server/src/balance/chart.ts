import { NEXUS, type DifficultyId } from '#shared/content/defense.ts';
import { DIFFICULTIES } from '#shared/content/waves.ts';
import type { NightSummary, Series } from './summary.ts';

const PLOT = { width: 230, height: 130, left: 44, right: 26, above: 34, below: 30 } as const;
const HEADING_HEIGHT = 40;
const LEGEND_STEP = 96;
const GRID_LINES = 4;
const MOST_NIGHT_LABELS = 10;
const INK = { paper: '#fffdf8', text: '#24202e', muted: '#6b6675', grid: '#e4dfd6' } as const;
/** Each differs in its dashes too, for readers who cannot tell the colours apart. */
const STROKES: Readonly<Record<DifficultyId, string>> = {
  easy: 'stroke="#00876c" stroke-dasharray="2 4"',
  normal: 'stroke="#2463b8"',
  hard: 'stroke="#c8421e" stroke-dasharray="8 4"',
};

interface Panel {
  readonly title: (series: readonly Series[]) => string;
  readonly valueOf: (night: NightSummary) => number;
  /** Of its axis, if that is fixed. */
  readonly top?: number;
}

const PANELS: readonly Panel[] = [
  {
    title: ([{ bots }]) => `${bots} ${bots === 1 ? 'bot' : 'bots'}: games not yet lost, %`,
    valueOf: ({ survived }) => survived * 100,
    top: 100,
  },
  { title: () => 'Nexus health, mean', valueOf: ({ nexusHealth }) => nexusHealth, top: NEXUS.health },
  { title: () => 'Most monsters at once, mean', valueOf: ({ peakMonsters }) => peakMonsters },
];

function text(x: number, y: number, words: string | number, style = ''): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${style}>${words}</text>`;
}

function line(points: readonly (readonly [number, number])[], stroke: string): string {
  return `<polyline points="${points.map((point) => point.map((part) => part.toFixed(1)).join()).join(' ')}" fill="none" ${stroke}/>`;
}

/** The least top of an axis that holds a value and whose grid lines fall on round numbers. */
function roundTop(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, value / GRID_LINES)));
  return Math.max(1, Math.ceil(value / GRID_LINES / unit)) * unit * GRID_LINES;
}

function drawPanel(
  { title, valueOf, top: fixed }: Panel,
  series: readonly Series[],
  nights: number,
  unit: string,
): string[] {
  const top = fixed ?? roundTop(Math.max(...series.flatMap((one) => one.nights.map(valueOf))));
  const xOf = (night: number): number => (night / Math.max(1, nights - 1)) * PLOT.width;
  const yOf = (value: number): number => (1 - value / top) * PLOT.height;
  const grid = Array.from({ length: GRID_LINES + 1 }, (_, index) => (index / GRID_LINES) * top).flatMap((value) => [
    line(
      [
        [0, yOf(value)],
        [PLOT.width, yOf(value)],
      ],
      `stroke="${INK.grid}"`,
    ),
    text(-6, yOf(value) + 4, value, `text-anchor="end" fill="${INK.muted}"`),
  ]);
  const every = Math.ceil(nights / MOST_NIGHT_LABELS);
  const labels = Array.from({ length: Math.floor(nights / every) }, (_, index) => (index + 1) * every).map((night) =>
    text(xOf(night - 1), PLOT.height + 16, night, `text-anchor="middle" fill="${INK.muted}"`),
  );
  const curves = series.map(({ difficulty, nights: own }) =>
    line(
      own.map((night, index) => [xOf(index), yOf(valueOf(night))]),
      `${STROKES[difficulty]} stroke-width="2.2"`,
    ),
  );
  const axis = text(-10, PLOT.height + 16, unit, `text-anchor="end" fill="${INK.muted}"`);
  return [text(0, -12, title(series), 'font-weight="600"'), ...grid, ...labels, axis, ...curves];
}

function drawLegend(series: readonly Series[], width: number): string[] {
  const difficulties = [...new Set(series.map(({ difficulty }) => difficulty))];
  return difficulties.flatMap((id, index) => {
    const x = width - (difficulties.length - index) * LEGEND_STEP;
    const y = HEADING_HEIGHT / 2;
    return [
      line(
        [
          [x, y],
          [x + 26, y],
        ],
        `${STROKES[id]} stroke-width="2.2"`,
      ),
      text(x + 32, y + 4, DIFFICULTIES[id].name),
    ];
  });
}

/** A row of three panels for each size of party. `unit` is what the stage counts: nights or waves. */
export function drawBalanceChart(heading: string, unit: string, series: readonly Series[]): string {
  const parties = [...new Set(series.map(({ bots }) => bots))];
  const nights = Math.max(...series.map((one) => one.nights.length));
  const cell = { width: PLOT.left + PLOT.width + PLOT.right, height: PLOT.above + PLOT.height + PLOT.below };
  const [width, height] = [cell.width * PANELS.length, HEADING_HEIGHT + cell.height * parties.length];
  const panels = parties.flatMap((bots, row) =>
    PANELS.flatMap((panel, column) => [
      `<g transform="translate(${column * cell.width + PLOT.left} ${HEADING_HEIGHT + row * cell.height + PLOT.above})">`,
      ...drawPanel(
        panel,
        series.filter((one) => one.bots === bots),
        nights,
        unit,
      ),
      '</g>',
    ]),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="${INK.text}">`,
    `<title>${heading}</title>`,
    `<rect width="${width}" height="${height}" fill="${INK.paper}"/>`,
    text(PLOT.left, HEADING_HEIGHT / 2 + 5, heading, 'font-size="15" font-weight="600"'),
    ...drawLegend(series, width),
    ...panels,
    '</svg>\n',
  ].join('\n');
}

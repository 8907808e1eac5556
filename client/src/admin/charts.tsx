import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { HISTORY_SECONDS, type Sample } from '#shared/net/admin.ts';

interface Line {
  readonly label: string;
  readonly colour: string;
  readonly read: (sample: Sample) => number;
}

interface ChartPlan {
  readonly title: string;
  readonly unit: string;
  /** Of the figure beside the title, which is the first line's newest value. */
  readonly decimals: number;
  readonly lines: readonly Line[];
}

const Colour = {
  gold: '#ffd27a',
  nexus: '#6febff',
  ember: '#ff8a70',
  good: '#7dffae',
  text: '#cfc4bc',
  grid: '#e0b45a1c',
};
const FILL_ALPHA = '26';
const HEIGHT_PX = 130;
const AXIS_FONT = '600 12px "Barlow Semi Condensed", sans-serif';
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
const HEADROOM = 1.15;

const CHARTS: readonly ChartPlan[] = [
  { title: 'Rooms', unit: '', decimals: 0, lines: [{ label: 'Open', colour: Colour.gold, read: (at) => at.rooms }] },
  {
    title: 'Players',
    unit: '',
    decimals: 0,
    lines: [{ label: 'Connected', colour: Colour.good, read: (at) => at.players }],
  },
  {
    title: 'Tick time',
    unit: 'ms',
    decimals: 2,
    lines: [
      { label: 'Mean', colour: Colour.nexus, read: (at) => at.meanTickMs },
      { label: 'Worst', colour: Colour.ember, read: (at) => at.worstTickMs },
    ],
  },
  {
    title: 'Traffic',
    unit: 'kB/s',
    decimals: 1,
    lines: [
      { label: 'Sent', colour: Colour.gold, read: (at) => at.sentBytesPerSecond / 1000 },
      { label: 'Received', colour: Colour.nexus, read: (at) => at.receivedBytesPerSecond / 1000 },
    ],
  },
];

function clockTime(seconds: number): string {
  return new Date(seconds * 1000).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}

function plotOptions({ lines, decimals }: ChartPlan, width: number): UPlot.Options {
  const axis: UPlot.Axis = {
    stroke: Colour.text,
    font: AXIS_FONT,
    grid: { stroke: Colour.grid, width: 1 },
    ticks: { show: false },
  };
  return {
    width,
    height: HEIGHT_PX,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: (_plot, _first, last) => [last - HISTORY_SECONDS, last] },
      y: { range: (_plot, _least, most) => [0, Math.max(1, most) * HEADROOM] },
    },
    axes: [
      { ...axis, size: 24, incrs: [60, 120], values: (_plot, ticks) => ticks.map(clockTime) },
      { ...axis, size: 38, space: 24, incrs: decimals === 0 ? WHOLE_STEPS : undefined },
    ],
    series: [
      { class: 'time' },
      ...lines.map(({ label, colour }, index): UPlot.Series => ({
        label,
        stroke: colour,
        fill: index === 0 ? colour + FILL_ALPHA : undefined,
        width: index === 0 ? 2 : 1,
        points: { show: false },
        value: (_plot, value) => value?.toFixed(decimals) ?? '',
      })),
    ],
  };
}

function Chart({ plan, samples }: { plan: ChartPlan; samples: readonly Sample[] }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot | null>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const made = (plot.current = new UPlot(plotOptions(plan, element.clientWidth), undefined, element));
    const observer = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height: HEIGHT_PX }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [plan]);
  useLayoutEffect(() => {
    plot.current?.setData([samples.map(({ seconds }) => seconds), ...plan.lines.map(({ read }) => samples.map(read))]);
  }, [plan, samples]);

  const newest = samples.at(-1);
  return (
    <section class="panel chart" aria-label={plan.title}>
      <header>
        <h2 class="caption">{plan.title}</h2>
        <p>
          <strong>{newest ? plan.lines[0].read(newest).toFixed(plan.decimals) : '–'}</strong> {plan.unit}
        </p>
      </header>
      <div ref={holder} />
    </section>
  );
}

export function Charts({ samples }: { samples: readonly Sample[] }): JSX.Element {
  return (
    <div class="charts">
      {CHARTS.map((plan) => (
        <Chart key={plan.title} plan={plan} samples={samples} />
      ))}
    </div>
  );
}
